import Core
import Sport

/// A fixture's events, line-ups and statistics.
extension APISports {
    private static let statisticKinds: [String: Statistic.Kind] = [
        "Ball Possession": .possession, "Total Shots": .shots, "Shots on Goal": .shotsOnTarget,
        "Shots off Goal": .shotsOffTarget, "Blocked Shots": .shotsBlocked, "Shots insidebox": .shotsInsideBox,
        "Shots outsidebox": .shotsOutsideBox, "Fouls": .fouls, "Corner Kicks": .corners, "Offsides": .offsides,
        "Yellow Cards": .yellowCards, "Red Cards": .redCards, "Goalkeeper Saves": .saves, "Total passes": .passes,
        "Passes accurate": .accuratePasses, "Passes %": .passAccuracy,
    ]

    /// Events can be out of order. The type `Goal` has missed penalties and the shoot-out's kicks too.
    static func addEvents(from events: [JSONObject], to match: inout Match) {
        let timed = events.map { (minute: $0.object("time")?.minute("elapsed", added: "extra"), event: $0) }
        var kicks = Sides<[Bool]> { _ in [] }
        for (minute, event) in timed.sorted(by: { ($0.minute ?? Minute(.max)) < ($1.minute ?? Minute(.max)) }) {
            guard let side = match.side(ofTeam: event.object("team")?["id"]) else { continue }
            let player = event.object("player")?.prose("name")
            let second = event.object("assist")?.prose("name")
            let detail = event["detail"]?.lowercased() ?? ""
            switch event["type"]?.lowercased() {
            case "goal" where event["comments"] == "Penalty Shootout":
                kicks[side].append(detail != "missed penalty")
            case "goal" where detail != "missed penalty":
                let kind: Goal.Kind = detail == "own goal" ? .ownGoal : detail == "penalty" ? .penalty : .goal
                match.addGoal(for: side, at: minute, by: player, assist: second, kind: kind)
            case "card":
                match.cards.append(
                    Card(side: side, minute: minute, player: player, colour: detail == "yellow card" ? .yellow : .red))
            case "subst":
                match.lineups[side].substitutions.append(Substitution(minute: minute, on: second, off: player))
            case "var":
                match.reviews += 1
            default:
                break
            }
        }
        if !kicks.home.isEmpty || !kicks.away.isEmpty { match.kicks = kicks }
    }

    /// A player's `grid` is "row:column", with the columns from the team's left.
    static func addLineups(from sheets: [JSONObject], to match: inout Match) {
        func player(from entry: JSONObject) -> Player? {
            entry.prose("name").map { Player(number: entry["number"], name: $0) }
        }
        for sheet in sheets {
            guard let side = match.side(ofTeam: sheet.object("team")?["id"]) else { continue }
            let starters = sheet.list("startXI").compactMap { $0.object("player") }.map { entry in
                (grid: (entry["grid"] ?? "").split(separator: ":").compactMap { UInt8($0) }, entry: entry)
            }
            let isPlaced = !starters.isEmpty && starters.allSatisfy { $0.grid.count == 2 }
            let inOrder = isPlaced ? starters.sorted { ($0.grid[0], $1.grid[1]) < ($1.grid[0], $0.grid[1]) } : starters
            match.lineups[side].formation = sheet["formation"].flatMap(Formation.init(text:))
            match.lineups[side].starters = inOrder.compactMap { player(from: $0.entry) }
            match.lineups[side].isInFormationOrder = isPlaced
            match.lineups[side].bench = sheet.list("substitutes").compactMap {
                $0.object("player").flatMap(player(from:))
            }
        }
    }

    /// Null stands for none.
    static func addStatistics(from teams: [JSONObject], to match: inout Match) {
        let lists = Sides { side in
            teams.first { match.side(ofTeam: $0.object("team")?["id"]) == side }?.list("statistics") ?? []
        }
        match.statistics = lists.home.compactMap { entry in
            guard let type = entry.prose("type"), let other = lists.away.first(where: { $0.prose("type") == type })
            else {
                return nil
            }
            return Statistic(
                name: type.prefix(1).uppercased() + type.dropFirst().replacing("_", with: " "),
                kind: statisticKinds[type],
                values: Sides(home: entry["value"] ?? "0", away: other["value"] ?? "0"))
        }
    }
}
