import Sport

extension English {
    var latest: String { "Latest" }
    var summary: String { "Summary" }
    var goals: String { "Goals" }
    var cards: String { "Cards" }
    var lineups: String { "Line-ups" }
    var stats: String { "Stats" }
    var bench: String { "Bench" }
    var substitutions: String { "Substitutions" }
    var prediction: String { "Prediction" }
    var draw: String { "Draw" }
    var kickoff: String { "Kick-off" }
    var competition: String { "Competition" }
    var stadium: String { "Stadium" }
    var referee: String { "Referee" }
    var noMatches: String { "No matches today" }
    var noMatchesDetail: String { "None is listed in the chosen leagues" }
    var notStarted: String { "The match has not started" }
    var noGoals: String { "No goals" }
    var noScorers: String { "The scorers are not known" }
    var noCards: String { "No cards reported" }
    var noLineup: String { "No line-up published" }
    var lineupUnavailable: String { "The line-ups could not be fetched" }
    var noBench: String { "No bench published" }
    var noStats: String { "No statistics for this match" }
    var table: String { "Table" }
    var browse: String { "Browse" }
    var fixtures: String { "Fixtures" }
    var results: String { "Results" }
    var lastResults: String { "Last results" }
    var nextFixtures: String { "Next fixtures" }
    var chooseACountry: String { "Choose a country" }
    var form: String { "Form" }
    var tableHeadings: [String] { ["P", "GD", "PTS"] }
    var noTable: String { "No table for this competition" }
    var noLeagues: String { "No leagues are listed" }
    var noFixtures: String { "No fixtures are listed" }
    var noResults: String { "No recent results" }
    var upNext: String { "Up next" }
    var teams: String { "Teams" }
    var today: String { "Today" }
    var later: String { "Later" }
    var moved: String { "Moved" }
    var timeToBeAnnounced: String { "Time to be announced" }
    var noTimeYet: String { "TBA" }
    var awarded: String { "Awarded" }
    var abandoned: String { "Abandoned" }
    var pointsDeducted: String { "Points deducted" }
    var follow: String { "Follow" }
    var following: String { "Following" }
    var showingHere: String { "Showing here" }
    var nothingShowing: String { "No match is marked as showing here" }
    var findATeam: String { "Find a team" }
    var typeATeam: String { "Type part of a name" }
    var noTeamFits: String { "No team fits" }
    var onlyTheVenuesLeagues: String { "The search covers this screen’s leagues" }
    var settingNotSaved: String { "That could not be saved in the settings, so it will not last" }
    var screenChanged: String { "That has just changed. Check it, and choose again" }

    var otherCountry: String { "Other" }
    var countries: [String: String] { [:] }
    var providersTerms: [String: String] { [:] }
    var drawSign: String { "X" }
    func group(_ letter: String) -> String { "Group " + letter }
    var timeUnits: (days: String, hours: String, minutes: String) { (days: "d", hours: "h", minutes: "min") }

    func title(of event: MatchEvent) -> String {
        switch event {
        case .kickoff: kickoff
        case .goal, .scored: name(Goal.Kind.goal)
        case .leadChange: leadChange
        case .goalDisallowed: "Goal disallowed"
        case .redCard: name(Card.Colour.red)
        case .fullTime: "Full time"
        }
    }

    func halfTime(_ score: String) -> String { "HT " + score }
    func shootout(_ score: String) -> String { "Pens " + score }
    func assist(_ player: String) -> String { "Assist: \(player)" }

    func name(_ status: MatchStatus) -> String {
        switch status {
        case .scheduled: ""
        case .live: "Live"
        case .halfTime: "HT"
        case .paused: "Break"
        case .shootout: "Pens"
        case .finished(afterExtraTime: false): "FT"
        case .finished(afterExtraTime: true): "AET"
        case .postponed: "Postponed"
        case .cancelled: "Cancelled"
        case .suspended: "Suspended"
        case .unknown: "No result"
        }
    }

    func name(_ round: Round) -> String { round.description }
    func name(ofLeg leg: Int) -> String { leg == 1 ? "First leg" : "Second leg" }
    func aggregate(_ score: String) -> String { score + " on aggregate" }
    func shortAggregate(_ score: String) -> String { "Agg " + score }
    func goesThrough(_ team: String) -> String { team + " go through" }
    func deducted(points: Int) -> String { points == 1 ? "1 point deducted" : "\(points) points deducted" }

    func name(_ kind: Goal.Kind) -> String {
        switch kind {
        case .goal: "Goal"
        case .penalty: "Penalty"
        case .ownGoal: "Own goal"
        }
    }

    func name(_ colour: Card.Colour) -> String {
        switch colour {
        case .yellow: "Yellow card"
        case .red: "Red card"
        }
    }

    func suffix(for kind: Goal.Kind) -> String {
        switch kind {
        case .goal: ""
        case .penalty: " (pen)"
        case .ownGoal: " (og)"
        }
    }

    func name(_ statistic: Statistic) -> String {
        switch statistic.kind {
        case nil: statistic.name
        case .possession: "Possession"
        case .shots: "Shots"
        case .shotsOnTarget: "On target"
        case .shotsOffTarget: "Off target"
        case .shotsBlocked: "Shots blocked"
        case .shotsInsideBox: "Shots inside the box"
        case .shotsOutsideBox: "Shots outside the box"
        case .corners: "Corners"
        case .fouls: "Fouls"
        case .offsides: "Offsides"
        case .yellowCards: "Yellow cards"
        case .redCards: "Red cards"
        case .saves: "Saves"
        case .attacks: "Attacks"
        case .dangerousAttacks: "Dangerous attacks"
        case .passes: "Passes"
        case .accuratePasses: "Accurate passes"
        case .passAccuracy: "Pass accuracy"
        case .tackles: "Tackles"
        case .crosses: "Crosses"
        case .interceptions: "Interceptions"
        case .clearances: "Clearances"
        case .longBalls: "Long balls"
        case .freeKicks: "Free kicks"
        case .goalKicks: "Goal kicks"
        case .throwIns: "Throw-ins"
        case .penalties: "Penalties"
        case .substitutions: substitutions
        case .treatments: "Treatments"
        }
    }

    func letter(_ result: Form.Result) -> String {
        switch result {
        case .won: "W"
        case .drawn: "D"
        case .lost: "L"
        }
    }

    func name(_ period: UpNext.Period) -> String {
        switch period {
        case .thisWeek: "This week"
        case .nextWeek: "Next week"
        case .thisMonth: "Later this month"
        }
    }

    func countdown(_ duration: String) -> String { "in " + duration }

    func place(rank: Int, in league: String, points: Int) -> String {
        "\(ordinal(rank)) in \(league), \(points) \(points == 1 ? "pt" : "pts")"
    }
}
