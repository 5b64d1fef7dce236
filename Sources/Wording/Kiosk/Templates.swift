import Betting
import Club
import Core
import FoundationEssentials
import Sport
import Updates

/// The kiosk's phrases that take values, and the parts from which `Wording`'s methods build longer ones.
protocol Templates: AnyObject, Sendable {
    // MARK: General

    var browsingKeys: [(key: String, meaning: String)] { get }
    var bettingKeys: [(key: String, meaning: String)] { get }
    var staffKeys: [(key: String, meaning: String)] { get }
    func summaryOnly(_ reason: String) -> String

    // MARK: Formats

    var thousandsSeparator: Character { get }
    /// Short names, from Monday.
    var weekdays: [String] { get }
    var justNow: String { get }
    func percent(_ figure: String) -> String
    /// `symbol` is nil for a currency that is shown by its code.
    func amount(_ figure: String, symbol: String?, code: String) -> String
    /// `Sat 14 Mar`
    func date(_ day: Day) -> String
    func ago(minutes: Int) -> String
    func ago(hours: Int) -> String
    /// `days` is 2 or more.
    func ago(days: Int) -> String

    // MARK: Football

    /// The heading for leagues with no country.
    var otherCountry: String { get }
    /// Countries and national teams, under each English spelling that providers use. Only those that differ are listed.
    ///
    /// Andorra, Monaco and San Marino are left out, since a club can go by the same name.
    var countries: [String: String] { get }
    /// The usual names of international cups, stages and a table's zones, by the `searchKey` of the providers' English.
    var providersTerms: [String: String] { get }
    /// What stands for a draw among 1, X and 2.
    var drawSign: String { get }
    /// `Group A`
    func group(_ letter: String) -> String
    var timeUnits: (days: String, hours: String, minutes: String) { get }
    func title(of event: MatchEvent) -> String
    func halfTime(_ score: String) -> String
    func shootout(_ score: String) -> String
    func assist(_ player: String) -> String
    /// A few letters; empty before kick-off.
    func name(_ status: MatchStatus) -> String
    func name(_ round: Round) -> String
    /// `leg` is 1 or 2.
    func name(ofLeg leg: Int) -> String
    func aggregate(_ score: String) -> String
    func shortAggregate(_ score: String) -> String
    func goesThrough(_ team: String) -> String
    func deducted(points: Int) -> String
    func name(_ kind: Goal.Kind) -> String
    func name(_ colour: Card.Colour) -> String
    /// What follows a scorer's name or minute.
    func suffix(for kind: Goal.Kind) -> String
    func name(_ statistic: Statistic) -> String
    /// One letter for a result in a team's form.
    func letter(_ result: Form.Result) -> String
    func name(_ period: UpNext.Period) -> String
    func countdown(_ duration: String) -> String
    func place(rank: Int, in league: String, points: Int) -> String

    // MARK: Other sports

    func retired(_ player: String) -> String
    func bothVoidOnTheLine(leaving profit: String) -> String
    func explain(_ rule: DisputedRule) -> String

    // MARK: The wall's face

    func inPlay(count: Int) -> String
    func kickoffIn(_ countdown: String) -> String
    func pointsOfBoth(_ first: Int, _ second: Int) -> String
    func lastMeetings(count: Int) -> String
    func either(_ first: String, or second: String) -> String
    func winTheCup(_ team: String) -> String
    func ordinal(_ number: Int) -> String
    func name(ofShot outcome: Shot.Outcome) -> String

    // MARK: Betting

    var fractionOfACent: String { get }
    var tooManyOutcomes: String { get }
    var priceNotOffered: String { get }
    var tooManyLegs: String { get }
    var yes: String { get }
    var no: String { get }
    var eitherTeamWins: String { get }
    var bothTeamsScore: String { get }
    var notBothTeamsScore: String { get }
    var everyLegIsSettled: String { get }
    func winnings(isCapped: Bool) -> String
    func picks(_ count: Int) -> String
    func shown(_ rows: String, of count: Int) -> String
    func added(_ pick: String) -> String
    func removed(_ pick: String) -> String
    func replaced(_ old: String, with new: String) -> String
    func notAnAmount(_ text: String) -> String
    func ambiguousAmount(_ text: String, asThousands thousands: String, asUnits units: String) -> String
    func stakeOutOfRange(least: String, most: String) -> String
    func notAPrice(_ text: String) -> String
    func priceOutOfRange(_ text: String, most: String) -> String
    func americanPriceTooSmall(_ text: String) -> String
    func badBonus(_ text: String) -> String
    func notASystem(_ text: String, choices: String) -> String
    func systemNeeds(legs count: String) -> String
    func returnOutOfRange(most: String) -> String
    func margin(_ percentage: String) -> String
    func bookmakers(_ count: Int) -> String
    func name(_ market: Market) -> String
    func shortName(_ market: Market) -> String
    func over(_ line: String) -> String
    func under(_ line: String) -> String
    func winOrDraw(_ team: String) -> String
    /// `Over 2.5 goals`
    func totalGoals(_ overOrUnder: String) -> String
    func supposing(otherLegs count: Int) -> String
    func bothVoid(at line: MarketLine, leaving profit: String) -> String
    func noPrice(against pick: String) -> String

    // MARK: Slip

    func slipArchived(as code: SlipCode) -> String
    func opened(_ code: SlipCode) -> String
    func lines(_ count: Int) -> String
    func name(_ system: BetSystem?, legs: Int) -> String
    func name(_ state: LegState) -> String
    func pricedAsAccumulator(because reason: String) -> String
    func noBonus(onSomeLines: Bool, price: String, least: String) -> String
    /// `count` is 2 or more.
    func pricesFrom(bookmakers count: Int) -> String
    /// In the middle of a line: `total odds 4.50`.
    func totalOdds(_ odds: String) -> String
    /// In the middle of a line: `bonus 5%`.
    func bonus(_ percentage: String) -> String

    // MARK: Health

    func delay(_ seconds: TimeInterval) -> String
    func notATeam(_ names: String) -> String
    func updated(_ age: String) -> String
    func notInPlan(leagues: String) -> String
    func unknownLeague(_ choice: String, suggestions: [String]) -> String
    func describe(_ fault: Fault, from provider: String) -> String
    func describe(_ fault: FleetFault, from provider: String) -> String

    // MARK: Club

    /// `everyWeek` in the middle of a line.
    var weekly: String { get }
    var forEveryone: String { get }
    func name(_ kind: Activity.Kind) -> String
    func name(_ sky: Sky) -> String
    func temperatures(low: Int, high: Int) -> String
}
