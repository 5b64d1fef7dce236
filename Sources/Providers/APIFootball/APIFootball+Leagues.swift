import Polling
import Sport

extension APIFootball {
    /// Reads `get_leagues`, which lists what the plan includes.
    static func catalogue(in rows: [JSONObject], choosing choices: [String]) -> ParsedReply {
        ParsedReply(
            content: .leagues(LeagueCatalogue(leagues: rows.compactMap(league(in:)), choices: choices, isID: isID)))
    }

    static func league(in row: JSONObject) -> League? {
        row["league_id"].map {
            League(id: $0, name: row.prose("league_name") ?? $0, country: row.prose("country_name"))
        }
    }

    /// Reads `get_standings`. One league can hold several divisions, told apart by their stage or round.
    static func standings(in rows: [JSONObject], league asked: League) -> ParsedReply {
        var groups: [(name: String?, rows: [LeagueTable.Row])] = []
        for row in rows {
            guard let team = team(in: row), let rank = row.integer("overall_league_position") else { continue }
            let labels = [row.prose("stage_name"), row.prose("league_round")].compactMap { $0 }.filter {
                $0 != "Current"
            }
            let name = labels.last
            var entry = LeagueTable.Row(
                rank: rank, team: team, played: row.integer("overall_league_payed") ?? 0,
                goalDifference: (row.integer("overall_league_GF") ?? 0) - (row.integer("overall_league_GA") ?? 0),
                points: row.integer("overall_league_PTS") ?? 0,
                band: row.prose("overall_promotion").map(LeagueTable.Band.init(name:)))
            entry.goalsScored = row.integer("overall_league_GF")
            if let index = groups.firstIndex(where: { $0.name == name }) {
                groups[index].rows.append(entry)
            } else {
                groups.append((name, [entry]))
            }
        }
        let named = rows.first.flatMap(league(in:))
        let league = League(id: asked.id, name: named?.name ?? asked.name, country: named?.country ?? asked.country)
        return ParsedReply(
            content: .table(LeagueTable(league: league, groups: groups)),
            skippedRows: rows.count - groups.flatMap(\.rows).count)
    }

    /// Reads `get_teams`.
    static func teams(in rows: [JSONObject]) -> ParsedReply { ParsedReply(content: .teams(rows.compactMap(team(in:)))) }

    private static func team(in row: JSONObject) -> Team? {
        row.prose("team_name").map {
            Team(id: row["team_id"] ?? row["team_key"], name: $0, crest: row.link("team_badge"))
        }
    }
}
