import Betting
import Core
import FoundationEssentials
import Polling
import Sport
import Updates

/// A provider that gives a league's season in one request, from which its fixtures, its teams and a slip's legs all come.
protocol SeasonProvider: Provider {
    static var name: String { get }
    static var leagueCodes: LeagueCodes { get }

    func catalogue(in context: PollContext) -> Query
    /// The day's scores and prices, for leagues that it has codes for.
    func today(of leagues: [String], in context: PollContext) -> [Query]
    /// The matches of the season that `span` is in, or with none of the present season. It may hold more than `span`.
    func season(_ code: String, of league: League, at span: Range<Date>?, as key: DataKey, in context: PollContext)
        -> Query
    func table(_ code: String, of league: League, in context: PollContext) -> Query
    /// Nil where the lists say all that there is.
    func details(of id: MatchID, in context: PollContext) -> Query?
    /// What a request that is not for the day's scores must leave of the quota.
    func quotaToLeave(in context: PollContext) -> Int

    /// The chosen leagues; nil while they are not known.
    func chosen(in context: PollContext) -> [String]?
    /// The matches around some legs' day.
    func legMatches(_ code: String, of league: League, on day: Day, in context: PollContext) -> Query
}

extension SeasonProvider {
    /// The wall keeps only the fixtures within this long of the present, and a cup's knockout rounds.
    private static var nearby: TimeInterval { 60 * .day }

    func queries(in context: PollContext) -> [Query] {
        let demand = context.demand
        var others = demand.leagues.flatMap { tableAndFixtures(of: $0, in: context) }
        others += demand.teams.compactMap { teams(of: $0, in: context) }
        others += demand.allMatches.compactMap { details(of: $0, in: context) } + legQueries(in: context)
        others += demand.seasonRange.map { [months($0, in: context)] } ?? []
        let quotaToLeave = quotaToLeave(in: context)
        return [catalogue(in: context)]
            + (scores(in: context) + others).map { query in
                var query = query
                if query.key.kind != .matches { query.quotaToLeave = quotaToLeave }
                return query
            }
    }

    func quotaToLeave(in context: PollContext) -> Int { 0 }

    func legMatches(_ code: String, of league: League, on day: Day, in context: PollContext) -> Query {
        let span = day.utcMidnight - 3 * .day..<day.utcMidnight + 4 * .day
        return season(code, of: league, at: span, as: .legMatches(league: league.id, day: day.description), in: context)
            .keeping { span.contains($0.kickoff) }
    }

    private func scores(in context: PollContext) -> [Query] {
        guard let wanted = context.demand.scoreLeagues ?? chosen(in: context), context.demand.scoreLeagues != [] else {
            return []
        }
        let carried = wanted.filter { Self.leagueCodes.code(of: $0) != nil || context.catalogue?[$0] != nil }
            .filter { context.catalogue?.carries($0) ?? true }
        guard carried.isEmpty else { return today(of: carried, in: context) }
        let miss = context.catalogue?.misses.first.map(Fault.init)
        return [Query(.matches(), of: Self.name, answer: .failed(context.faults[.leagues] ?? miss ?? .notInPlan))]
    }

    /// A league that only the provider's own list has goes by its id.
    func code(of league: String, in context: PollContext) -> String? {
        Self.leagueCodes.code(of: league) ?? context.catalogue?[league]?.id.uppercased()
    }

    /// A league that it does not have is a fault, so that nothing waits for it.
    private func query(_ key: DataKey, of id: String, in context: PollContext, make: (String, League) -> Query) -> Query
    {
        guard let code = code(of: id, in: context) else {
            return Query(key, of: Self.name, answer: .failed(.notInPlan))
        }
        return make(code, context.catalogue?[id] ?? CommonLeague.league(id) ?? League(id: id, name: id))
    }

    private func tableAndFixtures(of id: String, in context: PollContext) -> [Query] {
        let key = DataKey.fixtures(league: id)
        let today = Day(utc: context.now).utcMidnight
        let fixtures = query(key, of: id, in: context) { code, league in
            var query = season(code, of: league, at: nil, as: key, in: context).map { content in
                let season = content.matches.pairingLegs
                // Out of season, the nearest matches are still its results or its fixtures.
                let distance = season.map { abs($0.kickoff.timeIntervalSince(today)) }.min() ?? 0
                let kept = season.filter {
                    $0.round?.isKnockout == true || abs($0.kickoff.timeIntervalSince(today)) <= distance + Self.nearby
                }
                return .matches(kept.map(\.inBrief))
            }
            query.interval = context.fixturesInterval(for: key, usually: query.interval)
            query.filter.insert(today.iso8601)
            return query
        }
        return [query(.table(league: id), of: id, in: context) { table($0, of: $1, in: context) }, fixtures]
    }

    /// Nil while it waits for the fixtures, which save a request.
    private func teams(of id: String, in context: PollContext) -> Query? {
        let key = DataKey.teams(league: id)
        let fixtures = DataKey.fixtures(league: id)
        guard context.kinds.contains(.fixtures), context.demand.leagues.contains(id) else {
            return query(key, of: id, in: context) {
                var query = season($0, of: $1, at: nil, as: key, in: context).map { .teams($0.matches.teams) }
                query.interval = .day
                return query
            }
        }
        let answer =
            context.known[fixtures].map { Update.Content.teams($0.teams) }
            ?? context.faults[fixtures].map { .failed($0) }
        return answer.map { Query(key, of: Self.name, answer: $0) }
    }

    private func months(_ range: Demand.SeasonRange, in context: PollContext) -> Query {
        let key = DataKey.season(league: range.league, month: range.months.lowerBound.description)
        let span = range.months.lowerBound.firstDay.utcMidnight..<range.months.upperBound.firstDay.utcMidnight
        var query = query(key, of: range.league, in: context) {
            season($0, of: $1, at: span, as: key, in: context).keeping { span.contains($0.kickoff) }
        }
        query.span = span
        return query
    }

    /// One query for each league's day. A match that is not there is asked for by its id.
    private func legQueries(in context: PollContext) -> [Query] {
        let byLeague = Dictionary(grouping: context.legsOnOtherDays) { CommonLeague.id(of: $0.league) ?? $0.league.id }
        return byLeague.flatMap { id, legs -> [Query] in
            guard let code = code(of: id, in: context) else { return [] }
            let league = CommonLeague.league(id) ?? legs[0].league
            return Dictionary(grouping: legs) { Day(utc: $0.kickoff) }.flatMap { day, legs in
                var list = legMatches(code, of: league, on: day, in: context)
                list.interval = context.followUpInterval(for: legs)
                let listed = context.known[list.key] ?? (context.faults[list.key] == .notInPlan ? [] : nil)
                let moved = legs.filter { leg in listed.map(leg.isListed) == false }
                return [list] + moved.compactMap { details(of: $0.match, in: context) }
            }
        }
    }
}

extension Query {
    /// The same query for a list, which keeps only some of its matches and none of their details.
    func keeping(_ isWanted: @escaping @Sendable (Match) -> Bool) -> Query {
        map { .matches($0.matches.pairingLegs.filter(isWanted).map(\.inBrief)) }
    }
}

extension [Match] {
    fileprivate var teams: [Team] {
        filter(\.hasBothTeams).flatMap { [$0.teams.home, $0.teams.away] }.uniqued { [$0.id, $0.name] }
            .sorted { $0.name < $1.name }
    }

    /// The same list with newer versions of some of its matches.
    func updated(from newer: [Match]) -> [Match] {
        let byID = Dictionary(newer.map { ($0.id, $0) }) { first, _ in first }
        return (map { byID[$0.id] ?? $0 } + newer).uniqued(by: \.id)
    }
}

extension Date {
    /// The year in which the European season of this date began.
    var seasonYear: Int { Month(of: Day(utc: self)).advanced(by: -6).firstDay.year }
}

extension Range<Date> {
    var middle: Date { lowerBound + upperBound.timeIntervalSince(lowerBound) / 2 }
}
