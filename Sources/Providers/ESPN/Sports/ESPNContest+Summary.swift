import Core
import Sport

extension ESPNContest {
    /// The match with what only its summary has.
    func match(inSummary root: JSONObject) -> Match? {
        guard var match = match(format: root.object("format")), var card = match.scorecard else { return nil }
        match.stadium = root.object("gameInfo")?.object("venue")?.prose("fullName")
        // Before the start, the figures and the leaders are the season's.
        if match.score == nil || match.isWaitingToStart {
            card.chances = predictedChances(in: root.object("predictor"))
        } else {
            let box = root.object("boxscore")
            match.statistics = statistics(Sides { entry(for: $0, in: box?.list("teams"))?.list("statistics") ?? [] })
            card.leaders = Side.allCases.flatMap {
                leaders(in: entry(for: $0, in: root.list("leaders"))?.list("leaders") ?? [], of: $0)
            }
            if card.plays.isEmpty { card.plays = scoringPlays(in: root, players: Self.players(in: box)) }
            let latest = root.wholeList("winprobability")?.last
            card.chances = match.status.isInPlay ? Self.chances(in: latest) : nil
        }
        match.scorecard = card
        return match
    }

    /// The lists have the visitors first, and may not say so.
    private func entry(for side: Side, in entries: [JSONObject]?) -> JSONObject? {
        entries?.first { self.side(ofTeam: $0.object("team")?["id"]) == side }
    }

    private func scoringPlays(in root: JSONObject, players: [String: String]) -> [ScoringPlay] {
        let all = root.wholeList("plays")?.filter { $0.flag("scoringPlay") } ?? []
        let latestFirst = (all.isEmpty ? root.list("scoringPlays") : all).reversed().lazy.compactMap {
            play(from: $0, players: players)
        }
        return Array(latestFirst.prefix(Scorecard.mostPlays)).reversed()
    }

    /// Names by id.
    private static func players(in box: JSONObject?) -> [String: String] {
        let entries = (box?.list("players") ?? []).flatMap { $0.list("statistics") }.flatMap { $0.list("athletes") }
        return entries.compactMap { $0.object("athlete") }.reduce(into: [:]) { names, athlete in
            if let id = athlete["id"] { names[id] = athlete.playerName }
        }
    }

    /// It may have figures for one side only.
    private func predictedChances(in predictor: JSONObject?) -> Prediction? {
        func percent(_ side: Side, _ name: String) -> Double? {
            predictor?.object("\(side)Team")?[name].flatMap(Double.init)
        }
        let percents = Sides { side in
            percent(side, "gameProjection") ?? percent(side.opposite, "teamChanceLoss")
                ?? percent(side.opposite, "gameProjection").map { 100 - $0 }
        }
        guard let home = percents.home, let away = percents.away else { return nil }
        return Prediction(percents: Sides(home: home, away: away))
    }
}
