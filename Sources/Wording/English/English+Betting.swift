import Betting

extension English {
    var slip: String { "Slip" }
    var yourSlip: String { "Your slip" }
    var totalOdds: String { "Total odds" }
    var stake: String { "Stake" }
    var clear: String { "Clear" }
    var remove: String { "Remove" }
    var emptySlip: String { "Tap a price to add it" }
    var slipCleared: String { "Slip cleared" }
    var noOdds: String { "No odds to show" }
    var allMatchesOver: String { "No match is left to play today" }
    var noPricesYet: String { "No bookmaker prices today’s remaining matches. Pre-match prices close at kick-off" }
    var noBetPlaced: String { "18+ · No bet is placed" }
    var calculatorOnly: String { "18+ · A calculator only: no bet is placed here" }
    var bestPrices: String { "Best prices" }
    var best: String { "Best" }
    var suspended: String { "Suspended" }
    var stalePrices: String { "Prices out of date" }
    var pricesClosed: String { "Closed at kick-off" }
    var marketNotPriced: String { "No prices in this market" }
    var inPlay: String { "In play" }
    var yourPick: String { "Your pick" }
    var cover: String { "Cover" }
    var coverLastLeg: String { "Cover your last leg" }
    var coverByHand: String { "Cover calculator" }
    var fromSlip: String { "From slip" }
    var yourStake: String { "Your stake" }
    var slipReturns: String { "Your slip returns" }
    var coverOdds: String { "Cover odds" }
    var secondOutcome: String { "Second outcome" }
    var uncovered: String { "Uncovered" }
    var coverStake: String { "Cover stake" }
    var bestCoverStake: String { "Best cover stake" }
    var sureProfit: String { "Profit, whatever happens" }
    var leastAndGreatest: String { "Least … greatest win" }
    var slipWins: String { "Your slip wins" }
    var coverWins: String { "The cover wins" }
    var noLoss: String { "No loss either way" }
    var everyCoverLoses: String { "Every cover can lose money" }
    var typeCoverOdds: String { "Tap Cover odds to type a price" }

    var fractionOfACent: String { "An amount has at most two decimals" }
    var tooManyOutcomes: String { "A cover has 1 to \(Cover.mostOutcomes) other outcomes" }
    var priceNotOffered: String { "That price is no longer offered" }
    var tooManyLegs: String { "A slip holds at most \(Slip.mostLegs) legs" }
    var yes: String { "Yes" }
    var no: String { "No" }
    var eitherTeamWins: String { "Either team wins" }
    var bothTeamsScore: String { "Both teams score" }
    var notBothTeamsScore: String { "Not both teams score" }
    var everyLegIsSettled: String { "Every leg is settled" }

    func winnings(isCapped: Bool) -> String { isCapped ? "Capped at the maximum win" : "Potential winnings" }
    func picks(_ count: Int) -> String { count == 1 ? "1 pick" : "\(count) picks" }
    func shown(_ rows: String, of count: Int) -> String { "\(rows) of \(count)" }
    func added(_ pick: String) -> String { "Added: " + pick }
    func removed(_ pick: String) -> String { "Removed: " + pick }
    func replaced(_ old: String, with new: String) -> String { "Replaced \(old) with \(new)" }
    func notAnAmount(_ text: String) -> String { "'\(text)' is not an amount such as 10.50" }

    func ambiguousAmount(_ text: String, asThousands thousands: String, asUnits units: String) -> String {
        "'\(text)' is ambiguous: write \(thousands) or \(units)"
    }

    func stakeOutOfRange(least: String, most: String) -> String { "The stake must be from \(least) to \(most)" }
    func notAPrice(_ text: String) -> String { "'\(text)' is not a price such as 1.85, 5/2, +150 or -110" }

    func priceOutOfRange(_ text: String, most: String) -> String {
        "The price '\(text)' must be above 1 and at most \(most)"
    }

    func americanPriceTooSmall(_ text: String) -> String {
        "'\(text)' has a sign, so it is an American price, and those start at +100 or -100"
    }

    func badBonus(_ text: String) -> String {
        "The bonus '\(text)' must be a percentage from 0 to \(Bonus.highestPercent)"
    }

    func notASystem(_ text: String, choices: String) -> String { "'\(text)' is not a system: \(choices)" }
    func systemNeeds(legs count: String) -> String { "This system needs \(count) legs" }
    func returnOutOfRange(most: String) -> String { "The return must be above 0 and at most \(most)" }
    func margin(_ percentage: String) -> String { "Margin " + percentage }
    func bookmakers(_ count: Int) -> String { "\(count) bookmaker\(count == 1 ? "" : "s")" }

    func name(_ market: Market) -> String {
        switch market {
        case .result: "Result"
        case .winner: "Winner"
        case .handicap: "Handicap"
        case .doubleChance: "Double chance"
        case .total: "Over/Under"
        case .bothScore: "Both score"
        }
    }

    func shortName(_ market: Market) -> String {
        switch market {
        case .result: "1 X 2"
        case .winner: "Winner"
        case .handicap: "Handicap"
        case .doubleChance: "Double"
        case .total: "O/U"
        case .bothScore: "Both"
        }
    }

    func over(_ line: String) -> String { "Over \(line)" }
    func under(_ line: String) -> String { "Under \(line)" }
    func winOrDraw(_ team: String) -> String { team + " or draw" }
    func totalGoals(_ overOrUnder: String) -> String { overOrUnder + " goals" }

    func supposing(otherLegs count: Int) -> String {
        count == 1 ? "If your other open leg wins" : "If your \(count) other open legs win"
    }

    func bothVoid(at line: MarketLine, leaving profit: String) -> String {
        "Exactly \(line) goals voids both: " + profit
    }
    func noPrice(against pick: String) -> String { "No current price against " + pick }
}
