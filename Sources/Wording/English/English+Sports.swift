import Sport

extension English {
    var allSports: String { "All sports" }
    var scoring: String { "Scoring" }
    var leaders: String { "Leaders" }
    var winChances: String { "Win chances" }
    var noScoringPlays: String { "No scoring plays are listed" }
    var noLeaders: String { "No leaders are listed" }
    var notBegun: String { "The match has not started" }
    var nothingToCelebrate: String { "Nothing to celebrate yet" }
    var leadChange: String { "Lead change" }
    var scoreOverturned: String { "Score overturned" }
    var endOfMatch: String { "Final score" }
    var rainDelay: String { "Rain delay" }
    var otherDelay: String { "Delay" }
    var closedAtTheStart: String { "Closed at the start" }
    var noPricesBeforeTheStart: String { "No bookmaker prices today’s remaining matches. Prices close at the start" }
    var resultUnknown: String { "Result not known" }

    func retired(_ player: String) -> String { "\(player) retired" }
    func bothVoidOnTheLine(leaving profit: String) -> String { "A result on the line voids both: \(profit)" }

    func explain(_ rule: DisputedRule) -> String {
        switch rule {
        case .retirement: "Retirement: house rules differ"
        case .suspension: "Suspended: house rules differ"
        case .shortenedMatch: "Cut short: house rules differ"
        }
    }
}
