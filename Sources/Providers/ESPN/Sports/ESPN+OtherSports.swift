import Betting
import Core
import FoundationEssentials
import Polling
import Sport
import Updates

/// Which matches of a board that holds whole tournaments are read. The rest cost only a look at their dates.
struct ContestSelection: Sendable {
    let starts: Range<Date>
    /// For today's scores: the matches that were listed last time. They and any in play stay, whenever they began.
    var carriedOver: Set<MatchID>?

    func includes(_ contest: ESPNContest) -> Bool {
        if contest.kickoff.map(starts.contains) != false { return true }
        return carriedOver.map { contest.isInPlay || $0.contains(MatchID(rawValue: contest.fields["id"] ?? "")) }
            == true
    }
}

/// The boards and tables of the sports that have a scorecard.
extension ESPN {
    /// One that can be chosen by name keeps that, which is shorter than ESPN's.
    static func league(_ asked: League, namedBy fields: JSONObject?) -> League {
        asked.name == asked.id ? League(id: asked.id, name: fields?.prose("name") ?? asked.name) : asked
    }

    static func scoreboard(
        of events: [JSONObject], in league: League, sport: any ESPNSport, selecting selection: ContestSelection?,
        keeping trim: (Match) -> Match
    ) throws(Fault) -> ParsedReply {
        let contests = events.flatMap { sport.contests(in: $0, of: league).filter { selection?.includes($0) != false } }
        guard contests.count <= Match.mostInAReply else { throw .tooLarge }
        let odds = contests.map { $0.fields.list("odds") }
        let bookmakers = bookmakerNames(in: odds.joined())
        var matches: [Match] = []
        var quotes: [Quote] = []
        for (contest, entries) in zip(contests, odds) {
            guard var match = contest.match() else { continue }
            match.isBrief = sport.listsTournaments ? nil : true
            matches.append(trim(match))
            quotes += pointsQuotes(in: entries, for: match, bookmakers: bookmakers)
        }
        // A tournament is listed before its draw is made.
        let expected = sport.listsTournaments ? contests.count : events.count
        if matches.isEmpty, expected > 0 { throw .unreadable }
        return ParsedReply(content: .matches(matches, odds: quotes), skippedRows: expected - matches.count)
    }

    static func summary(_ root: JSONObject, of contest: ESPNContest) throws(Fault) -> ParsedReply {
        guard let match = contest.match(inSummary: root) else { throw .unreadable }
        let odds = root.list("pickcenter")
        return ParsedReply(
            content: .matches([match], odds: pointsQuotes(in: odds, for: match, bookmakers: bookmakerNames(in: odds))))
    }

    /// ESPN's names for the figures of every sport's table.
    private static let columnNames: [String: [String]] = [
        "played": ["gamesPlayed"], "wins": ["wins", "gamesWon"], "losses": ["losses", "gamesLost"], "ties": ["ties"],
        "draws": ["gamesDrawn"], "overtime_losses": ["otLosses"], "bonus_points": ["bonusPoints"], "points": ["points"],
        "win_share": ["winPercent"], "games_behind": ["gamesBehind"], "streak": ["streak"],
    ]

    /// A conference's rows. They come unsorted and with no rank, and have no seeds until some games have been played.
    static func rows(from entries: [JSONObject], in league: League) -> [LeagueTable.Row] {
        let columns = league.sport.tableColumns
        let read = entries.compactMap { entry -> (order: [Double], row: LeagueTable.Row)? in
            guard var team = team(from: entry.object("team")) else { return nil }
            team.id = teamID(team.id, in: league)
            // A college table repeats each name for the home, away and conference records.
            let stats = Dictionary(entry.list("stats").map { ($0["name"] ?? "", $0) }) { first, _ in first }
            func stat(_ column: String) -> JSONObject? { columnNames[column]?.lazy.compactMap { stats[$0] }.first }
            func count(_ column: String) -> Int? { stat(column)?.count("value") }
            var row = LeagueTable.Row(
                rank: 0, team: team,
                played: count("played") ?? ["wins", "losses", "ties", "draws"].compactMap(count).reduce(0, +),
                goalDifference: (stats["pointDifferential"] ?? stats["pointsDifference"])?.integer("value") ?? 0,
                points: league.sport.hasTablePoints ? stat("points")?.integer("value") ?? 0 : 0)
            row.figures = columns.reduce(into: [:]) {
                $0[$1.id] = stat($1.id)?["displayValue"] ?? count($1.id)?.description
            }
            let place = ["playoffSeed", "rank"].lazy.compactMap { stats[$0]?.count("value") }.first { $0 > 0 }
            return (
                [Double(place ?? 1000), -Double(row.points), -(stat("win_share")?.number("value") ?? 0)],
                row
            )
        }
        return read.sorted { $0.order.lexicographicallyPrecedes($1.order) }.enumerated().map { place, entry in
            var row = entry.row
            row.rank = place + 1
            return row
        }
    }
}
