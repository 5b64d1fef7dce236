import Core
import FoundationEssentials
import Ingest
import Networking
import Providers
import Settings
import Sport
import TestSupport
import Updates

@testable import Polling

/// The providers that some settings choose, their pollers, the failover and an `Ingest`, on a fake clock.
struct TestProviders {
    private static let hosts = ["espn", "footballdata", "apisports", "openligadb", "oddsapi"]

    var services: InventedServices
    var demand = Demand()
    /// What each reply says of the quota.
    var headers: (Request, _ asked: [(time: Date, request: Request)]) -> [String: String] = { _, _ in [:] }
    /// How long the clock may run on with nothing due.
    var longestStep: TimeInterval = 30
    private(set) var now: ClockReading
    private(set) var failover: Failover?
    private(set) var requests: [(time: Date, request: Request)] = []
    private(set) var alerts: [MatchEvent] = []
    /// The first match, each time that it changes.
    private(set) var history: [Match] = []
    private(set) var stored: [DataKey: Update] = [:]
    private var settings: Settings
    private var planners: [PollPlanner] = []
    private var ingest: Ingest

    init(
        _ overrides: [String], _ fixtures: [InventedServices.Fixture], from start: String,
        store: QuotaCounter.Store? = nil
    ) throws {
        let addresses =
            Self.hosts.map { "\($0).url=https://\($0)" }
            + ["footballdata", "apisports", "oddsapi"].map { "\($0).key=k" }
        settings = try Settings(overrides: ["venue.timezone=UTC", "scores.leagues=ger.1"] + addresses + overrides)
        services = InventedServices(fixtures: fixtures)
        now = ClockReading(date: at(start))
        ingest = Ingest(options: Ingest.Options(settings, for: .wall))
        restart(store: store)
    }

    var data: MatchData { ingest.data }
    var match: Match? { data.todaysMatches(at: now).first }
    var source: String? { match.flatMap { data.provider(of: $0.id) } }
    var scores: [String] {
        history.compactMap(\.score).map { "\($0.home)-\($0.away)" }.reduce(into: []) {
            if $0.last != $1 { $0.append($1) }
        }
    }
    var quotes: [String] {
        data.odds(on: match, at: now).quotes.map {
            "\($0.prices[.home]?.description ?? "")\($0.isInPlay ? " in play" : "")"
        }
    }

    func count(_ host: String, _ part: String = "/") -> Int {
        requests.count { $0.request.host == host && $0.request.url.contains(part) }
    }

    mutating func set(_ name: String, to text: String) throws {
        settings = try settings.trying(text, for: name)
        restart()
    }

    /// Only what was stored is kept.
    mutating func restart(store: QuotaCounter.Store? = nil) {
        let choice = ProviderChoice(settings)
        let quotas = QuotaGate(QuotaCounter(store: store))
        failover = choice.list.map { Failover($0.failover) }
        failover?.restore(Array(stored.values), at: now)
        let members = choice.list?.providers ?? [(choice.providers[0], Set(DataKind.allCases))]
        planners = members.map { provider, kinds in
            let unused = Transport { _ in .failure(.unreachable) }
            var sources = Poller.Sources(
                providers: [provider], transport: unused, calendar: settings.calendar, time: .system())
            sources.quotas = quotas
            return PollPlanner(sources, kinds: kinds, span: nil)
        }
        ingest = Ingest(options: Ingest.Options(settings, for: .wall))
        ingest.restore(Array(stored.values))
    }

    mutating func run(until time: String) throws { try run(for: at(time).timeIntervalSince(now.date)) }

    mutating func run(for seconds: TimeInterval) throws {
        let end = now.uptime + seconds
        while now.uptime < end {
            failover?.demand = demand
            take(failover?.advance(at: now) ?? [])
            var next = min(end, now.uptime + longestStep, failover?.nextDeadline ?? .infinity)
            for index in planners.indices { next = min(next, try poll(index)) }
            now = now + max(0, next - now.uptime)
        }
    }

    /// Returns when there is more to do.
    private mutating func poll(_ index: Int) throws -> TimeInterval {
        guard let demand = failover.map({ $0.demands[index] }) ?? demand else { return .infinity }
        planners[index].demand = demand
        let plan = planners[index].startDue(at: now)
        for (query, earlier) in plan.started {
            guard let result = try result(of: query, after: earlier) else { continue }
            let update = planners[index].record(result, to: query, at: now, jitter: 1)
            failover?.receive(update, from: index, at: now)
            take(failover?.advance(at: now) ?? [update])
        }
        return plan.started.isEmpty ? plan.next ?? .infinity : now.uptime
    }

    private mutating func result(of query: Query, after earlier: EarlierReplies) throws -> QueryResult? {
        if case .given(let content) = query.origin { return QueryResult(content) }
        var replies: [Reply] = []
        for request in query.requests {
            if let reply = earlier.reusable[request] {
                replies.append(reply)
                continue
            }
            requests.append((now.date, request))
            guard var reply = try services.answer(request, at: now.date) else { return nil }
            reply.headers = headers(request, requests)
            replies.append(reply)
        }
        return QueryResult(to: query, replies: replies, last: earlier.validator)
    }

    private mutating func take(_ updates: [Update]) {
        for update in updates { ingest.receive(update, at: now) }
        guard let output = ingest.advance(at: now) else { return }
        alerts += output.alerts.map(\.event)
        for update in output.toStore where update.content != .unchanged {
            stored[update.key] = update.content.isData ? update : nil
        }
        if let match = data.matches.first, match != history.last { history.append(match) }
    }
}
