import Core
import FoundationEssentials
import Polling
import Sport
import Updates

extension APISports {
    /// Reads `/fixtures`. With `leagues`, the others' rows are not decoded.
    static func matches(in rows: [JSONObject], of leagues: [String] = [all]) throws(Fault) -> ParsedReply {
        let codes = Set(leagues.compactMap(leagueCodes.code(of:)))
        let chosen = codes.contains(all) ? rows : rows.filter { $0.object("league")?["id"].map(codes.contains) ?? true }
        let read = try chosen.matches(match(from:))
        return ParsedReply(content: .matches(read.matches), skippedRows: read.skipped)
    }

    static func league(in fields: JSONObject, country: String?) -> League? {
        fields["id"].map { leagueCodes.league(code: $0, name: fields.prose("name"), country: country) }
    }

    static func team(from fields: JSONObject?) -> Team? {
        fields?.prose("name").map { Team(id: fields?["id"], name: $0, crest: fields?.crest("logo")) }
    }

    private static func match(from row: JSONObject) -> Match? {
        guard let fixture = row.object("fixture"), let id = fixture["id"], let competition = row.object("league"),
            let league = league(in: competition, country: competition.prose("country")),
            let kickoff = fixture["date"].flatMap(Date.init(iso8601:)),
            let home = team(from: row.object("teams")?.object("home")),
            let away = team(from: row.object("teams")?.object("away"))
        else { return nil }
        let word = fixture.object("status")?["short"] ?? ""
        var match = Match(
            id: MatchID(rawValue: id), league: league, kickoff: kickoff, teams: Sides(home: home, away: away),
            status: status(word, minute: fixture.object("status")?.minute("elapsed", added: "extra")))
        match.isTimeKnown = word != "TBD"
        match.season = competition["season"]
        match.round = competition.prose("round").flatMap(round(named:))
        match.stadium = fixture.object("venue")?.prose("name")
        match.referee = fixture.prose("referee")
        if row.wholeList("lineups") == nil { match.isBrief = true }
        addLineups(from: row.list("lineups"), to: &match)
        guard ![.scheduled, .postponed, .cancelled].contains(match.status) else { return match }
        addScores(from: row, word: word, to: &match)
        addEvents(from: row.list("events"), to: &match)
        addStatistics(from: row.list("statistics"), to: &match)
        return match.withoutExtraGoals
    }

    private static func status(_ word: String, minute: Minute?) -> MatchStatus {
        switch word {
        case "TBD", "NS": .scheduled
        case "1H", "2H", "ET", "LIVE": .live(minute: minute)
        case "HT": .halfTime
        case "BT": .paused
        case "P": .shootout
        case "FT", "PEN", "AWD", "WO": .finished(afterExtraTime: false)
        case "AET": .finished(afterExtraTime: true)
        case "PST": .postponed
        case "CANC": .cancelled
        case "SUSP", "INT", "ABD": .suspended
        default: .unknown
        }
    }

    /// `goals` has extra time and not the shoot-out. `halftime` runs during the first half.
    private static func addScores(from row: JSONObject, word: String, to match: inout Match) {
        func score(_ name: String) -> Score? { row.object("score")?.object(name)?.score() }
        let details: [String: MatchDetail] = [
            "ET": .extraTime, "PEN": .penalties, "AWD": .awarded, "WO": .awarded, "ABD": .abandoned,
        ]
        match.score = row.object("goals")?.score()
        match.detail = details[word]
        if ["P", "PEN"].contains(word) { match.shootout = score("penalty") }
        if word == "PEN", score("extratime") != nil { match.status = .finished(afterExtraTime: true) }
        if ["ET", "BT", "P", "AET", "PEN"].contains(word) { match.normalTimeScore = score("fulltime") }
        if !["1H", "LIVE", "SUSP", "INT", "ABD", "AWD", "WO"].contains(word) {
            match.halfTimeScore = score("halftime")
        }
    }

    /// "Regular Season - 18" is a matchday, and "Group Stage - 2" only a stage.
    private static func round(named name: String) -> Round? {
        let parts = name.split(separator: " - ").map(String.init)
        guard parts.count > 1, let number = parts.last.flatMap({ UInt8($0) }) else {
            return Round(name: parts.last ?? name) ?? parts.first.flatMap(Round.init(name:))
        }
        return parts[0].hasSuffix("Stage") ? Round(name: parts[0]) : .numbered(Int(number))
    }

    static func standings(in rows: [JSONObject], of league: League) -> ParsedReply {
        let listed = rows.first?.object("league")
        let groups = (listed?.list("standings") ?? []).compactMap(\.items).map { entries in
            (name: entries.first?.prose("group"), rows: entries.prefix(500).compactMap(row(from:)))
        }
        let named = listed.flatMap { self.league(in: $0, country: $0.prose("country")) }
        return ParsedReply(
            content: .table(LeagueTable(league: named?.id == league.id ? named ?? league : league, groups: groups)))
    }

    private static func row(from entry: JSONObject) -> LeagueTable.Row? {
        guard let team = team(from: entry.object("team")), let rank = entry.integer("rank") else { return nil }
        var row = LeagueTable.Row(
            rank: rank, team: team, played: entry.object("all")?.integer("played") ?? 0,
            goalDifference: entry.integer("goalsDiff") ?? 0, points: entry.integer("points") ?? 0,
            band: entry.prose("description").map { LeagueTable.Band(name: $0.replacing(": )", with: ")")) })
        row.goalsScored = entry.object("all")?.object("goals")?.integer("for")
        return row
    }
}
