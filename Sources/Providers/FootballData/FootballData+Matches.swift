import Betting
import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

extension FootballData {
    /// A break that begins later than this after kick-off is not half time.
    private static let latestHalfTime: TimeInterval = 90 * .minute

    static func matches(in reply: Reply, key: String, at now: Date) throws(Fault) -> ParsedReply {
        try matches(in: rows("matches", of: reply, key: key), at: now)
    }

    static func matches(in rows: [JSONObject], at now: Date) throws(Fault) -> ParsedReply {
        var quotes: [Quote] = []
        let read = try rows.matches { row in
            guard let match = match(from: row, at: now) else { return nil }
            if let quote = quote(in: row.object("odds"), for: match.id) { quotes.append(quote) }
            return match
        }
        return ParsedReply(content: .matches(read.matches, odds: quotes), skippedRows: read.skipped)
    }

    static func league(in row: JSONObject) -> League? {
        row["code"].map {
            leagueCodes.league(code: $0, name: row.prose("name"), country: row.object("area")?.prose("name"))
        }
    }

    static func team(from fields: JSONObject) -> Team? {
        guard let name = fields.prose("name") else { return nil }
        var team = Team(id: fields["id"], name: name, crest: fields.crest("crest"))
        team.givenShortName = fields.prose("shortName")
        team.abbreviation = fields.prose("tla")
        return team
    }

    private static func match(from row: JSONObject, at now: Date) -> Match? {
        guard let id = row["id"], let league = row.object("competition").flatMap(league(in:)),
            let kickoff = row["utcDate"].flatMap(Date.init(iso8601:)),
            let home = row.object("homeTeam"), let away = row.object("awayTeam")
        else { return nil }
        let updated = row["lastUpdated"].flatMap(Date.init(iso8601:)) ?? now
        let asOf = row["status"] == "PAUSED" ? min(now, updated) : updated
        var match = Match(
            id: MatchID(rawValue: id), league: league, kickoff: kickoff,
            teams: Sides(home: team(from: home) ?? .undecided, away: team(from: away) ?? .undecided),
            status: status(of: row, secondsPlayed: asOf.timeIntervalSince(kickoff)))
        match.isTimeKnown = row["status"] != "SCHEDULED" || TimeOfDay(utc: kickoff).seconds > 0
        match.season = row.object("season")?["startDate"].map { String($0.prefix(4)) }
        match.stadium = row.prose("venue")
        match.referee = row.list("referees").first { $0["type"] ?? "REFEREE" == "REFEREE" }?.prose("name")
        addRound(from: row, to: &match)
        match.lineups = Sides(home: lineup(of: home), away: lineup(of: away))
        guard ![.scheduled, .postponed, .cancelled].contains(match.status), let score = row.object("score") else {
            return match
        }
        addScores(from: score, to: &match)
        if row["status"] == "AWARDED" { match.detail = .awarded }
        addIncidents(from: row, to: &match)
        match.statistics = statistics(home: home.object("statistics"), away: away.object("statistics"))
        return match.withoutExtraGoals
    }

    private static func status(of row: JSONObject, secondsPlayed: TimeInterval) -> MatchStatus {
        let score = row.object("score")
        let duration = score?["duration"] ?? "REGULAR"
        let hasExtraTime =
            duration == "EXTRA_TIME" || score?.object("extraTime")?.score() != nil && duration != "REGULAR"
        switch row["status"] {
        case "SCHEDULED", "TIMED": return .scheduled
        case "IN_PLAY", "LIVE", "EXTRA_TIME":
            return duration == "PENALTY_SHOOTOUT" ? .shootout : .live(minute: row.minute("minute", added: "injuryTime"))
        case "PENALTY_SHOOTOUT": return .shootout
        case "PAUSED": return duration == "REGULAR" && secondsPlayed < latestHalfTime ? .halfTime : .paused
        case "FINISHED", "AWARDED": return .finished(afterExtraTime: hasExtraTime)
        case "POSTPONED": return .postponed
        case "CANCELLED", "CANCELED": return .cancelled
        case "SUSPENDED": return .suspended
        default:
            // The status is sometimes a timestamp.
            guard score?.object("fullTime")?.score() != nil else { return secondsPlayed < 0 ? .scheduled : .unknown }
            return secondsPlayed > 4 * .hour ? .finished(afterExtraTime: hasExtraTime) : .unknown
        }
    }

    /// `fullTime` is the running score, and counts the shoot-out's kicks too.
    private static func addScores(from fields: JSONObject, to match: inout Match) {
        guard let total = fields.object("fullTime")?.score() else { return }
        let duration = fields["duration"] ?? "REGULAR"
        let regular = fields.object("regularTime")?.score()
        let extra = fields.object("extraTime")?.score()
        var score: Score? = total
        if duration == "PENALTY_SHOOTOUT" || match.status == .shootout {
            let kicks = fields.object("penalties")?.score()
            score = regular.map { $0 + (extra ?? .goalless) } ?? total.less(kicks ?? .goalless)
            match.shootout = (kicks ?? score.flatMap(total.less)).flatMap { $0 == .goalless ? nil : $0 }
            match.detail = .penalties
        } else if duration == "EXTRA_TIME" {
            match.detail = .extraTime
        }
        match.score = score
        if duration != "REGULAR" { match.normalTimeScore = regular ?? extra.flatMap { score?.less($0) } }
        let isFirstHalf = match.status.minute.map(match.format.isInFirstHalf) ?? false
        match.halfTimeScore = isFirstHalf ? nil : fields.object("halfTime")?.score()
    }

    /// In a knockout round, the matchday is the leg.
    private static func addRound(from row: JSONObject, to match: inout Match) {
        let stage = row["stage"] ?? "REGULAR_SEASON"
        let matchday = row.integer("matchday")
        guard !["REGULAR_SEASON", "GROUP_STAGE", "LEAGUE_STAGE"].contains(stage) else {
            match.round = stage == "REGULAR_SEASON" ? matchday.map(Round.numbered) : Round(name: stage)
            return
        }
        match.round = Round(name: stage.replacing("LAST_", with: "ROUND_OF_"))
        let isTwoLegged = match.league.id.hasPrefix("uefa.") && match.league.id != "uefa.euro" && match.round != .final
        if isTwoLegged, [1, 2].contains(matchday) { match.leg = matchday }
    }

    /// An average from before kick-off, in the plans that have it.
    private static func quote(in odds: JSONObject?, for match: MatchID) -> Quote? {
        let names: [Pick: String] = [.home: "homeWin", .draw: "draw", .away: "awayWin"]
        let prices = names.compactMapValues { odds?[$0].flatMap { try? Price(text: $0) } }
        return prices.isEmpty ? nil : Quote(match: match, bookmaker: name, market: .result, prices: prices)
    }
}
