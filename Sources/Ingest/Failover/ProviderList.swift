import Core
import FoundationEssentials
import Updates

/// Runs a `Failover` over a source for each of its providers. To its reader it is one source.
package actor ProviderList: UpdateSource {
    private enum Event {
        case demand(Demand)
        case update(Update, provider: Int)
        case deadline
        case end
    }

    private let providers: [any UpdateSource]
    /// News and articles, which pass straight through.
    private let news: any UpdateSource
    private let clock: AppClock
    private let onChange: @Sendable (Failover) -> Void
    private var failover: Failover

    /// `providers` are in the order of the failover's. `onChange` is called after each step.
    package init(
        _ failover: Failover, providers: [any UpdateSource], news: any UpdateSource, clock: AppClock,
        onChange: @escaping @Sendable (Failover) -> Void
    ) {
        self.failover = failover
        self.providers = providers
        self.news = news
        self.clock = clock
        self.onChange = onChange
    }

    /// Each round of answers may lead to the next provider. Only the last word on each key is given.
    package func fetchOnce(for demand: Demand) async -> [Update] {
        async let stories = news.fetchOnce(for: demand)
        failover.isPolled = false
        failover.demand = demand
        var updates = failover.advance(at: clock.now())
        while case let answers = await Self.fetch(failover.demands, from: providers), !answers.isEmpty {
            for (provider, update) in answers { failover.receive(update, from: provider, at: clock.now()) }
            updates += failover.advance(at: clock.now())
        }
        onChange(failover)
        let latest = updates.filter { $0.content != .unchanged }.reversed().uniqued(by: \.key).reversed()
        return await latest + stories
    }

    package func poll(following demand: AsyncStream<Demand>, deliver: @escaping @Sendable (Update) -> Void) async {
        let (events, inbox) = AsyncStream<Event>.makeStream()
        let forwarding = Task {
            for await latest in demand { inbox.yield(.demand(latest)) }
            inbox.yield(.end)
        }
        var subscriptions: [Int: UpdateSubscription] = [:]
        var stories: UpdateSubscription?
        var timer: Task<Void, Never>?
        defer {
            forwarding.cancel()
            timer?.cancel()
            stories?.stop()
            for subscription in subscriptions.values { subscription.stop() }
        }
        for await event in events {
            switch event {
            case .demand(let latest):
                failover.demand = latest
                stories = stories ?? UpdateSubscription(to: news, for: latest, deliver: deliver)
                stories?.setDemand(latest)
            case .update(let update, let provider): failover.receive(update, from: provider, at: clock.now())
            case .deadline: break
            case .end: return
            }
            let now = clock.now()
            failover.advance(at: now).forEach(deliver)
            onChange(failover)
            for case (let provider, let own?) in failover.demands.enumerated() {
                subscriptions[
                    provider,
                    default: UpdateSubscription(to: providers[provider], for: own) {
                        inbox.yield(.update($0, provider: provider))
                    }
                ].setDemand(own)
            }
            timer?.cancel()
            // Nothing else says that the clock has been set, or that prices in play have grown old.
            let pause = min((failover.nextDeadline ?? .infinity) - now.uptime, now.isClockSet ? .minute : 1)
            timer = Task { [speed = clock.speed] in
                if (try? await Task.sleep(for: .seconds(max(0.05, pause) / speed))) != nil { inbox.yield(.deadline) }
            }
        }
    }

    private static func fetch(_ demands: [Demand?], from providers: [any UpdateSource]) async -> [(Int, Update)] {
        await withTaskGroup(of: [(Int, Update)].self) { group in
            for case (let provider, let demand?) in demands.enumerated() {
                group.addTask { await providers[provider].fetchOnce(for: demand).map { (provider, $0) } }
            }
            return await group.reduce([], +)
        }
    }
}
