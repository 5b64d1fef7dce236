import Networking
import Polling
import Sport
import Updates

extension ESPN {
    /// A competition with no table, such as a cup, gives one with no groups.
    static func standings(in reply: Reply, league asked: League) throws(Fault) -> ParsedReply {
        if reply.status == 404 { return ParsedReply(content: .table(LeagueTable(league: asked, groups: []))) }
        let root = try rootObject(of: reply)
        let children = groups(in: root)
        let entries = children.map { $0.object("standings")?.list("entries") ?? [] }
        let groups = zip(children, entries).map { child, entries in
            (
                name: child.prose("name"),
                rows: asked.isFootball
                    ? entries.enumerated().compactMap { row(from: $1, listedAt: $0 + 1) }
                    : rows(from: entries, in: asked)
            )
        }
        return ParsedReply(
            content: .table(
                LeagueTable(
                    league: asked.isFootball
                        ? League(id: asked.id, name: root.prose("name") ?? asked.name) : league(asked, namedBy: root),
                    groups: groups)),
            skippedRows: entries.joined().count - groups.flatMap(\.rows).count)
    }

    /// A conference can be split into divisions.
    private static func groups(in parent: JSONObject) -> [JSONObject] {
        let children = parent.list("children")
        return children.isEmpty ? [parent] : children.flatMap { $0.object("standings") == nil ? groups(in: $0) : [$0] }
    }

    static func teams(in reply: Reply, league asked: League) throws(Fault) -> ParsedReply {
        guard let league = try rootObject(of: reply).list("sports").first?.list("leagues").first else {
            throw .unreadable
        }
        // College football has more than `list` gives.
        let entries = (league.wholeList("teams") ?? []).prefix(1000)
        let teams = entries.compactMap { entry in
            var team = team(from: entry.object("team"))
            team?.id = teamID(entry.object("team")?["id"], in: asked)
            return team
        }
        return ParsedReply(content: .teams(teams))
    }

    private static func row(from entry: JSONObject, listedAt position: Int) -> LeagueTable.Row? {
        guard let team = team(from: entry.object("team")) else { return nil }
        let stats = entry.list("stats")
        func stat(_ name: String) -> Int? { stats.first { $0["name"] == name }?.integer("value") }
        var row = LeagueTable.Row(
            rank: stat("rank").flatMap { $0 > 0 ? $0 : nil } ?? position, team: team, played: stat("gamesPlayed") ?? 0,
            goalDifference: stat("pointDifferential") ?? (stat("pointsFor") ?? 0) - (stat("pointsAgainst") ?? 0),
            points: stat("points") ?? 0,
            band: entry.object("note")?.prose("description").map(LeagueTable.Band.init(name:)))
        row.goalsScored = stat("pointsFor")
        row.deduction = stat("deductions").flatMap { $0 == 0 ? nil : abs($0) }
        return row
    }
}
