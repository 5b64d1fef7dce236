import Core
import FoundationEssentials
import Polling
import Sport
import Updates

extension APIFootball {
    private static let timeToBeAnnounced = ["tba", "tbd", "timetobedefined"]
    private static let awarded = ["awarded", "walkover", "wo"]

    /// Reads `get_events`, versions 1 to 3. A row that is not a match is counted and left out.
    static func matches(in rows: [JSONObject], leagues: [String] = [], where isWanted: (Match) -> Bool = { _ in true })
        throws(Fault) -> ParsedReply
    {
        let chosen = rows.filter { leagues.isEmpty || ($0["league_id"].map(leagues.contains) ?? true) }
        guard chosen.count <= Match.mostInAReply else { throw .tooLarge }
        let readable = chosen.compactMap(match(from:))
        if readable.isEmpty, !chosen.isEmpty, chosen.count == rows.count { throw .unreadable }

        let wanted = readable.filter(isWanted)
        let inOrderChosen = wanted.sorted {
            (leagues.firstIndex(of: $0.league.id) ?? 0) < (leagues.firstIndex(of: $1.league.id) ?? 0)
        }
        return ParsedReply(content: .matches(inOrderChosen), skippedRows: chosen.count - readable.count)
    }

    private static func match(from row: JSONObject) -> Match? {
        guard let id = row["match_id"], let league = league(in: row),
            let day = row["match_date"].flatMap({ Day(text: $0) }),
            let home = team(.home, in: row), let away = team(.away, in: row)
        else { return nil }
        // A row may have no time yet, and some finished v1 rows hold "FT" for one; midday keeps them on their date.
        let time = row["match_time"].flatMap { TimeOfDay(text: $0) }
        var match = Match(
            id: MatchID(rawValue: id),
            league: league,
            kickoff: Date(utc: day, at: time ?? TimeOfDay(hour: 12)), teams: Sides(home: home, away: away),
            status: status(of: row))

        if ![.scheduled, .postponed, .cancelled].contains(match.status) {
            match.goals = goals(in: row)
            match.cards = cards(in: row)
            match.statistics = row.list("statistics").compactMap(statistic(from:))
            match.shootout = score("penalty_score", in: row).flatMap { $0.home + $0.away > 0 ? $0 : nil }
            match.score = scoreInPlay(of: match, in: row)
            match.detail = detail(of: match, in: row)
            match.reviews = row.list("goalscorer").count(where: isReview)
            if match.detail == .penalties, match.status.isFinished {
                match.status = .finished(afterExtraTime: hasPlayedExtraTime(match, in: row))
            }
            // In case this too is filled in early, it is used only once normal time is clearly over.
            let isNormalTimeOver =
                match.status.isFinished || match.status == .shootout || row["match_status"] == "Extra Time"
            match.normalTimeScore = isNormalTimeOver ? score("ft_score", in: row) : nil
            // The half-time score is filled in from kick-off.
            let isFirstHalf = match.status.minute.map(match.format.isInFirstHalf) ?? false
            match.halfTimeScore = isFirstHalf || match.detail == .awarded ? nil : score("halftime_score", in: row)
            match = match.withoutExtraGoals
        }
        match.isTimeKnown = match.score != nil || (time != nil && !timeToBeAnnounced.contains(statusWord(of: row)))
        match.round = ["match_round", "stage_name"].lazy.compactMap { row.prose($0).flatMap(Round.init(name:)) }.first
        match.lineups = Sides { lineup(of: $0, in: row) }
        match.stadium = row.prose("match_stadium")
        match.season = row["league_year"]
        match.referee = row.prose("match_referee")
        return match
    }

    private static func team(_ side: Side, in row: JSONObject) -> Team? {
        row.prose("match_\(side.rawValue)team_name").map {
            Team(id: row["match_\(side.rawValue)team_id"], name: $0, crest: row.link("team_\(side.rawValue)_badge"))
        }
    }

    private static func status(of row: JSONObject) -> MatchStatus {
        let isLive = row["match_live"] == "1"
        guard let text = row["match_status"] ?? (row["match_time"] == "FT" ? "FT" : nil) else {
            return isLive ? .live(minute: nil) : .scheduled
        }
        if let minute = Minute(text: text) { return .live(minute: minute) }
        switch text.lowercased().filter(\.isLetter) {
        case let word where word == "notstarted" || timeToBeAnnounced.contains(word): return .scheduled
        case let word where ["ft", "finished"].contains(word) || awarded.contains(word):
            return .finished(afterExtraTime: false)
        case "aet", "afteret", "afterpen", "afterpenalties": return .finished(afterExtraTime: true)
        case "ht", "halftime": return .halfTime
        case "breaktime": return .paused
        case "extratime": return .live(minute: nil)
        case "penalties": return .shootout
        case "postponed", "postp": return .postponed
        case "cancelled", "canceled", "canc": return .cancelled
        case "abandoned", "interrupted", "suspended": return .suspended
        default: return isLive ? .live(minute: nil) : .unknown
        }
    }

    private static func statusWord(of row: JSONObject) -> String {
        (row["match_status"] ?? "").lowercased().filter(\.isLetter)
    }

    private static func detail(of match: Match, in row: JSONObject) -> MatchDetail? {
        let word = statusWord(of: row)
        if awarded.contains(word) { return .awarded }
        if word == "abandoned" { return .abandoned }
        if hadShootout(match, in: row) { return .penalties }
        // A bare minute just past normal time may be stoppage time, unless the 90-minute score is there too.
        let minutesOver = (match.status.minute?.regular ?? 0) - match.format.endOfNormalTime
        let isPastStoppage = minutesOver > 0 && (minutesOver >= 15 || score("ft_score", in: row) != nil)
        return word == "extratime" || isPastStoppage ? .extraTime : nil
    }

    private static func hadShootout(_ match: Match, in row: JSONObject) -> Bool {
        match.shootout != nil || statusWord(of: row).contains("pen") && match.status != .suspended
            || row.list("goalscorer").contains(where: isShootoutKick)
    }

    /// "After Pen." does not say, as many cups go straight to penalties.
    private static func hasPlayedExtraTime(_ match: Match, in row: JSONObject) -> Bool {
        ["aet", "afteret"].contains(statusWord(of: row)) || score("extra_score", in: row) != nil
            || match.incidents.contains { $0.minute.map(match.format.isInNormalTime) == false }
    }

    private static func score(_ field: String, in row: JSONObject) -> Score? {
        guard let home = row["match_hometeam_\(field)"].flatMap({ UInt8($0) }),
            let away = row["match_awayteam_\(field)"].flatMap({ UInt8($0) })
        else { return nil }
        return Score(home: Int(home), away: Int(away))
    }

    /// The provider gives the winner of a shoot-out one goal more, and sometimes nothing else says there was one.
    private static func scoreInPlay(of match: Match, in row: JSONObject) -> Score? {
        guard let given = score("score", in: row) else { return nil }
        // The second leg of a tie can go to penalties without being level, so the goals listed take precedence.
        guard hadShootout(match, in: row), match.status.isFinished, match.goals.last?.score != given else {
            return given
        }
        let extra = score("extra_score", in: row) ?? .goalless
        let regular = score("ft_score", in: row).map { normalTime in Score { normalTime[$0] + extra[$0] } }
        if let played = [match.goals.last?.score, regular].compactMap({ $0 }).first(where: {
            isOneGoalShort($0, of: given)
        }) {
            return played
        }
        guard regular != given, abs(given.home - given.away) == 1 else { return given }
        return Score { _ in min(given.home, given.away) }
    }

    private static func isOneGoalShort(_ played: Score, of given: Score) -> Bool {
        [given.home - played.home, given.away - played.away].sorted() == [0, 1]
    }
}
