import Updates

extension EnglishConsole {
    var sourcesNote: String { "Who gives the scores and prices, and what is left of each plan" }
    var noSources: String { "This screen asks no provider for scores." }
    var chooseScoreSources: String { "Choose where scores come from" }
    var choosePriceSources: String { "Choose where prices come from" }
    var ifThatFails: String { "If that fails" }
    var noOtherSource: String { "No other" }
    var whoeverGivesTheScores: String { "Whoever gives the scores" }
    var sourceIsServing: String { "In use" }
    var sourceIsWaiting: String { "Standing by" }
    var sourceIsFailing: String { "Failing" }
    var carriesNoLeague: String { "Not needed for your leagues now" }
    var freePlanIsDelayed: String { "The free plan’s scores are delayed" }
    var sameTeamQuestion: String { "The same team?" }
    var sameTeamNote: String { "Two sources list a match under these names. They stay apart until you join them." }
    var joinTeams: String { "Join" }
    var joinedTeams: String { "Names that you have joined" }
    var testKey: String { "Test the key" }
    var typeAKey: String { "Type the key first." }
    var keyWorks: String { "The key works. Save to use it." }

    func givesScores(of leagues: String) -> String {
        "Scores: \(leagues)"
    }

    func givesPrices(of leagues: String) -> String {
        "Prices: \(leagues)"
    }

    func standsBy(for leagues: String) -> String {
        "Ready for: \(leagues)"
    }

    func quotaLeft(_ left: Int, of limit: Int, _ period: String) -> String {
        "\(left) left of \(limit) \(period)"
    }

    func businessTerms(allowedBy names: String) -> String {
        "For a business: the terms of \(names) allow public display. ESPN’s do not, and the others need permission."
    }

    func per(_ period: Quota.Period) -> String {
        switch period {
        case .minute: "a minute"
        case .hour: "an hour"
        case .day: "a day"
        case .month: "a month"
        }
    }
}
