import Core
import Synchronization
import Updates

/// The source of a wall that is on the hub itself. It shares the hub's requests, so that the providers are asked once
/// and the wall does not depend on the broker.
final class WallSource: UpdateSource {
    private struct State {
        var demand = Demand()
        var deliver: (@Sendable (Update) -> Void)?
        /// What came before the wall was listening; nil once it has begun.
        var early: [Update]? = []
    }

    private let state = Mutex(State())
    private let wakeHub: @Sendable () -> Void

    init(wakeHub: @escaping @Sendable () -> Void) { self.wakeHub = wakeHub }

    var demand: Demand { state.withLock { $0.demand } }

    func receive(_ update: Update) {
        state.withLock { state in
            state.early?.append(update)
            state.deliver?(update)
        }
    }

    /// Gives what the hub has had so far, without waiting for more.
    func fetchOnce(for demand: Demand) async -> [Update] {
        setDemand(demand)
        return state.withLock { exchange(&$0.early, with: []) ?? [] }
    }

    func poll(following demand: AsyncStream<Demand>, deliver: @escaping @Sendable (Update) -> Void) async {
        state.withLock { state in
            exchange(&state.early, with: nil)?.forEach(deliver)
            state.deliver = deliver
        }
        for await latest in demand { setDemand(latest) }
        state.withLock { $0.deliver = nil }
    }

    private func setDemand(_ demand: Demand) {
        state.withLock { $0.demand = demand }
        wakeHub()
    }
}
