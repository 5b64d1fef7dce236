import Core
import FoundationEssentials
import Updates

/// A subscribing kiosk's MQTT logic, with no clock and no network: events in, updates out.
///
///     subscriber.handle(event, at: now)
///     let updates = subscriber.drainUpdates(at: now)
///     client.send(subscriber.drainCommands())
package struct Subscriber {
    /// Kinds with a key for each match or story. A kiosk subscribes only to the keys that it needs.
    private static let onDemandKinds: Set<DataKind> = [.details, .article]

    /// The present time by the hub's clock, set by each heartbeat.
    package var hubTime: Date?
    package private(set) var outage: Outage?
    /// A screen with a club of its own shows that one, and leaves out the hub's.
    package var hasOwnClub: Bool = false

    private let tree: TopicTree
    private let kinds: Set<DataKind>
    private var assembler: MessageAssembler
    private var monitor = HeartbeatMonitor()
    private var synthesizer = UpdateSynthesizer()
    private var missingKeyReporter = MissingKeyReporter()
    private var log: DeduplicatedLog
    private var commands: [MQTTClient.Command] = []
    private var requested: [DataKey] = []
    /// Keys that the kiosk has from before this start, which the hub may since have dropped.
    private var inherited: Set<DataKey>
    private var cleared: [DataKey] = []
    private var isConnected = false
    private var isSilenceLogged = false
    private var subscribed: Set<String> = []
    /// The subscriptions whose retained messages are still coming.
    private var awaited: Set<String> = []

    package init(broker: Broker, tree: TopicTree, kinds: Set<DataKind>, inheriting inherited: Set<DataKey> = []) {
        self.tree = tree
        self.kinds = kinds
        self.inherited = inherited.filter { kinds.contains($0.kind) && !Self.onDemandKinds.contains($0.kind) }
        assembler = MessageAssembler(tree: tree)
        log = DeduplicatedLog(broker: broker)
    }

    package var heartbeat: Heartbeat? { monitor.heartbeat }

    func hubFault(at now: ClockReading) -> FleetFault? { monitor.fault(at: now.uptime) }

    /// Whether everything in demand has arrived, or is known not to be coming.
    package func isUpToDate(at now: ClockReading) -> Bool {
        switch hubState(at: now) {
        case .present(let heartbeat): heartbeat.state != .starting
        case .absent: true
        case nil: false
        }
    }

    package mutating func drainCommands() -> [MQTTClient.Command] { exchange(&commands, with: []) }

    package mutating func drainLogLines() -> [String] { log.drainLines() }

    package mutating func setDemand(_ demand: Demand) {
        requested = demand.withoutClub.keys.filter { kinds.contains($0.kind) }
        assembler.items = assembler.items.filter { isWanted($0.key) }
        subscribe()
    }

    package mutating func handle(_ event: MQTTClient.Event, at now: ClockReading) {
        log.record(event)
        switch event {
        case .connected:
            isConnected = true
            outage = nil
            subscribed = []
            awaited = []
            monitor.reset()
            assembler.reset()
            subscribe()
        case .lost(let lost):
            isConnected = false
            outage = lost
        case .caughtUp(let filters):
            awaited.subtract(filters)
        case .received(let message):
            do { try receive(message, at: now) } catch { log.writeOnce(error.complaint(about: message.topic)) }
        case .complaint:
            break
        }
    }

    /// The updates that are due, both for data that has arrived and for data that is missing.
    package mutating func drainUpdates(at now: ClockReading) -> [Update] {
        guard let hub = hubState(at: now) else { return [] }
        logSilence(of: hub)
        if case .present(let heartbeat) = hub, heartbeat.state == .ready {
            let unseen = inherited.union(assembler.items.keys).subtracting(assembler.seen)
            inherited = []
            for key in unseen { clear(key) }
        }
        let withdrawals = cleared.map {
            Update($0, provider: "the hub", date: now.date, interval: 0, content: .withdrawn)
        }
        cleared = []
        // Drop a partial list: the connection closed before all retained messages arrived.
        let new = isConnected ? assembler.join() : []
        let received = synthesizer.updates(for: assembler.items.filter(\.value.isJoined), new: new, hub: hub, at: now)
        let missing = missingKeyReporter.updates(
            for: missingKeys(at: now.date), available: Set(assembler.items.keys.filter { !$0.isFromClubSource }),
            hub: hub, at: now)
        return (withdrawals + received + missing).map { update in
            var update = update
            update.isDemo = mayBeDemo(update)
            return update
        }
    }

    /// Follows the last heartbeat, and counts data as the demo's if that heartbeat does not cover it.
    ///
    /// A hub that starts publishes its data before its first heartbeat, and an earlier run's data stays on the broker
    /// for a while. Either may be a demo's. Real data is delivered again, unmarked, once a heartbeat confirms it.
    private func mayBeDemo(_ update: Update) -> Bool {
        if monitor.heartbeat?.demo == true || assembler.items[update.key]?.message.demo == true { return true }
        guard let item = assembler.items[update.key], update.content == item.content else { return false }
        guard let heartbeat = monitor.heartbeat else { return true }
        return item.message.run != nil && item.message.run != heartbeat.run
    }

    /// Nil while it is not known yet.
    private func hubState(at now: ClockReading) -> HubState? {
        if let outage { return .absent(outage.fault, last: monitor.heartbeat) }
        guard isConnected, awaited.isEmpty else { return nil }
        if let fault = monitor.fault(at: now.uptime) { return .absent(fault, last: monitor.heartbeat) }
        return monitor.heartbeat.map(HubState.present)
    }

    private mutating func receive(_ message: MQTTMessage, at now: ClockReading) throws(MessageCodec.Defect) {
        switch tree.branch(of: message.topic) {
        case .status:
            try monitor.receive(status: message)
        case .hub:
            hubTime = try monitor.receive(heartbeat: message, at: now.uptime)
            if !message.isRetained, let run = monitor.heartbeat?.run { assembler.acceptOutOfOrder(for: run) }
        default:
            if let key = try assembler.receive(message) { clear(key) }
            if tree.branch(of: message.topic) == .data { assembler.items = assembler.items.filter { isWanted($0.key) } }
        }
    }

    private mutating func clear(_ key: DataKey) {
        assembler.items[key] = nil
        cleared.append(key)
    }

    private func isWanted(_ key: DataKey) -> Bool {
        if hasOwnClub, key.kind == .club || key.isFromClubSource { return false }
        return Self.onDemandKinds.contains(key.kind)
            ? requested.contains { $0.includes(key) } : kinds.contains(key.kind)
    }

    private mutating func subscribe() {
        guard isConnected else { return }
        let keys =
            kinds.subtracting(Self.onDemandKinds).map { DataKey($0) }
            + requested.filter { Self.onDemandKinds.contains($0.kind) }
        let wanted = Set(
            [tree.topic(.status), tree.topic(.hub)] + keys.flatMap(tree.filters(under:))
                + (kinds.contains(.matches) ? tree.filtersInEverySport(.matches) : [])
                + (kinds.contains(.odds) ? tree.filtersInEverySport(.odds) : []))
        let old = subscribed.subtracting(wanted)
        let new = wanted.subtracting(subscribed)
        if !old.isEmpty { commands.append(.unsubscribe(old.sorted())) }
        if !new.isEmpty { commands.append(.subscribe(new.sorted())) }
        subscribed = wanted
        awaited = awaited.union(new)
    }

    /// The keys that the kiosk needs and that have no current message.
    private func missingKeys(at date: Date) -> [DataKey] {
        let scores = assembler.items.values.filter {
            $0.message.key.kind == .matches && !$0.message.key.isFromClubSource
        }
        let needsOdds =
            scores.allSatisfy { $0.content?.quotes == nil }
            && scores.contains { $0.content?.matches.contains(where: \.status.isOpen) == true }
        let always = ([.matches, .leagues, .news] + (needsOdds ? [.odds] : [])).filter(kinds.contains)
        return (always.map { DataKey($0) } + requested).filter { key in
            !assembler.items.contains {
                key.includes($0.key) && !$0.key.isFromClubSource
                    && ($0.value.message.span?.upperBound ?? .distantFuture) > date
            }
        }
    }

    private mutating func logSilence(of hub: HubState) {
        switch hub {
        case .absent(.hubSilent, _) where !isSilenceLogged:
            isSilenceLogged = true
            log.write("no hub is publishing on \(tree.topic(.hub)), or the broker does not let this screen read it")
        case .present where isSilenceLogged:
            isSilenceLogged = false
            log.write("the hub is publishing")
        default:
            break
        }
    }
}

extension Demand {
    /// The keys that meet the demand. A slip's legs need nothing of their own, as the scores and the fixtures settle
    /// them.
    fileprivate var keys: [DataKey] {
        allMatches.map { .details($0) } + allPages.map { .article(url: $0.url) }
            + leagues.flatMap { [.table(league: $0), .fixtures(league: $0)] } + teams.map { .teams(league: $0) }
    }
}
