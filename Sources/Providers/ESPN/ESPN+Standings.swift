import Networking
import Polling
import Sport
import Updates

extension ESPN {
    /// A competition with no table, such as a cup, gives one with no groups.
    static func standings(in reply: Reply, league asked: League) throws(Fault) -> ParsedReply {
        if reply.status == 404 { return ParsedReply(content: .table(LeagueTable(league: asked, groups: []))) }
        let root = try rootObject(of: reply)
        let children = root.list("children").isEmpty ? [root] : root.list("children")
        let entries = children.map { $0.object("standings")?.list("entries") ?? [] }
        let groups = zip(children, entries).map { child, entries in
            (name: child.prose("name"), rows: entries.enumerated().compactMap { row(from: $1, listedAt: $0 + 1) })
        }
        return ParsedReply(
            content: .table(
                LeagueTable(league: League(id: asked.id, name: root.prose("name") ?? asked.name), groups: groups)),
            skippedRows: entries.joined().count - groups.flatMap(\.rows).count)
    }

    static func teams(in reply: Reply) throws(Fault) -> ParsedReply {
        guard let league = try rootObject(of: reply).list("sports").first?.list("leagues").first else {
            throw .unreadable
        }
        return ParsedReply(content: .teams(league.list("teams").compactMap { team(from: $0.object("team")) }))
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
