import Core
import FoundationEssentials
import Networking
import Updates

/// A request, how often to repeat it and how to read its reply.
package struct Query: Sendable {
    enum Origin: Equatable {
        case requests([Request])
        /// The result is known without a request.
        case given(Update.Content)
    }

    package let key: DataKey
    let provider: String
    private(set) var origin: Origin
    package var interval: TimeInterval
    /// Requests that may be made less often than the query. In between, their last replies are read again.
    package var requestIntervals: [Request: TimeInterval] = [:]
    private(set) var read: @Sendable ([Reply]) throws -> ParsedReply
    /// The kick-offs that it covers, where it is for one period.
    package var span: Range<Date>?
    /// The setting that holds the address, to name when that is at fault.
    package var addressSetting: String = ""
    /// The ids that `read` keeps. When they change, the same bytes give another result.
    package var filter: Set<String> = []
    /// Whether a failed request that reached the provider uses up a scarce quota.
    package var isRationed: Bool = false
    /// However it changes or fails, it is not asked again sooner than this.
    package var shortestInterval: TimeInterval = 0
    /// Whether other requests under the same `filter` only bring the same data another way, and so wait their turn.
    package var variesRequests: Bool = false
    /// Whether the same reply can mean something else later.
    package var isReadEachTime: Bool = false
    /// The leagues that it asks for, where one key holds the scores of several.
    package var leagues: [String]?
    /// What each request spends of a quota, and how much of the day's share must be left afterwards.
    package var cost: Int = 1
    package var quotaToLeave: Int = 0
    /// These two are its provider's.
    var plan: FreePlan?
    var credit: String?

    package init(
        _ key: DataKey, of provider: String, _ request: Request, every interval: TimeInterval,
        read: @escaping @Sendable (Reply) throws -> ParsedReply
    ) {
        self.init(key, of: provider, allOf: [request], every: interval) { try read($0[0]) }
    }

    /// For data that takes several requests. If one of them fails, the query fails.
    package init(
        _ key: DataKey, of provider: String, allOf requests: [Request], every interval: TimeInterval,
        read: @escaping @Sendable ([Reply]) throws -> ParsedReply
    ) {
        self.key = key
        self.provider = provider
        origin = .requests(requests)
        self.interval = interval
        self.read = read
    }

    package init(_ key: DataKey, of provider: String, answer: Update.Content) {
        self.key = key
        self.provider = provider
        origin = .given(answer)
        interval = .day
        read = { _ in ParsedReply(content: answer) }
    }

    /// Empty when the result is known without one.
    package var requests: [Request] { if case .requests(let requests) = origin { requests } else { [] } }

    package var requestsPerHour: Double {
        requests.map { .hour / max(interval, requestIntervals[$0] ?? 0) }.reduce(0, +)
    }

    /// The same query, with a change made to whatever its replies hold.
    package func map(_ change: @escaping @Sendable (Update.Content) -> Update.Content) -> Query {
        var query = self
        query.read = { [read] replies in
            let parsed = try read(replies)
            return ParsedReply(content: change(parsed.content), skippedRows: parsed.skippedRows)
        }
        return query
    }

    /// The same query, failing with no request.
    var refused: Query {
        var query = self
        query.origin = .given(.failed(.rateLimited))
        return query
    }

    func isSameRequest(as other: Query) -> Bool { origin == other.origin && filter == other.filter }
}

/// What a reply held.
package struct ParsedReply: Sendable {
    package let content: Update.Content
    package var skippedRows: Int

    package init(content: Update.Content, skippedRows: Int = 0) {
        self.content = content
        self.skippedRows = skippedRows
    }
}
