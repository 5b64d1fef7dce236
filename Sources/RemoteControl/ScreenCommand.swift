/// Something that staff ask of a screen. It names the state that it wants, so carrying it out twice does no harm.
///
///     ScreenCommand(.delay, "30")
package struct ScreenCommand: Equatable, Codable, Sendable {
    /// The raw values are stored, and are in a hub's messages.
    package enum Kind: String, CaseIterable, Codable, Sendable {
        case pin, screens, face, delay, turn, blank, name
        /// These two change nothing that lasts, and have no value.
        case flash, next

        package var isMomentary: Bool { self == .flash || self == .next }
        /// Whether it would disturb somebody at the screen. A delay that waited could give a goal away.
        package var waitsForCustomer: Bool { self != .delay && self != .name }
    }

    package let kind: Kind
    /// As the setting that it changes is written.
    package let value: String
    /// Tells it from an earlier command for the same thing, which the screen may since have undone.
    package let id: String

    package init(_ kind: Kind, _ value: String = "", id: String = String(UInt64.random(in: 0...UInt64.max), radix: 36))
    {
        self.kind = kind
        self.value = value
        self.id = id
    }
}

extension [ScreenCommand] {
    /// Keeps the latest of each kind, oldest first.
    package func adding(_ command: ScreenCommand) -> [ScreenCommand] { filter { $0.kind != command.kind } + [command] }
}
