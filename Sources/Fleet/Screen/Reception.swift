import Football
import FoundationEssentials
import Updates

/// A screen's side of the conversation with a broker, with no clock and no network: events in, updates out.
///
///     reception.handle(event, at: now)
///     let updates = reception.takeUpdates(at: now)
///     link.send(reception.takeOrders())
package struct Reception {
    /// Topics with a subject for each match or story, of which a screen subscribes only to the one that it wants.
    private static let onRequest: Set<Topic> = [.details, .article]

    /// The present time by the hub's clock, just after a heartbeat has told it.
    package var hubTime: Date?
    package private(set) var outage: Outage?

    private let tree: TopicTree
    private let topics: Set<Topic>
    private var inbox: Inbox
    private var watch = HubWatch()
    private var narrator = Narrator()
    private var logbook: Logbook
    private var orders: [Link.Order] = []
    private var wished: [Subject] = []
    /// Subjects that the kiosk has from before this start, which the hub may since have dropped.
    private var inherited: Set<Subject>
    private var cleared: [Subject] = []
    private var isConnected = false
    private var isSilenceLogged = false
    private var subscribed: Set<String> = []
    /// The subscriptions whose retained messages are still coming.
    private var awaited: Set<String> = []

    package init(broker: Broker, tree: TopicTree, topics: Set<Topic>, inheriting inherited: Set<Subject> = []) {
        (self.tree, self.topics) = (tree, topics)
        self.inherited = inherited.filter { topics.contains($0.topic) && !Self.onRequest.contains($0.topic) }
        inbox = Inbox(tree: tree)
        logbook = Logbook(broker: broker)
    }

    package var heartbeat: Heartbeat? { watch.heartbeat }

    func hubFault(at now: Moment) -> FleetFault? { watch.fault(at: now.uptime) }

    /// Whether all that is wished for has come, or is known not to be coming.
    package func isUpToDate(at now: Moment) -> Bool {
        guard case .present(let beat)? = standing(at: now) else { return standing(at: now) != nil }
        return beat.state != .starting
    }

    package mutating func takeOrders() -> [Link.Order] { exchange(&orders, with: []) }

    package mutating func takeLogLines() -> [String] { logbook.takeLines() }

    package mutating func wish(_ wishes: Wishes) {
        wished = wishes.subjects.filter { topics.contains($0.topic) }
        inbox.items = inbox.items.filter { isWanted($0.key) }
        subscribe()
    }

    package mutating func handle(_ event: Link.Event, at now: Moment) {
        logbook.note(event)
        switch event {
        case .connected:
            (isConnected, outage, subscribed, awaited) = (true, nil, [], [])
            watch.forget()
            inbox.startOver()
            subscribe()
        case .lost(let lost):
            (isConnected, outage) = (false, lost)
        case .caughtUp(let filters):
            awaited.subtract(filters)
        case .received(let packet):
            do { try read(packet, at: now) } catch { logbook.writeOnce(error.complaint(about: packet.topic)) }
        case .complaint:
            break
        }
    }

    /// What the kiosk should be told, of what has come and of what has not.
    package mutating func takeUpdates(at now: Moment) -> [Update] {
        guard let hub = standing(at: now) else { return [] }
        logSilence(of: hub)
        if case .present(let beat) = hub, beat.state == .ready {
            let unseen = exchange(&inherited, with: []).union(inbox.items.keys).subtracting(inbox.seen)
            for subject in unseen { clear(subject) }
        }
        let withdrawals = exchange(&cleared, with: []).map {
            Update($0, provider: "the hub", date: now.date, interval: 0, content: .withdrawn)
        }
        // Half of what a broker was sending when it was lost is no account of the matches.
        let new = isConnected ? inbox.join() : []
        return withdrawals + narrator.tell(of: inbox.items.filter(\.value.isJoined), new: new, hub: hub, at: now)
            + narrator.tell(ofGaps: gaps(at: now.date), among: inbox.items, hub: hub, at: now)
    }

    /// Nil while that cannot be told yet.
    private func standing(at now: Moment) -> Narrator.Standing? {
        if let outage { return .absent(outage.fault, last: watch.heartbeat) }
        guard isConnected, awaited.isEmpty else { return nil }
        if let fault = watch.fault(at: now.uptime) { return .absent(fault, last: watch.heartbeat) }
        return watch.heartbeat.map(Narrator.Standing.present)
    }

    private mutating func read(_ packet: Packet, at now: Moment) throws(Wire.Defect) {
        switch tree.branch(of: packet.topic) {
        case .status:
            try watch.take(status: packet)
        case .hub:
            hubTime = try watch.take(heartbeat: packet, at: now.uptime)
            if !packet.isRetained, let run = watch.heartbeat?.run { inbox.settleDoubts(for: run) }
        default:
            if let subject = try inbox.take(packet) { clear(subject) }
            if tree.branch(of: packet.topic) == .data { inbox.items = inbox.items.filter { isWanted($0.key) } }
        }
    }

    private mutating func clear(_ subject: Subject) {
        inbox.items[subject] = nil
        cleared.append(subject)
    }

    private func isWanted(_ subject: Subject) -> Bool {
        Self.onRequest.contains(subject.topic)
            ? wished.contains { $0.includes(subject) } : topics.contains(subject.topic)
    }

    private mutating func subscribe() {
        guard isConnected else { return }
        let subjects =
            topics.subtracting(Self.onRequest).map { Subject($0) } + wished.filter { Self.onRequest.contains($0.topic) }
        let wanted = Set(
            [tree.topic(.status), tree.topic(.hub)] + subjects.map(tree.filter(under:))
                + (topics.contains(.matches) ? [tree.filter(.matches)] : [])
                + (topics.contains(.odds) ? [tree.filter(.odds)] : []))
        let (old, new) = (subscribed.subtracting(wanted), wanted.subtracting(subscribed))
        if !old.isEmpty { orders.append(.unsubscribe(old.sorted())) }
        if !new.isEmpty { orders.append(.subscribe(new.sorted())) }
        (subscribed, awaited) = (wanted, awaited.union(new))
    }

    /// What the kiosk needs and no bulletin is about.
    private func gaps(at date: Date) -> [Subject] {
        let scores = inbox.items.values.filter { $0.bulletin.subject.topic == .matches }
        let needsOdds =
            scores.allSatisfy { $0.content?.quotes == nil }
            && scores.contains { $0.content?.matches.contains(where: \.status.isOpen) == true }
        let always = ([.matches, .leagues, .news] + (needsOdds ? [.odds] : [])).filter(topics.contains)
        return (always.map { Subject($0) } + wished).filter { subject in
            !inbox.items.contains {
                subject.includes($0.key) && $0.value.bulletin.span?.upperBound ?? .distantFuture > date
            }
        }
    }

    private mutating func logSilence(of hub: Narrator.Standing) {
        switch hub {
        case .absent(.hubSilent, _) where !isSilenceLogged:
            isSilenceLogged = true
            logbook.write("no hub is publishing on \(tree.topic(.hub)), or the broker does not let this screen read it")
        case .present where isSilenceLogged:
            isSilenceLogged = false
            logbook.write("the hub is publishing")
        default:
            break
        }
    }
}

extension Wishes {
    /// What answers each wish. A slip's legs need nothing of their own, as the scores and the fixtures settle them.
    fileprivate var subjects: [Subject] {
        allMatches.map { Subject(.details, $0.rawValue) } + allPages.map { Subject(.article, $0.url) }
            + leagues.flatMap { [Subject(.table, $0), Subject(.fixtures, $0)] } + teams.map { Subject(.teams, $0) }
    }
}
