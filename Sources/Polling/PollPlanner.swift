import Core
import FoundationEssentials
import Updates

/// The decisions of polling, with no clock and no network: what to ask now, and the update that a result makes.
struct PollPlanner {
    /// What to do now.
    struct Plan {
        var started: [(query: Query, earlier: EarlierReplies)] = []
        /// Articles under way that nobody wants any longer.
        var abandoned: [DataKey] = []
        /// When the next query will be due, if that is known.
        var next: TimeInterval?
    }

    /// How many are fetched or read at once. A hub wants forty, and each can be 8 MB.
    private static let mostArticles = 2
    /// The longest wait for the next poll while a step back is in doubt. A result would otherwise wait for hours.
    private static let confirmationInterval: TimeInterval = 30

    private let sources: Poller.Sources
    private let kinds: Set<DataKind>
    private let fixedSpan: Range<Date>?
    private var context: PollContext
    private var schedule = RetrySchedule()
    private var lastReading: ClockReading?

    init(_ sources: Poller.Sources, kinds: Set<DataKind>, span: Range<Date>?) {
        self.sources = sources
        self.kinds = kinds
        fixedSpan = span
        context = PollContext(now: .distantPast, span: Date.distantPast..<Date.distantPast)
        context.wantsClosedOdds = span != nil
        context.kinds = kinds
    }

    var demand: Demand {
        get { context.demand }
        set { context.demand = newValue.withoutClub }
    }

    /// Marks the queries that are due as started.
    mutating func startDue(at now: ClockReading) -> Plan {
        guard !demand.isAsleep else { return Plan() }
        // What failed under the old time, a certificate above all, may work under the new.
        if let lastReading, now.hasJumped(since: lastReading) { schedule.makeAllDue() }
        lastReading = now
        let queries = queries(at: now)
        let wanted = Set(queries.map(\.key))
        for key in schedule.forget(allBut: wanted, at: now.uptime) { context.forget(key) }

        var plan = Plan()
        let articles = schedule.underWay.filter { $0.kind == .article }
        plan.abandoned = articles.filter { !wanted.contains($0) }
        for key in plan.abandoned { schedule.abandon(key) }
        var articleCount = articles.count - plan.abandoned.count
        for query in queries {
            let isArticle = query.key.kind == .article
            if isArticle, articleCount >= Self.mostArticles { continue }
            guard var due = schedule.dueTime(of: query) else { continue }
            if due <= now.uptime {
                let requests = schedule.requestCount(of: query, at: now.uptime)
                switch sources.quotas.verdict(on: query, sending: requests, at: now) {
                case .go:
                    sources.quotas.count(query, sending: requests, at: now)
                    plan.started.append((query, schedule.begin(query, at: now.uptime)))
                    if isArticle { articleCount += 1 }
                    continue
                case .refuse:
                    plan.started.append((query.refused, schedule.begin(query, at: now.uptime)))
                    continue
                case .wait(let seconds):
                    due = now.uptime + seconds
                }
            }
            plan.next = min(due, plan.next ?? due)
        }
        return plan
    }

    /// Marks the queries that have never been made as started. Each comes with the seconds that it must wait first.
    mutating func startNew(at now: ClockReading) -> [(query: Query, wait: TimeInterval)] {
        queries(at: now).filter { !schedule.hasAsked($0) }.map { query in
            _ = schedule.begin(query, at: now.uptime)
            let verdict = sources.quotas.verdict(on: query, sending: query.requests.count, at: now)
            guard verdict != .refuse else { return (query.refused, 0) }
            let wait = if case .wait(let seconds) = verdict { seconds } else { 0.0 }
            sources.quotas.count(query, sending: query.requests.count, at: now + wait)
            return (query, wait)
        }
    }

    mutating func record(_ result: QueryResult, to query: Query, at now: ClockReading, jitter: Double) -> Update {
        let content = result.parsed.content
        schedule.end(query.key, with: result, at: now.uptime, jitter: jitter)
        sources.quotas.record(result, to: query, at: now)
        context.record(content, for: query.key)
        if content.fault == nil { context.filters[query.key] = query.filter }

        // The reply may have changed how often its own query is due.
        let ofKind = queries(at: now).filter { $0.key.kind == query.key.kind }
        let interval = ofKind.first { $0.key == query.key }?.interval ?? query.interval
        schedule.promise(interval, for: query.key)
        var update = Update(query.key, provider: query.provider, date: now.date, interval: interval, content: content)
        update.span = query.span
        update.keyCount = ofKind.count
        update.isFromLocalSource = result.isFromLocalSource
        update.skippedRows = result.parsed.skippedRows
        update.leagues = query.leagues
        update.credit = query.credit
        update.isDemo = sources.isDemo
        return update
    }

    private mutating func queries(at now: ClockReading) -> [Query] {
        context.now = now.date
        context.span = fixedSpan ?? sources.calendar.spanOfInterest(at: now.date)
        // With the clock not set, today's scores would be empty, and would replace the last real ones.
        let kinds =
            now.isClockSet || sources.isDemo ? kinds : kinds.intersection([.news, .article, .leagues, .weather])
        let queries = sources.providers.flatMap { self.queries(of: $0, at: now) }.filter { kinds.contains($0.key.kind) }
        return queries.uniqued(by: \.key).map { query in
            var query = query
            if context.pollsToConfirm[query.key] != nil {
                query.interval = min(query.interval, max(Self.confirmationInterval, query.shortestInterval))
                // A reply that is read again confirms nothing.
                query.requestIntervals = query.requestIntervals.mapValues { _ in 0 }
            }
            return query
        }
    }

    private func queries(of provider: any Provider, at now: ClockReading) -> [Query] {
        var context = context
        context.quota = provider.plan.map { sources.quotas.counter.quota(of: $0, at: now) }
        return provider.queries(in: context).map { query in
            var query = query
            query.plan = provider.plan
            query.credit = provider.credit
            return query
        }
    }
}
