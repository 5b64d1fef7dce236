import Betting
import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

extension ESPN {
    /// Reads a scoreboard. An event that is not a match is counted and left out.
    static func scoreboard(
        in reply: Reply, league asked: League, selecting selection: ContestSelection? = nil,
        keeping trim: (Match) -> Match = { $0 }
    ) throws(Fault)
        -> ParsedReply
    {
        let root = try rootObject(of: reply)
        guard let events = root.wholeList("events") else { throw .unreadable }
        guard events.count <= Match.mostInAReply else { throw .tooLarge }
        if let sport = sport(ofLeague: asked.id) {
            return try scoreboard(
                of: events, in: league(asked, namedBy: root.list("leagues").first), sport: sport, selecting: selection,
                keeping: trim)
        }
        let league = League(id: asked.id, name: root.list("leagues").first?.prose("name") ?? asked.name)
        var matches: [Match] = []
        var quotes: [Quote] = []
        for event in events {
            guard let competition = event.list("competitions").first,
                var match = match(in: competition, of: event, league: league)
            else { continue }
            let competitors = competitors(in: competition)
            if match.score != nil {
                addIncidents(from: competition.list("details"), to: &match)
                match.normalTimeScore = normalTimeScore(of: match, in: competition)
                match.statistics = statistics(Sides { competitors[$0]?.list("statistics") ?? [] })
            }
            match.stadium = competition.object("venue")?.prose("fullName")
            match.season = event.object("season")?["year"]
            match.closingOdds = closingOdds(in: competition.list("odds"), for: match)
            match.isBrief = true
            matches.append(trim(match))
            quotes += Self.quotes(in: competition.list("odds"), for: match)
        }
        if matches.isEmpty, !events.isEmpty { throw .unreadable }
        return ParsedReply(content: .matches(matches, odds: quotes), skippedRows: events.count - matches.count)
    }

    /// Who, when, the status and the score: what a scoreboard's event and a summary's header share.
    static func match(in competition: JSONObject, of event: JSONObject, league: League) -> Match? {
        let competitors = competitors(in: competition)
        guard let id = event["id"] ?? competition["id"],
            let home = team(from: competitors.home?.object("team"), form: competitors.home?["form"]),
            let away = team(from: competitors.away?.object("team"), form: competitors.away?["form"])
        else { return nil }
        return match(id, between: Sides(home: home, away: away), in: competition, of: event, league: league)
    }

    /// The same, once the teams have been read.
    static func match(
        _ id: String, between teams: Sides<Team>, in competition: JSONObject, of event: JSONObject, league: League
    ) -> Match? {
        guard let kickoff = (competition["date"] ?? event["date"]).flatMap(Date.init(iso8601:)) else { return nil }
        let competitors = competitors(in: competition)
        let report = StatusReport(competition, of: event)
        let status = report.status
        var match = Match(
            id: MatchID(rawValue: id), league: league, kickoff: kickoff, teams: teams, status: status)
        match.detail = report.detail

        func score(_ field: String) -> Score? {
            guard let home = competitors.home?.integer(field), let away = competitors.away?.integer(field),
                [home, away].allSatisfy((0...255).contains)
            else { return nil }
            return Score(home: home, away: away)
        }
        // A match that has not been played is sent as 0-0.
        if ![.scheduled, .postponed, .cancelled, .unknown].contains(status) {
            match.score = score("score")
            match.shootout = score("shootoutScore")
            // A small club with no crest can look like a placeholder, but only real teams play.
            for side in Side.allCases { match.teams[side].isPlaceholder = nil }
        }
        match.isTimeKnown = match.score != nil || competition.boolean("timeValid") != false
        addRoundAndTie(from: competition, of: event, to: &match)
        return match
    }

    /// The normal-time score of a match that has gone beyond it, from the periods' scores or else the goals.
    static func normalTimeScore(of match: Match, in competition: JSONObject) -> Score? {
        let status = competition.object("status")
        if status?.object("type")?["name"] == "STATUS_END_OF_REGULATION" { return match.score }
        if match.detail == .penalties, StatusReport(competition).hasPlayedExtraTime == false { return match.score }
        let periods = match.format.periods
        let currentPeriod = status?.integer("period") ?? 0
        guard currentPeriod > periods || match.detail == .extraTime || match.detail == .penalties else { return nil }
        let periodScores = Sides { side in
            (competitors(in: competition)[side]?.list("linescores") ?? []).prefix(periods).compactMap {
                $0.integer("displayValue").flatMap(UInt8.init(exactly:)).map(Int.init)
            }
        }
        return periodScores.home.count + periodScores.away.count == 2 * periods
            ? Score { periodScores[$0].reduce(0, +) } : match.scoreByGoalsInNormalTime
    }

    static func competitors(in competition: JSONObject) -> Sides<JSONObject?> { sides(competition.list("competitors")) }

    static func sides(_ entries: [JSONObject]) -> Sides<JSONObject?> {
        Sides { side in entries.first { $0["homeAway"] == side.rawValue } }
    }

    /// `form` lists results newest first.
    static func team(from fields: JSONObject?, form: String? = nil) -> Team? {
        guard let fields, let name = fields.prose("displayName") ?? fields.prose("name") else { return nil }
        var team = Team(
            id: fields["id"], name: name, crest: fields.link("logo") ?? fields.list("logos").first?.link("href"))
        team.givenShortName = fields.prose("shortDisplayName")
        team.abbreviation = fields.prose("abbreviation")
        team.colour = colour(fields["color"])
        team.secondColour = colour(fields["alternateColor"])
        if fields.boolean("isActive") == false, team.crest == nil { team.isPlaceholder = true }
        team.form = Form((form ?? "").reversed().compactMap { Form.Result(rawValue: String($0)) })
        return team
    }

    private static func colour(_ text: String?) -> UInt32? {
        text.flatMap { UInt32($0.trimmingPrefix("#"), radix: 16) }.flatMap { $0 <= 0xFFFFFF ? $0 : nil }
    }
}
