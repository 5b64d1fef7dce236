import Core
import FoundationEssentials
import Sport

/// How much of a league's fixtures one request brings.
enum FixtureList {
    case byMonth
    /// For a sport that is played every day, a month of which is over 10 MB.
    case byDay
    /// A board holds whole tournaments, whatever day is asked for. There are no summaries, tables or lists of teams.
    case byTournament
}

/// How ESPN tells of one sport besides football. What the sports share is in `ESPNContest`.
protocol ESPNSport: Sendable {
    /// The id of its `SportRules`.
    var sportID: String { get }

    /// Whether the status's clock is the time left in the period.
    var countsDown: Bool { get }
    /// Whether overtime is told only by a period's number, and not by a status as in football.
    var hasOvertimePeriods: Bool { get }
    /// Whether each league numbers its own teams. Where teams play in several leagues, the numbers are the sport's.
    var numbersTeamsByLeague: Bool { get }
    var fixtureList: FixtureList { get }
    /// The English of the sport's terms, by ESPN's names for its statistics and for its leaders' categories.
    var statistics: [String: String] { get }
    var leaders: [String: String] { get }

    /// For a reply that does not say how many there are.
    func usualPeriods(in league: String) -> Int
    /// An event's matches.
    func contests(in event: JSONObject, of league: League) -> [ESPNContest]
    func team(from competitor: JSONObject) -> Team?
    /// Reads what is particular to the sport into a match.
    func complete(_ match: inout Match, from contest: ESPNContest)
    /// A statistic as it is to be shown.
    func figure(_ text: String, named name: String) -> String
    /// The id of the way of scoring that a play was; nil for one that is not to be listed.
    func scoringKind(of play: JSONObject, under rules: any SportRules) -> String?
    /// The `season` to ask for, where a table is stale without one.
    func season(ofTable league: String, on day: Day) -> Int?
}

extension ESPNSport {
    var countsDown: Bool { true }
    var hasOvertimePeriods: Bool { true }
    var numbersTeamsByLeague: Bool { true }
    var fixtureList: FixtureList { .byDay }
    var listsTournaments: Bool { fixtureList == .byTournament }
    var statistics: [String: String] { [:] }
    var leaders: [String: String] { [:] }

    func contests(in event: JSONObject, of league: League) -> [ESPNContest] {
        event.list("competitions").prefix(1).map { ESPNContest($0, of: event, in: league, sport: self) }
    }

    func team(from competitor: JSONObject) -> Team? {
        ESPN.team(from: competitor.object("team"), form: competitor["form"])
    }

    func complete(_ match: inout Match, from contest: ESPNContest) {}
    func figure(_ text: String, named name: String) -> String { text }

    func scoringKind(of play: JSONObject, under rules: any SportRules) -> String? {
        play.integer("scoreValue").flatMap(rules.scoringKind(worth:))?.id
    }

    func season(ofTable league: String, on day: Day) -> Int? { nil }
}

extension ESPN {
    static let sports: [any ESPNSport] = [
        ESPNBasketball(), ESPNAmericanFootball(), ESPNIceHockey(), ESPNBaseball(), ESPNRugby(), ESPNTennis(),
    ]

    /// Nil for a football league.
    static func sport(ofLeague id: String) -> (any ESPNSport)? {
        Sports.otherSport(ofLeague: id).flatMap { rules in sports.first { $0.sportID == rules.id } }
    }

    /// Each sport or league has a team 1, so an id says whose number it is: `nba-1`. Followed teams are saved by it.
    static func teamID(_ number: String?, in league: League) -> String? {
        guard let sport = sport(ofLeague: league.id) else { return number }
        let owner = sport.numbersTeamsByLeague ? league.id.split(separator: "/").last : nil
        return number.map { "\(owner.map(String.init) ?? sport.sportID)-\($0)" }
    }
}
