import Core
import FoundationEssentials
import Networking
import Sport
import Updates

/// Sends the providers' queries over a transport and turns the results into updates.
///
///     let updates = await Poller(sources, kinds: [.matches]).fetchOnce()
package actor Poller: UpdateSource {
    /// What to ask, and of whom.
    package struct Sources: Sendable {
        package var providers: [any Provider]
        package var transport: Transport
        package let calendar: VenueCalendar
        package let time: AppClock
        /// The demo has matches on any date, so it need not wait for the clock to be set.
        package var isDemo: Bool = false
        package var quotas: QuotaGate = QuotaGate()

        package init(providers: [any Provider], transport: Transport, calendar: VenueCalendar, time: AppClock) {
            self.providers = providers
            self.transport = transport
            self.calendar = calendar
            self.time = time
        }
    }

    /// Queries are planned again this often even when none is due, as kick-offs near and the day turns.
    private static let longestSleep: TimeInterval = 30

    private let sources: Sources
    private var planner: PollPlanner
    private var deliver: (@Sendable (Update) -> Void)?
    private var timer: Task<Void, Never>?
    private let onActivity: @Sendable (_ isBusy: Bool) -> Void
    private var underWay: [DataKey: Task<Void, Never>] = [:]
    private var isBusy = false

    /// Without a `span` of kick-offs, it follows the venue's day and wants odds only while a match is open.
    ///
    /// While polling, `onActivity` is called when the first query begins, and when the last has been delivered.
    package init(
        _ sources: Sources, kinds: Set<DataKind>, span: Range<Date>? = nil,
        onActivity: @escaping @Sendable (_ isBusy: Bool) -> Void = { _ in }
    ) {
        self.sources = sources
        self.onActivity = onActivity
        planner = PollPlanner(sources, kinds: kinds, span: span)
    }

    /// Asks in parallel for each key not asked for before, and then for those that the replies lead to.
    package func fetchOnce(for demand: Demand = Demand()) async -> [Update] {
        planner.demand = demand
        return await withTaskGroup(of: Update.self) { group in
            var updates: [Update] = []
            while true {
                for (query, wait) in planner.startNew(at: sources.time.now()) {
                    group.addTask { [sources] in
                        if wait > 0 { try? await Task.sleep(for: .seconds(wait / sources.time.speed)) }
                        return await self.record(query.ask(over: sources.transport, after: EarlierReplies()), to: query)
                    }
                }
                guard let update = await group.next() else { return updates }
                updates.append(update)
            }
        }
    }

    /// Asks whatever is due, until the stream of demand ends.
    package func poll(following demand: AsyncStream<Demand>, deliver: @escaping @Sendable (Update) -> Void) async {
        self.deliver = deliver
        for await latest in demand {
            planner.demand = latest
            askWhatIsDue()
        }
        self.deliver = nil
        timer?.cancel()
        for task in underWay.values { task.cancel() }
    }

    private func askWhatIsDue() {
        guard deliver != nil else { return }
        let now = sources.time.now()
        let plan = planner.startDue(at: now)
        for key in plan.abandoned { underWay.removeValue(forKey: key)?.cancel() }
        for (query, earlier) in plan.started { underWay[query.key] = Task { await ask(query, after: earlier) } }
        if isBusy == underWay.isEmpty {
            isBusy.toggle()
            onActivity(isBusy)
        }
        timer?.cancel()
        timer = Task {
            let pause = min((plan.next ?? .infinity) - now.uptime, now.isClockSet ? Self.longestSleep : 1)
            if (try? await Task.sleep(for: .seconds(pause / sources.time.speed))) != nil { askWhatIsDue() }
        }
    }

    /// Fetching and decoding happen off the actor, so one slow request holds up no other.
    private func ask(_ query: Query, after earlier: EarlierReplies) async {
        let result = await query.ask(over: sources.transport, after: earlier)
        guard !Task.isCancelled else { return }
        underWay[query.key] = nil
        deliver?(record(result, to: query))
        askWhatIsDue()
    }

    private func record(_ result: QueryResult, to query: Query) -> Update {
        planner.record(result, to: query, at: sources.time.now(), jitter: .random(in: 0...1))
    }
}
