import Networking
import Polling
import Sport
import Updates

extension FootballData {
    /// A cup has no table, and gives one with no groups. A league also sends its home and away tables.
    static func standings(in reply: Reply, of league: League, key: String) throws(Fault) -> ParsedReply {
        let tables = reply.status == 404 ? [] : try rows("standings", of: reply, key: key)
        let groups = tables.filter { $0["type"] ?? "TOTAL" == "TOTAL" }.map { table in
            let name = table.prose("group").map { $0.replacing("GROUP_", with: "Group ") }
            return (name: name == "Matchday" ? nil : name, rows: table.list("table").compactMap(row(from:)))
        }
        return ParsedReply(content: .table(LeagueTable(league: league, groups: groups)))
    }

    private static func row(from entry: JSONObject) -> LeagueTable.Row? {
        guard let team = entry.object("team").flatMap(team(from:)), let rank = entry.integer("position") else {
            return nil
        }
        var row = LeagueTable.Row(
            rank: rank, team: team, played: entry.integer("playedGames") ?? 0,
            goalDifference: entry.integer("goalDifference") ?? 0, points: entry.integer("points") ?? 0)
        row.goalsScored = entry.integer("goalsFor")
        return row
    }
}
