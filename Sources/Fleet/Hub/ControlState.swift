import Core
import FoundationEssentials
import RemoteControl

/// What the broker should hold of the venue's settings and the screens' commands. Each change returns what to send.
struct ControlState {
    private let tree: TopicTree
    private var settings: [String: String]?
    private var commands: [ScreenAddress: [ScreenCommand]] = [:]

    init(tree: TopicTree) { self.tree = tree }

    /// For a broker that may have lost them.
    var allMessages: [MQTTMessage] { (settings.map { [message(for: $0)] } ?? []) + commands.keys.map(message(to:)) }

    mutating func setSettings(_ new: [String: String]) -> [MQTTMessage] {
        guard new != settings else { return [] }
        settings = new
        return [message(for: new)]
    }

    mutating func setCommands(of screens: [ScreenRecord]) -> [MQTTMessage] {
        let commanded = screens.filter { $0.address != .here && !$0.commands.isEmpty }
        let old = exchange(&commands, with: Dictionary(commanded.map { ($0.address, $0.commands) }) { $1 })
        return Set(old.keys).union(commands.keys).filter { old[$0] != commands[$0] }.map(message(to:))
    }

    private func message(for settings: [String: String]) -> MQTTMessage {
        MQTTMessage(tree.topic(.venue), MessageCodec.encode(VenueMessage(settings: settings)))
    }

    private func message(to screen: ScreenAddress) -> MQTTMessage {
        let topic = tree.topic(.commands, of: screen)
        return commands[screen].map { MQTTMessage(topic, MessageCodec.encode(CommandsMessage($0))) } ?? .clearing(topic)
    }
}
