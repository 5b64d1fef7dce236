import Sport

extension English {
    var liveScores: String { "Live scores" }
    var ifItEndsLikeThis: String { "If the matches in play end like this" }
    var now: String { "Now" }
    var tieBreakUnknown: String { "Level on points: the league’s tie-break may differ" }
    var whoWins: String { "Who wins · Estimate" }
    var whoWinsInNormalTime: String { "Who wins in 90 minutes · Estimate" }
    var inTheTable: String { "In the table" }
    var draws: String { "draws" }
    var shotMap: String { "Shots" }
    var noShots: String { "The provider gives no places for the shots" }
    var noPreview: String { "No match is coming up" }
    var noBracket: String { "No knockout round is listed" }
    var roadToTheFinal: String { "The road to the final" }
    var toBeDecided: String { "To be decided" }
    var overTwoLegs: String { "Over two legs" }
    var afterExtraTime: String { "After extra time" }

    func inPlay(count: Int) -> String { "\(count) in play" }
    func kickoffIn(_ countdown: String) -> String { "Kick-off " + countdown }
    func pointsOfBoth(_ first: Int, _ second: Int) -> String { "\(first) and \(second) points" }
    func lastMeetings(count: Int) -> String { count == 1 ? "Last meeting" : "Last \(count) meetings" }
    func either(_ first: String, or second: String) -> String { "\(first) or \(second)" }
    func winTheCup(_ team: String) -> String { team + " win the cup" }

    func ordinal(_ number: Int) -> String {
        let ending =
            switch number % 10 {
            case _ where (11...13).contains(number % 100): "th"
            case 1: "st"
            case 2: "nd"
            case 3: "rd"
            default: "th"
            }
        return "\(number)\(ending)"
    }

    func name(ofShot outcome: Shot.Outcome) -> String {
        switch outcome {
        case .goal: name(Goal.Kind.goal)
        case .saved: "Saved"
        case .missed: "Missed or blocked"
        }
    }
}
