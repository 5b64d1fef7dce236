/// What a hub keeps about one screen.
package struct ScreenRecord: Equatable, Sendable {
    /// Characters, for a name or a group.
    package static let longestName: Int = 40

    package let address: ScreenAddress
    package var name: String
    package var group: String?
    /// In Mosquitto's format. Only a screen that joined the hub's own broker has one.
    package var passwordHash: String?
    /// The latest of each kind, oldest first.
    package var commands: [ScreenCommand] = []

    package init(address: ScreenAddress, name: String) {
        self.address = address
        self.name = name
    }
}
