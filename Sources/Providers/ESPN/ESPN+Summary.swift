import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

extension ESPN {
    /// Reads a summary into a whole match. Its embedded news and standings are today's, not the match day's, and are
    /// ignored.
    static func summary(in reply: Reply, league asked: League) throws(Fault) -> ParsedReply {
        let root = try rootObject(of: reply)
        guard let header = root.object("header"), let competition = header.list("competitions").first else {
            throw .unreadable
        }
        if let sport = sport(ofLeague: asked.id) {
            return try summary(
                root,
                of: ESPNContest(
                    competition, of: header, in: league(asked, namedBy: header.object("league")), sport: sport))
        }
        let league = League(id: asked.id, name: header.object("league")?.prose("name") ?? asked.name)
        guard var match = match(in: competition, of: header, league: league) else { throw .unreadable }

        // Not every summary says which side an entry is for, but each names the team.
        func entry(for side: Side, in entries: [JSONObject]) -> JSONObject? {
            sides(entries)[side] ?? entries.first { $0.object("team")?["id"] == match.teams[side].id }
        }
        match.lineups = Sides { lineup(from: entry(for: $0, in: root.list("rosters"))) }
        if match.score != nil {
            let boxes = root.object("boxscore")?.list("teams") ?? []
            match.statistics = statistics(Sides { entry(for: $0, in: boxes)?.list("statistics") ?? [] })
            addIncidents(from: root.list("keyEvents"), to: &match)
            match.normalTimeScore = normalTimeScore(of: match, in: competition)
            match.shots = shots(in: root.list("commentary"), of: match)
            match.kicks = kicks(in: root.list("shootout"), of: match)
        }
        let odds = root.list("pickcenter") + root.list("odds")
        match.closingOdds = closingOdds(in: odds, for: match)
        match.meetings = meetings(in: root.list("headToHeadGames").first?.list("events") ?? [], before: match)
        let info = root.object("gameInfo")
        match.stadium = info?.object("venue")?.prose("fullName")
        match.referee = info?.list("officials").first?.prose("displayName")
        return ParsedReply(
            content: .matches([match], odds: quotes(in: odds, for: match)))
    }

    /// The list is today's, so it can hold the match itself and later ones.
    private static func meetings(in events: [JSONObject], before match: Match) -> [Score] {
        let dated = events.compactMap { event -> (date: Date, score: Score)? in
            let ids = Sides { event["\($0)TeamId"] }
            let own = Sides { match.teams[$0].id }
            guard let date = event["gameDate"].flatMap(Date.init(iso8601:)), date < match.kickoff,
                event["id"] != match.id.rawValue, ids == own || ids == own.swapped,
                let home = event["homeTeamScore"].flatMap({ UInt8($0) }),
                let away = event["awayTeamScore"].flatMap({ UInt8($0) })
            else { return nil }
            let score = Score(home: Int(home), away: Int(away))
            return (date, ids == own ? score : score.swapped)
        }
        return dated.sorted { $0.date > $1.date }.prefix(5).map(\.score)
    }

    private static func lineup(from roster: JSONObject?) -> Lineup {
        let entries = roster?.list("roster") ?? []
        func player(_ entry: JSONObject) -> Player? {
            entry.object("athlete")?.prose("displayName").map { Player(number: entry["jersey"], name: $0) }
        }
        let starters = entries.filter { $0.flag("starter") }
        var lineup = Lineup()
        lineup.formation = roster?["formation"].flatMap(Formation.init(text:))
        lineup.bench = entries.filter { !$0.flag("starter") }.compactMap(player)

        let placed = starters.compactMap { entry in
            Position(entry.object("position")?["abbreviation"]).map { (position: $0, entry: entry) }
        }
        guard let formation = lineup.formation, placed.count == 11, starters.count == 11 else {
            lineup.starters = starters.compactMap(player)
            return lineup
        }
        var fromTheBack = placed.sorted { $0.position.depth < $1.position.depth }[...]
        for count in [1] + formation.lines {
            lineup.starters += fromTheBack.prefix(count).sorted { $0.position.toTheRight > $1.position.toTheRight }
                .compactMap { player($0.entry) }
            fromTheBack = fromTheBack.dropFirst(count)
        }
        lineup.isInFormationOrder = true
        return lineup
    }
}

/// Where a position such as `CD-L` is on the pitch. `formationPlace` cannot say: its numbers mean other places in each
/// formation.
private struct Position {
    private static let fromTheBack = [
        ["G", "GK"], ["CD", "CB", "D"], ["LB", "RB"], ["SW"], ["LWB", "RWB"], ["DM"], ["CM", "M", "LCM", "RCM"],
        ["LM", "RM"], ["AM"],
        ["LW", "RW", "LF", "RF"], ["CF", "LCF", "RCF", "SS"], ["F", "ST"],
    ]

    let depth: Int
    /// From -2 on the team's left wing to 2 on its right.
    let toTheRight: Int

    init?(_ abbreviation: String?) {
        let parts = (abbreviation ?? "").split(separator: "-").map(String.init)
        guard let role = parts.first, let depth = Self.fromTheBack.firstIndex(where: { $0.contains(role) }) else {
            return nil
        }
        let sign =
            switch parts.count > 1 ? parts[1] : String(role.prefix(1)) {
            case "L": -1
            case "R": 1
            default: 0
            }
        self.depth = depth
        toTheRight = parts.count > 1 || role.dropFirst().hasPrefix("C") ? sign : 2 * sign
    }
}
