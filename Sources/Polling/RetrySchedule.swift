import Core
import FoundationEssentials
import Networking
import Updates

/// When each key is next asked for. Times are on the steady clock.
struct RetrySchedule {
    private enum State {
        case awaited
        case answered(CacheValidator?)
        case failed(retryAt: TimeInterval)
    }

    private struct Entry {
        let query: Query
        let askedAt: TimeInterval
        var state: State = .awaited
        var failures: Int
        /// The interval that its last update gave, by which that is judged stale.
        var promisedInterval: TimeInterval = .infinity
        var replies: [Request: (reply: Reply, askedAt: TimeInterval)]
    }

    private static let longestPause: TimeInterval = 6 * .hour
    private static let longestPauseInScores: TimeInterval = 15 * .minute

    private var entries: [DataKey: Entry] = [:]
    /// A provider that sends Retry-After means all of its keys. An article's site speaks only for that page.
    private var quietUntil: [String: TimeInterval] = [:]

    /// Whether its key has been asked for, and for all of its leagues.
    func hasAsked(_ query: Query) -> Bool {
        entries[query.key].map { Set($0.query.leagues ?? []).isSuperset(of: query.leagues ?? []) } ?? false
    }

    /// How many of its requests would be sent, and not answered by an earlier reply.
    func requestCount(of query: Query, at time: TimeInterval) -> Int {
        query.requests.count - keptReplies(for: query, at: time).count
    }

    /// The keys whose replies are awaited.
    var underWay: [DataKey] { entries.compactMap { if case .awaited = $0.value.state { $0.key } else { nil } } }

    /// When the query should be sent; nil while a request for its key is under way.
    func dueTime(of query: Query) -> TimeInterval? {
        let quiet = quietUntil[query.provider] ?? -.infinity
        guard let entry = entries[query.key] else { return quiet }
        // A league that has just been added must not wait for the others' pace.
        let pause = hasAsked(query) ? min(entry.query.shortestInterval, entry.promisedInterval) : 0
        let earliest = max(quiet, entry.askedAt + pause)
        switch entry.state {
        case .awaited: return nil
        case .answered:
            let interval = min(query.interval, entry.promisedInterval)
            let isSame =
                query.variesRequests ? entry.query.filter == query.filter : entry.query.isSameRequest(as: query)
            return isSame ? max(earliest, entry.askedAt + interval) : earliest
        case .failed(let retryAt): return max(earliest, retryAt)
        }
    }

    func isDue(_ query: Query, at time: TimeInterval) -> Bool { dueTime(of: query).map { $0 <= time } ?? false }

    /// Marks the query as sent.
    mutating func begin(_ query: Query, at time: TimeInterval) -> EarlierReplies {
        let last = entries[query.key]
        let kept = keptReplies(for: query, at: time)
        entries[query.key] = Entry(query: query, askedAt: time, failures: last?.failures ?? 0, replies: kept)
        var earlier = EarlierReplies(reusable: kept.mapValues(\.reply))
        if let last, last.query.isSameRequest(as: query), !query.isReadEachTime,
            case .answered(let validator) = last.state
        {
            earlier.validator = validator
        }
        return earlier
    }

    /// `jitter`, from 0 to 1, spreads out the retries of kiosks that all lost the provider at once.
    mutating func end(_ key: DataKey, with result: QueryResult, at time: TimeInterval, jitter: Double) {
        guard var entry = entries[key] else { return }
        if let fault = result.parsed.content.fault {
            entry.state = .failed(retryAt: time + Self.backOff(for: entry, after: fault) * (1 + jitter / 4))
            entry.failures += 1
        } else {
            entry.state = .answered(result.validator)
            entry.failures = 0
            entry.replies.merge(result.replies.mapValues { ($0, entry.askedAt) }) { reused, _ in reused }
        }
        if let wait = result.retryAfter, key.kind != .article {
            quietUntil[entry.query.provider] = time + min(wait, Self.longestPause)
        }
        entries[key] = entry
    }

    mutating func promise(_ interval: TimeInterval, for key: DataKey) { entries[key]?.promisedInterval = interval }

    /// Forgets a query whose reply will not be waited for.
    mutating func abandon(_ key: DataKey) { entries[key] = nil }

    mutating func makeAllDue() {
        entries = entries.filter { if case .awaited = $0.value.state { true } else { false } }
    }

    /// Forgets the keys that are no longer asked for and would be due anyway, and returns them.
    mutating func forget(allBut current: Set<DataKey>, at time: TimeInterval) -> [DataKey] {
        quietUntil = quietUntil.filter { $0.value > time }
        let lapsed = entries.filter { !current.contains($0.key) && isDue($0.value.query, at: time) }
            .keys
        for key in lapsed { entries[key] = nil }
        return Array(lapsed)
    }

    private func keptReplies(for query: Query, at time: TimeInterval) -> [Request: (
        reply: Reply, askedAt: TimeInterval
    )] {
        entries[query.key]?.replies.filter { time - $1.askedAt < query.requestIntervals[$0] ?? 0 } ?? [:]
    }

    /// Starts at the interval or 30 s, whichever is shorter, and doubles up to eight times that.
    private static func backOff(for entry: Entry, after fault: Fault) -> TimeInterval {
        guard fault != .tooLarge else {
            // Each try costs a whole download, so even the first pause is longer than usual.
            let pause = max(entry.query.interval, 30) * TimeInterval(2 << min(entry.failures, 10))
            let longest = entry.query.key.kind == .matches ? longestPauseInScores : longestPause
            return min(pause, max(longest, entry.query.interval))
        }
        let doubling = min(entry.query.interval, 30) * TimeInterval(1 << min(entry.failures, 3))
        let usedAllowance = entry.query.isRationed && !fault.isBeforeProvider
        return usedAllowance || fault.isPersistent ? max(doubling, min(entry.query.interval, .hour)) : doubling
    }
}

extension Fault {
    /// Whether asking again soon is bound to fail in the same way.
    fileprivate var isPersistent: Bool {
        switch self {
        case .notInPlan, .rateLimited, .unknownLeague, .httpError(status: 400...404), .webPage(status: 400...404): true
        case .pageGone, .paywalled, .noArticle, .forbiddenLink, .keyMissing: true
        default: false
        }
    }
}
