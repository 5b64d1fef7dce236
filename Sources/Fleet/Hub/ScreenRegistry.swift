import FoundationEssentials
import RemoteControl

/// The kiosks that have published their presence on the `screens` branch.
package struct ScreenRegistry: Sendable {
    package struct Member: Equatable, Sendable {
        package let address: ScreenAddress
        package let name: String
        package let software: String
        package let isOnline: Bool
        package let secondsSinceSeen: TimeInterval
        package let report: ScreenReport?
    }

    private static let maxMembers = 50_000

    /// Times are on the steady clock.
    private var lastSeen: [ScreenAddress: (presence: Presence, at: TimeInterval)] = [:]

    /// Those that are offline first, since they need attention; then by name.
    package func members(at time: TimeInterval) -> [Member] {
        lastSeen.map { address, last in
            // A broker that crashed sent no wills, and may have kept "online".
            Member(
                address: address, name: last.presence.name, software: last.presence.software,
                isOnline: last.presence.online && time - last.at < 2.5 * Presence.interval,
                secondsSinceSeen: time - last.at, report: last.presence.report)
        }
        .filter { $0.secondsSinceSeen < TimeInterval(Presence.expiry) }
        .sorted { ($0.isOnline ? 1 : 0, $0.name) < ($1.isOnline ? 1 : 0, $1.name) }
    }

    mutating func receive(_ message: MQTTMessage, from screen: ScreenAddress, at time: TimeInterval)
        throws(MessageCodec.Defect)
    {
        guard !message.payload.isEmpty else {
            lastSeen[screen] = nil
            return
        }
        var presence = try MessageCodec.decode(Presence.self, from: message.payload)
        guard lastSeen.count < Self.maxMembers || lastSeen[screen] != nil else { return }
        // A will was written when the screen connected, so the report before it is the later one.
        if !presence.online, let last = lastSeen[screen]?.presence {
            presence = last
            presence.online = false
        }
        lastSeen[screen] = (presence, time - (message.age(givenExpiry: Presence.expiry) ?? 0))
    }
}
