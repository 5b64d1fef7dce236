import Betting
import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// ESPN's unofficial site API. It has no published limit, so each league's day is requested only as often as it can
/// change.
package struct ESPN: Provider {
    package static let name: String = "ESPN"

    private let url: String
    private let catalogue: LeagueCatalogue
    private let refresh: TimeInterval
    /// ESPN's days and months are those of the US east coast.
    let eastern = VenueCalendar(zone: Zone(named: "America/New_York"), dayEnds: TimeOfDay(hour: 0))

    package init(url: String, catalogue: LeagueCatalogue, refresh: TimeInterval) {
        self.url = url
        self.catalogue = catalogue
        self.refresh = refresh
    }

    package func queries(in context: PollContext) -> [Query] {
        // A range of dates is refused, so each day that the venue's touches is a request of its own.
        let days = sequence(first: eastern.day(at: context.span.lowerBound)) { $0.adding(days: 1) }
            .prefix { eastern.span(of: $0).lowerBound < context.span.upperBound }
        var queries = [Query(.leagues, of: Self.name, answer: .leagues(catalogue))]
        queries += (context.demand.scoreLeagues ?? catalogue.chosen).flatMap { league in
            days.map { scoreboard(of: league, on: $0, in: context) }
        }
        queries += context.demand.leagues.flatMap { [table(of: $0, in: context)] + fixtures(of: $0, in: context) }
        queries += context.demand.allMatches.flatMap { summaries(of: $0, in: context) }
        queries += context.demand.teams.map { teams(of: $0, in: context) } + legQueries(in: context)
        return queries + (context.demand.seasonRange.map { season($0, in: context) } ?? [])
    }

    private func scoreboard(of league: String, on day: Day, in context: PollContext) -> Query {
        let key = DataKey.matches(league: league, day: Self.spelling(of: day))
        let span = eastern.span(of: day)
        let interval = pollInterval(of: context.known[key], on: span, in: context)
        let carriedOver =
            listsTournaments(league) && span.contains(context.now) ? Set((context.known[key] ?? []).map(\.id)) : nil
        var query = scoreboardQuery(
            key, selecting: ContestSelection(starts: span, carriedOver: carriedOver), every: interval
        ) { $0 }
        query.span = span
        return query
    }

    private func pollInterval(of known: [Match]?, on day: Range<Date>, in context: PollContext) -> TimeInterval {
        // Slower with more leagues, so that a day with no football stays under 300 requests however many there are.
        let idle = TimeInterval(max(4, catalogue.chosen.count)) * 15 * .minute
        guard let known else { return min(idle, refresh * 20) }
        return context.scoresInterval(for: known, refresh: refresh, idle: idle)
            ?? (day.contains(context.now) ? idle : 3 * idle)
    }

    static func spelling(of day: Day) -> String { day.description.filter(\.isNumber) }

    /// The scoreboards for slip legs on other days. A match that has moved from its day is requested by its id.
    private func legQueries(in context: PollContext) -> [Query] {
        func key(_ leg: Leg) -> DataKey {
            .legMatches(league: leg.league.id, day: Self.spelling(of: eastern.day(at: leg.kickoff)))
        }
        let legs = context.legsOnOtherDays.compactMap { leg in
            leg.league.id.contains(".") || !leg.league.isFootball
                ? leg : CommonLeague.id(of: leg.league).map { leg.renumbered(leg.match, in: league($0)) }
        }
        return Dictionary(grouping: legs, by: key).flatMap { key, legs in
            let moved = legs.filter { leg in
                context.known[key].map(leg.isListed) == false && !listsTournaments(leg.league.id)
            }
            return [
                scoreboardQuery(
                    key, of: legs[0].league.id, selecting: ContestSelection(starts: Self.nearby(legs[0].kickoff)),
                    every: context.followUpInterval(for: legs), keeping: \.inBrief)
            ]
                + moved.map { summary(of: $0.match, in: $0.league.id, every: context.followUpInterval(for: [$0])) }
        }
    }

    func scoreboardQuery(
        _ key: DataKey, of id: String? = nil, dates: String? = nil, selecting selection: ContestSelection? = nil,
        every interval: TimeInterval,
        keeping trim: @escaping @Sendable (Match) -> Match
    ) -> Query {
        let league = league(id ?? key.part)
        // Without a limit the list stops at 100, and one of 600 or more is ignored.
        let request = Self.request(
            url, league.id, "scoreboard", query: [("dates", dates ?? key.period), ("limit", "500")])
        let selection = listsTournaments(league.id) ? selection : nil
        return Query(key, of: Self.name, request, every: interval) { [catalogue] reply in
            if reply.status == 400, catalogue[league.id] == nil {
                throw Fault.unknownLeague(league.id, suggestions: catalogue.closest(to: league.id).prefix(3).map(\.id))
            }
            return try Self.scoreboard(in: reply, league: league, selecting: selection, keeping: trim)
        }
    }

    /// A match that no scoreboard lists is looked for in each of the chosen leagues.
    private func summaries(of id: MatchID, in context: PollContext) -> [Query] {
        let match = context.match(id)?.match
        let interval = summaryInterval(for: match, at: context.now)
        return (match.map { [$0.league.id] } ?? catalogue.chosen).filter { !listsTournaments($0) }.map { league in
            var query = summary(of: id, in: league, every: interval)
            // A summary from before the whistle is stale after it.
            query.filter = match?.status.isFinished == true ? ["finished"] : []
            return query
        }
    }

    private func summaryInterval(for match: Match?, at now: Date) -> TimeInterval {
        if match?.status == .shootout { return refresh }
        if match?.isUnderWay(at: now) == true { return max(refresh, .minute) }
        guard let match, match.status == .scheduled else { return 6 * .hour }
        return match.kickoff < now + 75 * .minute ? 5 * .minute : 30 * .minute
    }

    private func summary(of id: MatchID, in leagueID: String, every interval: TimeInterval) -> Query {
        let league = league(leagueID)
        let request = Self.request(url, leagueID, "summary", query: [("event", id.rawValue)])
        return Query(.details(id, league: leagueID), of: Self.name, request, every: interval) {
            try Self.summary(in: $0, league: league)
        }
    }

    private func table(of id: String, in context: PollContext) -> Query {
        let league = league(id)
        if listsTournaments(id) {
            return Query(.table(league: id), of: Self.name, answer: .table(LeagueTable(league: league, groups: [])))
        }
        // Under the site path, standings are an empty stub.
        let season = Self.sport(ofLeague: id)?.season(ofTable: id, on: eastern.day(at: context.now))
        let request = Request(
            base: url, path: "apis/v2/sports/\(Self.path(of: id))/standings",
            query: season.map { [("season", "\($0)")] } ?? [])
        return Query(.table(league: id), of: Self.name, request, every: context.tableInterval(for: id)) {
            try Self.standings(in: $0, league: league)
        }
    }

    private func teams(of id: String, in context: PollContext) -> Query {
        let key = DataKey.teams(league: id)
        guard !listsTournaments(id) else {
            let query = currentTournaments(key, starting: .distantPast..<Date.distantFuture, every: .day, in: context)
            return query.map { board in
                let players = board.matches.flatMap { [$0.teams.home, $0.teams.away] }
                return .teams(players.filter { $0.isPlaceholder != true }.uniqued(by: \.name))
            }
        }
        let league = league(id)
        // Without a limit, a college league's list stops at 50.
        let request = Self.request(url, id, "teams", query: league.isFootball ? [] : [("limit", "1000")])
        return Query(key, of: Self.name, request, every: .day) { try Self.teams(in: $0, league: league) }
    }

    func league(_ id: String) -> League { League(id: id, name: catalogue[id]?.name ?? id) }

    static func request(_ url: String, _ league: String, _ resource: String, query: [(String, String)] = []) -> Request
    {
        Request(base: url, path: "apis/site/v2/sports/\(path(of: league))/\(resource)", query: query)
    }

    private static func path(of league: String) -> String {
        let levels =
            Sports.otherSport(ofLeague: league) == nil
            ? [Sports.football.leaguePrefix, league] : league.split(separator: "/", maxSplits: 1).map(String.init)
        return levels.map(\.percentEncoded).joined(separator: "/")
    }

    static func rootObject(of reply: Reply) throws(Fault) -> JSONObject {
        guard case .object(let root) = try reply.json() else { throw .unreadable }
        if let fault = reply.statusFault { throw fault }
        return root
    }
}
