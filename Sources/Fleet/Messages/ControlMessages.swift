import RemoteControl

/// The venue's settings, for every screen.
struct VenueMessage: VersionedMessage {
    /// By name, as the settings file has them.
    let settings: [String: String]

    var isValid: Bool { settings.count <= 100 }
}

/// The latest command of each kind for one screen, oldest first.
struct CommandsMessage: VersionedMessage {
    /// Its kind is text, so that a screen can skip one from a newer hub.
    private struct Entry: Codable {
        let kind: String
        let value: String
        let id: String
    }

    private let commands: [Entry]

    init(_ commands: [ScreenCommand]) {
        self.commands = commands.map { Entry(kind: $0.kind.rawValue, value: $0.value, id: $0.id) }
    }

    var known: [ScreenCommand] {
        commands.compactMap { entry in
            ScreenCommand.Kind(rawValue: entry.kind).map { ScreenCommand($0, entry.value, id: entry.id) }
        }
    }

    var isValid: Bool { commands.count <= 100 && commands.allSatisfy { $0.id.count <= 40 && $0.value.count <= 1000 } }
}
