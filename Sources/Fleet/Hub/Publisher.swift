import Core
import FoundationEssentials
import RemoteControl
import Sport
import Updates

/// The hub's MQTT logic, with no clock and no network: events in, commands out.
///
///     publisher.publish(update, at: now)
///     client.send(publisher.drainCommands())
///
/// After each connection it first reads back what the broker holds, and then sends only what differs. That one step
/// handles a broker that lost everything, one that went back to an old copy, and the leftovers of an earlier run.
package struct Publisher {
    private enum Phase {
        case disconnected, readingBack, publishing
    }

    /// Published in place of a picture that could not be fetched, so that no kiosk waits for it.
    package static let noPicture: Data = Data("none".utf8)

    package private(set) var screens: ScreenRegistry = ScreenRegistry()
    /// The pictures that the broker holds, by topic, and whether each is a real one.
    package private(set) var pictures: [String: Bool] = [:]
    package private(set) var outage: Outage?

    private let tree: TopicTree
    private let run: String
    private let software: String
    private let isDemo: Bool
    private var retainedState: RetainedState
    private var controlState: ControlState
    private var log: DeduplicatedLog
    private var phase = Phase.disconnected
    /// The retained payloads read back from the broker so far, by topic.
    private var readBack: [String: Data] = [:]
    private var commands: [MQTTClient.Command] = []
    private var hasAllReplies = false
    /// Whether the scores, and every query that depends on them, have been answered. Only then are leftovers known.
    private var knowsItsKeys = false
    private var lastHeartbeat: (state: Heartbeat.State, at: TimeInterval)?

    package init(broker: Broker, tree: TopicTree, software: String, isDemo: Bool) {
        self.tree = tree
        self.software = software
        self.isDemo = isDemo
        run = String(UInt32.random(in: 0...UInt32.max), radix: 16)
        retainedState = RetainedState(tree: tree, run: run, isDemo: isDemo)
        controlState = ControlState(tree: tree)
        log = DeduplicatedLog(broker: broker)
    }

    package var will: MQTTMessage { MQTTMessage(tree.topic(.status), Heartbeat.offline) }
    package var isPublishing: Bool { phase == .publishing }
    package var state: Heartbeat.State {
        guard hasAllReplies else { return .starting }
        return knowsItsKeys && !retainedState.areScoresFailing ? .ready : .degraded
    }
    /// When `tick` is next needed, on the steady clock.
    package var nextDeadline: TimeInterval? { isPublishing ? lastHeartbeat.map { $0.at + Heartbeat.interval } : nil }

    private var readBackFilters: [String] {
        [.data, .matches, .odds].flatMap(tree.filtersInEverySport) + [tree.filter(.pictures)]
    }

    package mutating func drainCommands() -> [MQTTClient.Command] { exchange(&commands, with: []) }

    package mutating func drainLogLines() -> [String] { log.drainLines() }

    package mutating func handle(_ event: MQTTClient.Event, at now: ClockReading) {
        log.record(event)
        switch event {
        case .connected:
            phase = .readingBack
            readBack = [:]
            pictures = [:]
            outage = nil
            commands = [.subscribe(readBackFilters)]
        case .lost(let lost):
            phase = .disconnected
            outage = lost
        case .received(let message):
            receive(message, at: now)
        case .caughtUp:
            guard phase == .readingBack else { return }
            phase = .publishing
            lastHeartbeat = nil
            commands.append(.unsubscribe(readBackFilters))
            send(controlState.allMessages)
            send(retainedState.reconcile(with: readBack, at: now.uptime))
            readBack = [:]
            tick(at: now)
            commands.append(.subscribe([tree.topic(.status), tree.topic(.hub), tree.filter(.screens)]))
        case .complaint:
            break
        }
    }

    package mutating func publish(_ update: Update, at now: ClockReading) {
        send(retainedState.apply(update, at: now.uptime))
    }

    package mutating func publish(venueSettings: [String: String]) { send(controlState.setSettings(venueSettings)) }
    package mutating func publishCommands(of screens: [ScreenRecord]) { send(controlState.setCommands(of: screens)) }

    /// Has the screens report what they show, for a while.
    package mutating func watchScreens() {
        send([MQTTMessage(tree.topic(.watch), MessageCodec.encode([String: String]()), isRetained: false)])
    }

    /// Takes a screen off the list. One that is still connected comes back with its next report.
    package mutating func forget(_ screen: ScreenAddress) { send([.clearing(tree.topic(.screens, of: screen))]) }

    /// An event that cannot be sent now is never sent.
    package mutating func announce(_ event: MatchEvent, in match: Match, at now: ClockReading) {
        send([AutomationEvent(event, in: match, at: now.date).mqttMessage(in: tree.tree(of: match.sport))])
    }

    /// Publishes a picture's file, or for nil clears it.
    package mutating func setPicture(_ file: Data?, on topic: String) {
        guard isPublishing else { return }
        pictures[topic] = file.map { $0 != Self.noPicture }
        send([MQTTMessage(topic, file ?? Data())])
    }

    /// Records that every query so far has been answered.
    package mutating func markAllQueriesAnswered() {
        hasAllReplies = true
        if !retainedState.areScoresFailing { knowsItsKeys = true }
    }

    package mutating func tick(at now: ClockReading) {
        send(retainedState.expire(at: now.uptime))
        guard isPublishing else { return }
        let state = state
        if state == .ready { send(retainedState.clearLeftovers()) }
        guard state != lastHeartbeat?.state || now.uptime >= (nextDeadline ?? 0) else { return }
        let heartbeat = Heartbeat(run: run, software: software, time: now.date, state: state, demo: isDemo)
        var message = MQTTMessage(tree.topic(.hub), MessageCodec.encode(heartbeat), expiry: Heartbeat.expiry)
        message.needsReceipt = true
        send([message])
        if lastHeartbeat == nil { send([MQTTMessage(tree.topic(.status), Heartbeat.online)]) }
        lastHeartbeat = (state, now.uptime)
    }

    private mutating func send(_ messages: [MQTTMessage]) {
        if isPublishing { commands += messages.map(MQTTClient.Command.publish) }
    }

    private mutating func receive(_ message: MQTTMessage, at now: ClockReading) {
        switch tree.branch(of: message.topic) {
        case .data, .matches, .odds:
            if phase == .readingBack { readBack[message.topic] = message.payload }
        case .pictures:
            if phase == .readingBack { pictures[message.topic] = message.payload != Self.noPicture }
        case .screens:
            guard let screen = tree.screen(in: message.topic, on: .screens) else { return }
            do { try screens.receive(message, from: screen, at: now.uptime) } catch {
                log.writeOnce(error.complaint(about: message.topic))
            }
        case .status:
            // The will of a run that lost its power can come after this one has started.
            if message.payload == Heartbeat.offline { lastHeartbeat = nil }
        case .hub:
            guard !message.isRetained, let heartbeat = try? MessageCodec.decode(Heartbeat.self, from: message.payload),
                heartbeat.run != run
            else { return }
            log.writeOnce("another hub publishes on \(message.topic): stop it, or give each its own fleet.topic")
        case .events, .venue, .commands, .watch, nil:
            break
        }
    }
}
