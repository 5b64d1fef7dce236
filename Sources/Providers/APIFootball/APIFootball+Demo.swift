import Betting
import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// Writes the demo's matches as version 3 would send them.
extension APIFootball {
    /// Nil when the request is not one for this provider.
    static func demoReply(to request: Request, leagues: [DemoScript.League], matches: [DemoMatch]) -> DemoJSON? {
        switch request[query: "action"] {
        case "get_events": .list(matches.map { eventsRow($0, id: $0.slot) })
        case "get_odds": .list(matches.flatMap(oddsRows))
        case "get_predictions": .list(matches.map(predictionsRow))
        case "get_leagues":
            .list(
                leagues.map {
                    ["league_id": .text($0.id), "league_name": .text($0.name), "country_name": .text($0.country)]
                })
        case "get_standings": .list(standingsRows(matches.filter(\.status.isFinished)))
        case "get_teams":
            .list(Set(matches.flatMap { [$0.teams.home, $0.teams.away] }).sorted().map { ["team_name": .text($0)] })
        default: nil
        }
    }

    /// One match as the decoder would read it.
    static func demoMatch(_ match: DemoMatch, id: Int) -> Match? {
        var bytes: [UInt8] = []
        DemoJSON.list([eventsRow(match, id: id)]).write(to: &bytes)
        return try? matches(in: rows(of: Reply(body: Data(bytes)), apiKey: "")).content.matches.first
    }

    /// The one match or league that a request is about.
    static func demoFilter(of request: Request) -> (match: Int?, league: String?) {
        (request[query: "match_id"].map { Int($0) ?? -1 }, request[query: "league_id"])
    }

    private static func standingsRows(_ results: [DemoMatch]) -> [DemoJSON] {
        var records: [String: (played: Int, scored: Int, conceded: Int, points: Int)] = [:]
        for match in results {
            let score = match.score(after: match.events)
            for side in Side.allCases {
                let scored = score[side]
                let conceded = score[side.opposite]
                var record = records[match.teams[side]] ?? (0, 0, 0, 0)
                record.played += 1
                record.scored += scored
                record.conceded += conceded
                if scored > conceded { record.points += 3 }
                if scored == conceded { record.points += 1 }
                records[match.teams[side]] = record
            }
        }
        let ranked = records.sorted {
            ($0.value.points, $0.value.scored - $0.value.conceded, $0.key) > (
                $1.value.points, $1.value.scored - $1.value.conceded, $1.key
            )
        }
        return ranked.enumerated().map { index, club in
            let band =
                index < 2 ? "Continental Cup" : index < 4 ? "Play-offs" : index >= ranked.count - 2 ? "Relegation" : ""
            return [
                "league_id": .text(results[0].league.id), "league_name": .text(results[0].league.name),
                "team_name": .text(club.key),
                "overall_league_position": "\(index + 1)", "overall_league_payed": "\(club.value.played)",
                "overall_promotion": .text(band),
                "overall_league_GF": "\(club.value.scored)", "overall_league_GA": "\(club.value.conceded)",
                "overall_league_PTS": "\(club.value.points)",
            ]
        }
    }

    private static func eventsRow(_ match: DemoMatch, id: Int) -> DemoJSON {
        let hasStarted = match.status != .scheduled
        let statusWithoutMinute = match.status.isFinished ? "Finished" : hasStarted ? "Half Time" : "Not Started"
        var row: [String: DemoJSON] = [
            "match_id": "\(id)", "league_id": .text(match.league.id), "league_name": .text(match.league.name),
            "match_date": "\(Day(utc: match.kickoff))", "match_time": "\(TimeOfDay(utc: match.kickoff))",
            "match_status": .text(match.status.minute?.description ?? statusWithoutMinute),
            "match_live": match.status.isInPlay ? "1" : "0",
            "goalscorer": .list(goalRows(match)), "cards": .list(cardRows(match)),
            "statistics": .list(statisticRows(match)),
            "lineup": ["home": lineupJSON(of: .home, in: match), "away": lineupJSON(of: .away, in: match)],
            "substitutions": [
                "home": substitutionRows(of: .home, in: match), "away": substitutionRows(of: .away, in: match),
            ],
        ]
        let score = match.score(after: match.events)
        let atHalfTime = match.score(after: match.events(upTo: DemoMatch.endOfFirstHalf))
        for side in Side.allCases {
            row["match_\(side.rawValue)team_name"] = .text(match.teams[side])
            row["match_\(side.rawValue)team_system"] = .text(match.script.formations[side])
            row["match_\(side.rawValue)team_score"] = hasStarted ? "\(score[side])" : ""
            row["match_\(side.rawValue)team_halftime_score"] = hasStarted ? "\(atHalfTime[side])" : ""
        }
        return .object(row)
    }

    private static func goalRows(_ match: DemoMatch) -> [DemoJSON] {
        let goals = match.events.filter(\.isGoal)
        return goals.enumerated().map { index, goal in
            let score = match.score(after: Array(goals[...index]))
            let scorer =
                goal.kind == .ownGoal
                ? match.player(goal.player, of: goal.side.opposite) + " (o.g.)"
                : match.player(goal.player, of: goal.side)
            return [
                "time": .text(goal.minute), "score": "\(score.home) - \(score.away)",
                "\(goal.side)_scorer": .text(scorer),
                "\(goal.side)_assist": .text(goal.partner.map { match.player($0, of: goal.side) } ?? ""),
                "info": goal.kind == .penalty ? "Penalty" : "",
            ]
        }
    }

    private static func cardRows(_ match: DemoMatch) -> [DemoJSON] {
        match.events.filter { $0.kind == .yellow || $0.kind == .red }.map { card in
            [
                "time": .text(card.minute), "card": "\(card.kind.rawValue) card",
                "\(card.side)_fault": .text(match.player(card.player, of: card.side)),
            ]
        }
    }

    private static func statisticRows(_ match: DemoMatch) -> [DemoJSON] {
        match.script.statistics.map { statistic in
            let values = Sides<DemoJSON> { side in
                let total = statistic.total[side]
                if statistic.name == "Ball Possession" { return "\(total)%" }
                // The share of the total for the minutes played, rounded up.
                let length = DemoMatch.format.endOfNormalTime
                return "\((total * match.played.regular + length - 1) / length)"
            }
            return ["type": .text(statistic.name), "home": values.home, "away": values.away]
        }
    }

    private static func lineupJSON(of side: Side, in match: DemoMatch) -> DemoJSON {
        func players(_ places: ClosedRange<Int>) -> DemoJSON {
            .list(
                places.map { place in
                    [
                        "lineup_player": .text(match.player(place, of: side)), "lineup_number": "\(place)",
                        "lineup_position": "\(place > 11 ? 0 : place)",
                    ]
                })
        }
        return ["starting_lineups": players(1...11), "substitutes": players(12...18)]
    }

    private static func substitutionRows(of side: Side, in match: DemoMatch) -> DemoJSON {
        .list(
            match.events.filter { $0.kind == .sub && $0.side == side }.map { change in
                let off = match.player(change.player, of: side)
                let on = match.player(change.partner ?? 12, of: side)
                return ["time": .text(change.minute), "substitution": "\(off) | \(on)"]
            })
    }

    /// Three invented bookmakers, each a little more generous with a different pick.
    private static func oddsRows(_ match: DemoMatch) -> [DemoJSON] {
        let odds = DemoOdds(match)
        return ["Demo Book", "Example Odds", "Mock & Sons"].enumerated().map { number, bookmaker in
            var row: [String: DemoJSON] = ["match_id": "\(match.slot)", "odd_bookmakers": .text(bookmaker)]
            for (_, line, fields) in marketFields where line?.isWhole != true {
                for (index, field) in fields.enumerated() {
                    let margin = (index + match.slot) % 3 == number ? 0.03 : 0.06 + Double(number) / 100
                    let price = odds.price(of: Selection(field.pick, line: line), margin: margin)
                    row[field.name] = price.map { "\(Money(cents: Int($0 * 100)))" }
                }
            }
            return .object(row)
        }
    }

    private static func predictionsRow(_ match: DemoMatch) -> DemoJSON {
        let chances = match.script.prices.map { 1 / $0 }
        var row: [String: DemoJSON] = ["match_id": "\(match.slot)"]
        for (field, chance) in zip(["prob_HW", "prob_D", "prob_AW"], chances) {
            row[field] = "\(100 * chance / chances.reduce(0, +))"
        }
        return .object(row)
    }
}
