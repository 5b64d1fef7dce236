/// Where and how the venue shows something. It is stored and sent as JSON, so the names of its properties are released.
package struct Showing: Hashable, Codable, Sendable {
    package static let mostPlaces: Int = 12
    /// Characters, for a place or a channel.
    package static let longestName: Int = 30

    /// The televisions, by the names that the venue gives them. Most have no kiosk.
    package var places: [String]
    package var hasSound: Bool
    package var channel: String?

    package init(places: [String] = [], hasSound: Bool = false, channel: String? = nil) {
        self.places = places
        self.hasSound = hasSound
        self.channel = channel
    }
}
