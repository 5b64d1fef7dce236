import Betting
import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// apifootball.com.
///
/// It is asked only for the chosen leagues and their matches, unless `scores.leagues` is empty and the whole plan is shown.
package struct APIFootball: Provider {
    typealias Parameters = [(String, String)]

    package static let name: String = "apifootball"

    private let url: String
    private let apiKey: String
    /// League ids or names; empty for all in the plan.
    private let choices: [String]
    let refresh: TimeInterval
    /// Nil where calls cost nothing.
    var allowance: Allowance?
    /// Whether one call for each action brings every league.
    var asksForWholePlan: Bool
    /// Whether prices go on moving after kick-off. Only the demo's do, and the format has no way to say so.
    var hasLivePrices = false

    /// With `isRefreshSet`, the owner has chosen `refresh`, and the scores keep to it whatever that costs.
    package init(url: String, apiKey: String, leagues: [String], refresh: TimeInterval, isRefreshSet: Bool = false) {
        self.url = url
        self.apiKey = apiKey
        choices = leagues
        self.refresh = refresh
        asksForWholePlan = leagues.isEmpty
        allowance = Allowance(chosenRefresh: isRefreshSet ? refresh : nil, leagueCount: leagues.count)
    }

    package func queries(in context: PollContext) -> [Query] {
        let listing = query(.leagues, "get_leagues", [], every: .day) {
            Self.catalogue(in: $0, choosing: choices)
        }
        let teams = context.demand.teams.map {
            query(.teams(league: $0), "get_teams", [("league_id", $0)], every: .day) { Self.teams(in: $0) }
        }
        var queries = [listing] + teams + today(in: context)
        queries += context.demand.leagues.flatMap { league($0, in: context) }
        queries += context.demand.allMatches.flatMap { details(of: $0, in: context) }
        queries += legQueries(in: context)
        return (allowance?.paced(queries) ?? queries) + [context.demand.seasonRange.map(season)].compactMap { $0 }
    }

    private func today(in context: PollContext) -> [Query] {
        // Ids can be used at once; names must wait for the list of leagues.
        let chosen = choices.allSatisfy(Self.isID) ? choices : context.catalogue?.chosen
        guard let wanted = context.demand.scoreLeagues ?? chosen, context.demand.scoreLeagues != [] else { return [] }
        let leagues = wanted.filter(Self.isID)
        if leagues.isEmpty, !wanted.isEmpty {
            return [Query(.matches(), of: Self.name, answer: .failed(context.faults[.leagues] ?? .notInPlan))]
        }
        if leagues.isEmpty, let miss = context.catalogue?.misses.first {
            return [Query(.matches(), of: Self.name, answer: .failed(Fault(miss)))]
        }
        let known = context.known[.matches()]?.map { $0.withStaleStatusCleared(at: context.now) }
        let scores = scoresQuery(for: leagues.uniqued(), known: known, in: context)
        guard let known else { return [scores] }
        return [scores] + predictions(for: known, about: .predictions()) + odds(for: known, about: .odds(), in: context)
    }

    /// One query for all the leagues, each of which is asked for at its own pace.
    private func scoresQuery(for leagues: [String], known: [Match]?, in context: PollContext) -> Query {
        let span = context.span
        let filters = asksForWholePlan ? [[]] : leagues.map { [("league_id", $0)] }
        var query = query(
            .matches(), "get_events", each: filters.map { Self.days(span) + $0 },
            every: pollInterval(of: known, at: context.now)
        ) {
            try Self.matches(in: $0, leagues: leagues) { span.contains($0.kickoff) }
        }
        query.filter = Set(leagues + [span.lowerBound.iso8601])
        query.leagues = leagues.isEmpty ? nil : leagues
        guard filters.count > 1 else { return query }

        let byLeague = known.map { Dictionary(grouping: $0, by: \.league.id) }
        for (league, request) in zip(leagues, query.requests) {
            let matches = byLeague.map { $0[league] ?? [] }
            query.requestIntervals[request] = pollInterval(of: matches, at: context.now, oneOf: leagues.count)
        }
        query.interval = query.requestIntervals.values.min() ?? refresh
        return query
    }

    /// Fast until the day's last result can no longer be corrected.
    ///
    /// Where several leagues share the allowance, it goes to those in play.
    private func pollInterval(of known: [Match]?, at now: Date, oneOf leagueCount: Int = 1) -> TimeInterval {
        guard let known else { return refresh }
        let isBusy = known.contains { $0.status.isOpen || (0..<4 * .hour).contains(now.timeIntervalSince($0.kickoff)) }
        guard isBusy else { return min(refresh * 12 * Double(leagueCount), max(refresh, .hour)) }
        let mustShare = leagueCount > 1 && allowance?.chosenRefresh == nil
        return mustShare && !known.contains { $0.isUnderWay(at: now) } ? 10 * .minute : refresh
    }

    private func league(_ id: String, in context: PollContext) -> [Query] {
        let filter = [("league_id", id)]
        let today = Day(utc: context.now).utcMidnight
        let league = context.catalogue?[id] ?? League(id: id, name: id)
        let days: (back: Double, ahead: Double) = context.wantsBracket(of: id) ? (240, 120) : (60, 60)
        return [
            query(.table(league: id), "get_standings", filter, every: context.tableInterval(for: id)) {
                Self.standings(in: $0, league: league)
            },

            query(
                .fixtures(league: id), "get_events",
                Self.days(today - days.back * .day..<today + days.ahead * .day) + filter,
                every: context.fixturesInterval(for: .fixtures(league: id), usually: 6 * .hour)
            ) { try Self.matches(in: $0, leagues: [id]).inBrief },
        ]
    }

    private func season(_ seasonRange: Demand.SeasonRange) -> Query {
        let span =
            seasonRange.months.lowerBound.firstDay.utcMidnight..<seasonRange.months.upperBound.firstDay.utcMidnight
        var query = query(
            .season(league: seasonRange.league, month: seasonRange.months.lowerBound.description), "get_events",
            Self.days(span) + [("league_id", seasonRange.league)], every: .day
        ) { try Self.matches(in: $0, leagues: [seasonRange.league]) { span.contains($0.kickoff) }.inBrief }
        query.span = span
        return query
    }

    /// The day's own matches come in full already; any other is requested by its id.
    private func details(of id: MatchID, in context: PollContext) -> [Query] {
        let found = context.match(id)
        guard found?.kind != .matches else { return [] }
        let interval = found?.match.isUnderWay(at: context.now) == true ? max(refresh, 2 * .minute) : .hour
        let match = query(
            .details(id), "get_events", [("match_id", id.rawValue), ("timezone", "UTC")],
            every: interval
        ) {
            try Self.matches(in: $0) { $0.id == id }
        }
        guard let found else { return [match] }
        return [match] + predictions(for: [found.match], about: .predictions(match: id))
            + odds(for: [found.match].filter(\.status.isOpen), about: .odds(match: id), in: context)
    }

    /// One call for each league's day that has slip legs. A match that moved is requested by its id.
    private func legQueries(in context: PollContext) -> [Query] {
        let legs = context.legsOnOtherDays.compactMap { leg -> Leg? in
            if Self.isID(leg.league.id) { return leg }
            let id = CommonLeague.id(of: leg.league).flatMap { context.catalogue?.listedID(ofCommon: $0) }
            return id.flatMap { context.catalogue?[$0] }.map { leg.renumbered(leg.match, in: $0) }
        }
        let days = Dictionary(grouping: legs) {
            Day(utc: $0.kickoff)
        }
        return days.flatMap { day, legs in
            let key = DataKey.legMatches(day: day.description)
            let ids = Set(legs.map(\.match))
            let dates = Self.days(day.utcMidnight..<day.utcMidnight + .day)
            var scores = query(
                key, "get_events", each: Set(legs.map(\.league.id)).sorted().map { dates + [("league_id", $0)] },
                every: context.followUpInterval(for: legs)
            ) {
                try Self.matches(in: $0) { match in
                    legs.contains { $0.isListed(in: [match]) }
                }
            }
            scores.filter = Set(ids.map(\.rawValue))
            guard let listed = context.known[key] else { return [scores] }
            let priced = context.demand.wantsLegPrices ? listed.filter { $0.status == .scheduled } : []
            let moved = legs.filter { !$0.isListed(in: listed) }.map(\.match)
            return [scores] + odds(for: priced, about: .legOdds(day: day.description), in: context)
                + moved.flatMap { details(of: $0, in: context).prefix(1) }
        }
    }

    private func query(
        _ key: DataKey, _ action: String, _ parameters: Parameters, every interval: TimeInterval,
        read: @escaping @Sendable ([JSONObject]) throws -> ParsedReply
    ) -> Query {
        query(key, action, each: [parameters], every: interval, read: read)
    }

    /// A call for each list of parameters, whose rows are read together.
    func query(
        _ key: DataKey, _ action: String, each calls: [Parameters], every interval: TimeInterval,
        sizeLimit: Int? = nil, read: @escaping @Sendable ([JSONObject]) throws -> ParsedReply
    ) -> Query {
        let requests = calls.map { parameters in
            var request = Request(base: url, query: [("action", action)] + parameters + [("APIkey", apiKey)])
            request.carriesKey = true
            request.sizeLimit = sizeLimit ?? request.sizeLimit
            return request
        }
        var query = Query(key, of: Self.name, allOf: requests, every: interval) { replies in
            let rows = try zip(calls, replies).flatMap { parameters, reply in
                let rows = try Self.rows(of: reply, apiKey: apiKey)
                // Should the filter be ignored, one league's old reply must not speak for another league.
                guard calls.count > 1, let league = parameters.first(where: { $0.0 == "league_id" })?.1 else {
                    return rows
                }
                return rows.filter { $0["league_id"] ?? league == league }
            }
            return try read(rows)
        }
        query.addressSetting = "apifootball.url"
        return query
    }

    /// Times carry no offset, and the server's cache can ignore a change of zone, so it is always UTC.
    static func days(_ span: Range<Date>, zoned: Bool = true) -> Parameters {
        [("from", Day(utc: span.lowerBound).description), ("to", Day(utc: span.upperBound - 1).description)]
            + (zoned ? [("timezone", "UTC")] : [])
    }

    static func isID(_ choice: String) -> Bool { choice.allSatisfy(\.isNumber) }

    /// Errors come as HTTP 200 with an object, and only its message tells an empty day from a wrong key.
    static func rows(of reply: Reply, apiKey: String) throws(Fault) -> [JSONObject] {
        switch try reply.json() {
        case .list(let rows):
            return rows
        case .object(let error):
            guard error["error"] != nil, let message = error.prose("message") else {
                throw reply.statusFault ?? .unreadable
            }
            let text = message.lowercased()
            if text.hasPrefix("authenti") { throw .keyRefused(setting: "apifootball.key") }
            if error["error"] == "1005" { throw .notInPlan }
            if let fault = reply.statusFault, fault != .httpError(status: 404) { throw fault }
            if (text.hasPrefix("no ") && text.contains("found")) || text.contains("not found") { return [] }
            throw .quoting(message, hiding: apiKey)
        }
    }
}

extension ParsedReply {
    fileprivate var inBrief: ParsedReply {
        ParsedReply(content: .matches(content.matches.map(\.inBrief)), skippedRows: skippedRows)
    }
}
