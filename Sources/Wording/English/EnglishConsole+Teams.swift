import Club
import Sport

extension EnglishConsole {
    var aNewTeam: String { "A new team" }
    var ownTeam: String { "One of the club’s own" }
    var opponent: String { "Opponent" }
    var opponents: String { "Opponents" }
    var noTeamsYet: String { "No teams yet. Importing the fixtures makes them too." }
    var teamLevelHint: String { "Its families get the matches, and its tutors keep the score" }
    var teamHasNoLevel: String {
        "This team has no level, so no family gets its matches in their calendar or as notifications."
    }
    var showOnThePublicPage: String { "Allow on the guide’s public page" }
    var publicPageHint: String { "Anyone can then read when it plays. Think twice for children" }
    var notOnThePublicPage: String { "Not on the public page until an administrator allows its team" }
    var colour: String { "Colour" }
    var secondColour: String { "Second colour" }
    var noColour: String { "None" }
    var crestHint: String { "The crest. Optional" }
    var teamRemovalWarning: String { "The team goes for good, with its squad. One that has matches cannot be removed." }
    var squad: String { "Squad" }
    var newPlayers: String { "Add players" }
    var oneNameALine: String { "One name a line" }
    var playerAccountHint: String { "Deleting that account also removes this player" }
    var playerRemovalWarning: String {
        "The name is erased from the squad and from every match. The goals still count."
    }
    var newCompetition: String { "New competition" }
    var noCompetitions: String { "No competitions yet. An administrator adds one, or imports the fixtures." }
    var periods: String { "Periods" }
    var periodLength: String { "Minutes each" }
    var pointsForAWin: String { "Points for a win" }
    var pointsForADraw: String { "For a draw" }
    var pointsForALoss: String { "For a loss" }
    var tieBreak: String { "When level on points" }
    var whatIsShown: String { "On the wall and for families" }
    var editTheTable: String { "Edit the table" }
    var tableNote: String {
        "Leave a row empty to work it out from the results. Or type the league’s own figures, with any deduction already made."
    }
    var played: String { "Played" }
    var goalsFor: String { "Goals for" }
    var goalsAgainst: String { "Goals against" }
    var goalDifference: String { "Goal difference" }
    var deduction: String { "Deducted" }
    var countsMatchesUpTo: String { "The league’s figures count matches up to" }
    var laterResultsAreAdded: String { "Later results are added to them" }

    func name(_ tieBreak: TableRules.TieBreak) -> String {
        switch tieBreak {
        case .goalDifference: "Goal difference first"
        case .headToHead: "Head to head first"
        case .goalsScored: "Goals scored first"
        }
    }

    func name(_ visibility: Competition.Visibility) -> String {
        switch visibility {
        case .everything: "Scores and table"
        case .noTable: "The table is hidden"
        case .noScores: "Scores and table are hidden"
        }
    }
}
