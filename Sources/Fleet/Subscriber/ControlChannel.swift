import Core
import FoundationEssentials
import RemoteControl

/// A running screen's side of the remote control, with no clock and no network: settings and commands in, its presence
/// out. Times are on the steady clock.
struct ControlChannel {
    /// How long it reports each turn of the rotation after the hub has asked. Otherwise that would be most of its traffic.
    static let watchSeconds: TimeInterval = 30

    var presence: Presence

    private let tree: TopicTree
    private let address: ScreenAddress
    private var isConnected = false
    private var needsSubscribing = false
    private var hasSettings = false
    private var watchedUntil: TimeInterval = -.infinity
    private var sent: (presence: Presence, at: TimeInterval)?

    init(tree: TopicTree, address: ScreenAddress, presence: Presence) {
        self.tree = tree
        self.address = address
        self.presence = presence
    }

    var will: MQTTMessage {
        Presence(name: presence.name, software: presence.software, report: ScreenReport())
            .mqttMessage(on: tree.topic(.screens, of: address), online: false)
    }

    mutating func handle(_ event: MQTTClient.Event, at time: TimeInterval) throws(MessageCodec.Defect) -> HubEvent? {
        switch event {
        case .connected:
            isConnected = true
            needsSubscribing = true
            hasSettings = false
            sent = nil
            return .connected
        case .lost(let outage):
            isConnected = false
            return .lost(outage.fault)
        case .received(let message): return try receive(message, at: time)
        case .caughtUp, .complaint: return nil
        }
    }

    mutating func drainCommands(at time: TimeInterval) -> [MQTTClient.Command] {
        guard isConnected else { return [] }
        var commands: [MQTTClient.Command] = []
        if exchange(&needsSubscribing, with: false) {
            commands.append(.subscribe([tree.topic(.venue), tree.topic(.watch), tree.topic(.commands, of: address)]))
        }
        if isPresenceDue(at: time) {
            sent = (presence, time)
            commands.append(.publish(presence.mqttMessage(on: tree.topic(.screens, of: address), online: true)))
        }
        return commands
    }

    private func isPresenceDue(at time: TimeInterval) -> Bool {
        guard let sent, time < sent.at + Presence.interval else { return true }
        guard time >= watchedUntil else { return presence != sent.presence }
        return presence.name != sent.presence.name
            || presence.report?.withoutShowing != sent.presence.report?.withoutShowing
    }

    private mutating func receive(_ message: MQTTMessage, at time: TimeInterval) throws(MessageCodec.Defect)
        -> HubEvent?
    {
        switch tree.branch(of: message.topic) {
        case .venue where !message.payload.isEmpty:
            hasSettings = true
            return .settings(try MessageCodec.decode(VenueMessage.self, from: message.payload).settings)
        // A hub sends its settings before its heartbeat, so this one is too old to have any. A broker that has only
        // just started says nothing about that.
        case .hub where !message.isRetained && !hasSettings:
            hasSettings = true
            return .settings([:])
        case .commands:
            let commands =
                message.payload.isEmpty
                ? [] : try MessageCodec.decode(CommandsMessage.self, from: message.payload).known
            return .commands(commands, isCatchingUp: message.isRetained)
        case .watch:
            if time >= watchedUntil { sent = nil }
            watchedUntil = time + Self.watchSeconds
            return nil
        default:
            return nil
        }
    }
}
