import Sport

/// What only the larger plans have.
extension FootballData {
    private static let statisticKinds: KeyValuePairs<String, Statistic.Kind> = [
        "ball_possession": .possession, "shots": .shots, "shots_on_goal": .shotsOnTarget,
        "shots_off_goal": .shotsOffTarget, "corner_kicks": .corners, "fouls": .fouls, "offsides": .offsides,
        "saves": .saves, "free_kicks": .freeKicks, "goal_kicks": .goalKicks, "throw_ins": .throwIns,
        "yellow_cards": .yellowCards, "red_cards": .redCards,
    ]

    static func addIncidents(from row: JSONObject, to match: inout Match) {
        let listed = match
        func side(of entry: JSONObject) -> Side? { listed.side(ofTeam: entry.object("team")?["id"]) }
        func minute(of entry: JSONObject) -> Minute? { entry.minute("minute", added: "injuryTime") }

        for goal in row.list("goals") {
            // Whose an own goal's team is, is not documented, so the score that it made comes first.
            let step = goal.object("score")?.score()?.less(match.goals.last?.score ?? .goalless)
            let kind: Goal.Kind = goal["type"] == "OWN" ? .ownGoal : goal["type"] == "PENALTY" ? .penalty : .goal
            guard let side = step?.leader ?? (kind == .ownGoal ? nil : side(of: goal)) else { continue }
            match.addGoal(
                for: side, at: minute(of: goal), by: goal.object("scorer")?.prose("name"),
                assist: goal.object("assist")?.prose("name"), kind: kind)
        }
        for card in row.list("bookings") {
            guard let side = side(of: card) else { continue }
            match.cards.append(
                Card(
                    side: side, minute: minute(of: card), player: card.object("player")?.prose("name"),
                    colour: card["card"]?.contains("RED") == true ? .red : .yellow))
        }
        for change in row.list("substitutions") {
            guard let side = side(of: change) else { continue }
            match.lineups[side].substitutions.append(
                Substitution(
                    minute: minute(of: change), on: change.object("playerIn")?.prose("name"),
                    off: change.object("playerOut")?.prose("name")))
        }
        guard match.detail == .penalties, case let kicks = row.list("penalties"), !kicks.isEmpty else { return }
        match.kicks = Sides { own in kicks.filter { side(of: $0) == own }.map { $0.flag("scored") } }
    }

    static func lineup(of team: JSONObject) -> Lineup {
        func players(_ list: String) -> [Player] {
            team.list(list).compactMap { entry in
                entry.prose("name").map { Player(number: entry["shirtNumber"], name: $0) }
            }
        }
        var lineup = Lineup()
        lineup.formation = team["formation"].flatMap(Formation.init(text:))
        lineup.starters = players("lineup")
        lineup.bench = players("bench")
        return lineup
    }

    static func statistics(home: JSONObject?, away: JSONObject?) -> [Statistic] {
        statisticKinds.compactMap { name, kind in
            guard let home = home?[name], let away = away?[name] else { return nil }
            let unit = kind == .possession ? "%" : ""
            return Statistic(name: name, kind: kind, values: Sides(home: home + unit, away: away + unit))
        }
    }
}
