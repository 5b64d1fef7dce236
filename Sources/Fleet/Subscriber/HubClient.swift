import Core
import FoundationEssentials
import RemoteControl
import Synchronization
import Updates

/// Receives from a hub what a `Poller` would request from the providers, and is used in the same two ways.
///
///     let updates = await HubClient(configuration, kinds: [.matches]).fetchOnce(for: Demand())
package actor HubClient: UpdateSource {
    package struct Configuration: Sendable {
        let broker: Broker
        let tree: TopicTree
        let time: AppClock
        /// Nil for a command, which publishes nothing and takes no commands.
        package var screen: (address: ScreenAddress, presence: Presence)?
        package var hasOwnClub: Bool = false
        package var onEvent: @Sendable (HubEvent) -> Void = { _ in }
        package var log: @Sendable (String) -> Void = { _ in }
        /// Called at each heartbeat with the present time by the hub's clock, before any update is derived from it.
        package var onHeartbeat: @Sendable (Heartbeat, _ hubTime: Date) -> Void = { _, _ in }

        package init(broker: Broker, tree: TopicTree, time: AppClock) {
            self.broker = broker
            self.tree = tree
            self.time = time
        }
    }

    /// Seconds between checks for a silent hub.
    private static let silenceCheckInterval: TimeInterval = 5

    private let configuration: Configuration
    private var subscriber: Subscriber
    private var client: MQTTClient?
    private var listening: Task<Void, Never>?
    private var isConnected = false
    private var deliver: (@Sendable (Update) -> Void)?
    /// For the next `fetchOnce`.
    private var undelivered: [Update] = []
    private var control: ControlChannel?
    /// Tasks can run out of order, so each takes the latest from here.
    private let latestPresence = Mutex<Presence?>(nil)
    /// By topic, the pictures that are being waited for, and their files once they have come.
    private var pictures: [String: Data?] = [:]

    package init(_ configuration: Configuration, kinds: Set<DataKind>, inheriting inherited: Set<DataKey> = []) {
        self.configuration = configuration
        subscriber = Subscriber(
            broker: configuration.broker, tree: configuration.tree, kinds: kinds, inheriting: inherited)
        subscriber.hasOwnClub = configuration.hasOwnClub
        control = configuration.screen.map {
            ControlChannel(tree: configuration.tree, address: $0.address, presence: $0.presence)
        }
    }

    deinit {
        client?.close()
        listening?.cancel()
    }

    /// Returns what the broker holds and was not returned before, waiting a while for a hub that is just starting.
    package func fetchOnce(for demand: Demand) async -> [Update] {
        follow(demand)
        let isUpToDate = await wait { subscriber.isUpToDate(at: configuration.time.now()) }
        if !isUpToDate, !isConnected { reportTimeout() }
        return exchange(&undelivered, with: [])
    }

    /// Delivers updates as they arrive, until the `demand` stream ends.
    package func poll(following demand: AsyncStream<Demand>, deliver: @escaping @Sendable (Update) -> Void) async {
        self.deliver = deliver
        let silenceChecks = Task {
            // A machine that is switched off refuses nothing, so the system would go on trying for minutes.
            if await !wait(until: { isConnected || subscriber.outage != nil }) { reportTimeout() }
            let pause = Self.silenceCheckInterval / configuration.time.speed
            while (try? await Task.sleep(for: .seconds(pause))) != nil { flush() }
        }
        for await latest in demand { follow(latest) }
        silenceChecks.cancel()
        client?.close()
        self.deliver = nil
    }

    /// The file that the hub has for a picture's link. One for a new story may be a moment behind it.
    package func picture(at address: String) async -> Data? {
        let topic = configuration.tree.topic(.pictures, address)
        pictures[topic] = .some(nil)
        if isConnected { client?.send([.subscribe([topic])]) }
        _ = await wait { pictures[topic] != .some(nil) || subscriber.outage != nil }
        client?.send([.unsubscribe([topic])])
        return pictures.removeValue(forKey: topic).flatMap { $0 == Publisher.noPicture ? nil : $0 }
    }

    /// Tells the hub how the screen stands now. Any thread may call it.
    package nonisolated func report(_ presence: Presence) {
        latestPresence.withLock { $0 = presence }
        Task { await sendPresence() }
    }

    /// The last known state of the broker and the hub. The fault is the hub's.
    package func status() -> (outage: Outage?, heartbeat: Heartbeat?, fault: FleetFault?) {
        (subscriber.outage, subscriber.heartbeat, subscriber.hubFault(at: configuration.time.now()))
    }

    private func follow(_ demand: Demand) {
        if client == nil { connect() }
        subscriber.setDemand(demand)
        flush()
    }

    private func connect() {
        let (events, continuation) = AsyncStream<MQTTClient.Event>.makeStream()
        client = MQTTClient(to: configuration.broker, will: control?.will) { continuation.yield($0) }
        listening = Task { [weak self] in
            for await event in events { await self?.handle(event) }
        }
    }

    private func reportTimeout() { handle(.lost(Outage(.brokerUnreachable, "no answer came in time"))) }

    private func handle(_ event: MQTTClient.Event) {
        switch event {
        case .connected:
            isConnected = true
            if !pictures.isEmpty { client?.send([.subscribe(Array(pictures.keys))]) }
        case .lost:
            isConnected = false
        case .received(let message) where configuration.tree.branch(of: message.topic) == .pictures:
            if pictures[message.topic] != nil { pictures[message.topic] = message.payload }
            return
        default:
            break
        }
        subscriber.handle(event, at: configuration.time.now())
        do {
            if let event = try control?.handle(event, at: configuration.time.now().uptime) {
                configuration.onEvent(event)
            }
        } catch {
            subscriber.handle(
                .complaint(error.complaint(about: "the settings or the commands")), at: configuration.time.now())
        }
        let hubTime = subscriber.hubTime
        subscriber.hubTime = nil
        if let hubTime, let heartbeat = subscriber.heartbeat {
            configuration.onHeartbeat(heartbeat, hubTime)
        }
        flush()
    }

    private func flush() {
        let now = configuration.time.now()
        let updates = subscriber.drainUpdates(at: now)
        if let deliver { updates.forEach(deliver) } else { undelivered += updates }
        client?.send(subscriber.drainCommands())
        subscriber.drainLogLines().forEach(configuration.log)
        sendPresence()
    }

    private func sendPresence() {
        if let presence = latestPresence.withLock({ $0 }) { control?.presence = presence }
        client?.send(control?.drainCommands(at: configuration.time.now().uptime) ?? [])
    }

    /// Returns false when the time is up. It polls, which is simple and lasts only for moments.
    private func wait(until isDone: () -> Bool) async -> Bool {
        let deadline = ContinuousClock.now + .seconds(configuration.broker.timeout)
        while !isDone() {
            guard .now < deadline, (try? await Task.sleep(for: .milliseconds(10))) != nil else { return false }
        }
        return true
    }
}
