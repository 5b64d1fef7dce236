/// The two levels that a screen has in a topic, percent-encoded: `back-bar/5f0c`.
package struct ScreenAddress: Hashable, LosslessStringConvertible, Sendable {
    /// The kiosk that the console runs on, which needs no broker. No topic can have this address.
    package static let here: ScreenAddress = ScreenAddress(user: "+", id: "+")

    /// Its account at the broker, which an ACL can keep to its own topics.
    package let user: String
    package let id: String

    package init(user: String, id: String) {
        self.user = user
        self.id = id
    }

    /// A screen that joined by its code has an account to itself, so its address is known before it connects.
    package init(joinedAs user: String) { self.init(user: user, id: "screen") }

    package init?(_ text: String) {
        let levels = text.split(separator: "/", omittingEmptySubsequences: false)
        guard levels.count == 2 else { return nil }
        self.init(user: String(levels[0]), id: String(levels[1]))
    }

    package var description: String { "\(user)/\(id)" }
}
