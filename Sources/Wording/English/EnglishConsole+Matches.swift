extension EnglishConsole {
    var matches: String { "Matches" }
    var tables: String { "Tables" }
    var friendlies: String { "Friendlies" }
    var homeTeam: String { "Home" }
    var awayTeam: String { "Away" }
    var newOpponent: String { "The new team’s name" }
    var chooseTwoTeams: String { "choose two different teams, of which one may be new" }
    var sidesAreFixed: String { "the sides cannot change places once there is a score" }
    var result: String { "Result" }
    var resultHint: String { "Such as 2-1, once it has been played" }
    var notAScore: String { "use a score such as 2-1" }
    var status: String { "Status" }
    var goesAhead: String { "Goes ahead" }
    var resultIsMissing: String { "Without a result" }
    var nobodyEndedIt: String { "Nobody ended this match, so it does not count yet. End it, or type its result." }
    var matchRemovalWarning: String {
        "The match goes for good, with its goals, and nobody is told. One that is not played is better cancelled."
    }
    var keepTheScore: String { "Keep the score" }
    var firstWhistle: String { "Kick-off" }
    var halfTime: String { "Half time" }
    var secondHalf: String { "Second half" }
    var fullTime: String { "Full time" }
    var endItNow: String { "End the match now" }
    var noPlayer: String { "Without a name" }
    var who: String { "Who?" }
    var countedOnce: String { "From two phones, counted once" }
    var makeScoringLink: String { "Let someone else keep the score" }
    var scoringLinkNote: String {
        "Whoever has this link can keep the score of this match, on its day and until half an hour after it ends. It is shown only now."
    }
    var withdrawScoringLinks: String { "Withdraw the links to this match" }
    var linkIsForTheDay: String { "This link works on the day of its match. Open it again then." }

    func start(ofPeriod number: Int) -> String { "Start of period \(number)" }
    func end(ofPeriod number: Int) -> String { "End of period \(number)" }
}
