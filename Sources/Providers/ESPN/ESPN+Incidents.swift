import Core
import Sport

extension ESPN {
    private static let ownGoalType = "97"
    private static let penaltyType = "98"
    private static let shootoutGoalType = "104"
    private static let substitutionType = "76"
    private static let cardTypes: [String: Card.Colour] = ["93": .red, "94": .yellow]

    /// Reads a scoreboard's `details`, which have flags, or a summary's `keyEvents`, which have only types.
    ///
    /// An own goal's team is the one that gains by it, and shoot-out kicks are marked as scoring plays.
    static func addIncidents(from plays: [JSONObject], to match: inout Match) {
        var score = Score.goalless
        for play in plays {
            let type = play.object("type")?["id"] ?? ""
            if isReview(play) { match.reviews += 1 }
            guard let team = play.object("team")?["id"],
                let side = Side.allCases.first(where: { match.teams[$0].id == team }),
                !play.flag("shootout"), type != shootoutGoalType
            else { continue }
            let minute = play.object("clock")?["displayValue"].flatMap(Minute.init(text:))
            let athletes = play.list("athletesInvolved") + play.list("participants").compactMap { $0.object("athlete") }
            let first = athletes.first?.prose("displayName")
            let second = athletes.dropFirst().first?.prose("displayName")

            if play.flag("scoringPlay") {
                let kind = goalKind(of: play, type: type)
                score[side] += 1
                match.goals.append(
                    Goal(
                        side: side, minute: minute, player: first, assist: kind == .goal ? second : nil, kind: kind,
                        score: score))
            } else if let colour = cardColour(of: play, type: type) {
                match.cards.append(Card(side: side, minute: minute, player: first, colour: colour))
            } else if type == substitutionType {
                match.lineups[side].substitutions.append(Substitution(minute: minute, on: first, off: second))
            }
        }
        match = match.withoutExtraGoals
        let format = match.format
        let isPastHalfTime = match.status.minute.map { !format.isInFirstHalf($0) } ?? true
        let wasPlayed = match.status != .suspended && match.detail != .awarded
        if isPastHalfTime, wasPlayed, match.hasAllGoals, match.goals.allSatisfy({ $0.minute != nil }) {
            let lastOfFirstHalf = match.goals.last { $0.minute.map(format.isInFirstHalf) == true }
            match.halfTimeScore = lastOfFirstHalf?.score ?? .goalless
        }
    }

    /// The types have no published ids, and names such as "VAR - Referee decision cancelled" or "Deleted After Review".
    private static func isReview(_ play: JSONObject) -> Bool {
        !play.flag("scoringPlay") && ["text", "type"].contains { play.object("type")?[$0]?.mentionsReview == true }
    }

    private static func goalKind(of play: JSONObject, type: String) -> Goal.Kind {
        if play.flag("ownGoal") || type == ownGoalType { return .ownGoal }
        return play.flag("penaltyKick") || type == penaltyType ? .penalty : .goal
    }

    private static func cardColour(of play: JSONObject, type: String) -> Card.Colour? {
        if play.flag("redCard") { return .red }
        return play.flag("yellowCard") ? .yellow : cardTypes[type]
    }
}
