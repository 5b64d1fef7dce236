import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

extension OpenLigaDB {
    private static let rounds: [String: Round] = [
        "finale": .final, "endspiel": .final, "halbfinale": .semiFinal, "viertelfinale": .quarterFinal,
        "achtelfinale": .last(16), "sechzehntelfinale": .last(32), "spiel um platz 3": .thirdPlace,
    ]
    /// The German cup begins with 64 teams.
    private static let cupRounds: [String: Round] = ["1 runde": .last(64), "2 runde": .last(32)]

    /// Each reply is a list of matches, or one.
    static func matches(in replies: [Reply], at now: Date) throws(Fault) -> ParsedReply {
        var rows: [JSONObject] = []
        for reply in replies {
            switch try reply.json() {
            case .list(let listed): rows += listed
            case .object(let row): if let fault = reply.statusFault { throw fault } else { rows.append(row) }
            }
        }
        let read = try rows.matches { match(from: $0, at: now) }
        return ParsedReply(content: .matches(read.matches), skippedRows: read.skipped)
    }

    static func standings(in reply: Reply, of league: League) throws(Fault) -> ParsedReply {
        guard case .list(let entries) = try reply.json() else { throw reply.statusFault ?? .unreadable }
        let rows = entries.prefix(500).enumerated().compactMap { place, entry -> LeagueTable.Row? in
            guard let team = team(from: entry, id: "teamInfoId") else { return nil }
            var row = LeagueTable.Row(
                rank: place + 1, team: team, played: entry.integer("matches") ?? 0,
                goalDifference: (entry.integer("goals") ?? 0) - (entry.integer("opponentGoals") ?? 0),
                points: entry.integer("points") ?? 0)
            row.goalsScored = entry.integer("goals")
            return row
        }
        if rows.isEmpty, !entries.isEmpty { throw .unreadable }
        return ParsedReply(content: .table(LeagueTable(league: league, groups: [(nil, rows)])))
    }

    /// There is no status: a match is in play from its kick-off, once somebody has entered a score.
    private static func match(from row: JSONObject, at now: Date) -> Match? {
        guard let id = row["matchID"], let code = row["leagueShortcut"],
            let kickoff = row["matchDateTimeUTC"].flatMap(Date.init(iso8601:)),
            let home = team(from: row.object("team1"), id: "teamId"),
            let away = team(from: row.object("team2"), id: "teamId")
        else { return nil }
        var match = Match(
            id: MatchID(rawValue: id), league: leagueCodes.league(code: code, name: row.prose("leagueName")),
            kickoff: kickoff, teams: Sides(home: home, away: away), status: .scheduled)
        match.season = row["leagueSeason"]
        match.stadium = row.object("location")?.prose("locationStadium")
        let group = row.object("group")?.prose("groupName")?.searchKey ?? ""
        let matchday = group.hasSuffix("spieltag") ? row.object("group")?.integer("groupOrderID") : nil
        match.round = matchday.map(Round.numbered) ?? rounds[group] ?? (code == "dfb" ? cupRounds[group] : nil)

        let isFinished = row.flag("matchIsFinished")
        guard isFinished || kickoff <= now else { return match }
        let result = OpenLigaResult(row, isKnockout: match.round?.isKnockout == true, isFinished: isFinished)
        if isFinished, result == nil { match.status = .unknown }
        result?.apply(to: &match)
        return match
    }

    private static func team(from fields: JSONObject?, id: String) -> Team? {
        guard let fields, let name = fields.prose("teamName") else { return nil }
        var team = Team(id: fields[id], name: name, crest: fields.crest("teamIconUrl"))
        team.givenShortName = fields.prose("shortName")
        // The whole name would give "VFL" to three clubs.
        team.abbreviation = team.givenShortName.map { Team(name: $0).initials }
        return team
    }
}
