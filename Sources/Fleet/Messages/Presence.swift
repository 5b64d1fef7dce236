import Core
import FoundationEssentials
import RemoteControl

/// A kiosk's name, version and state, which is all that it ever publishes.
package struct Presence: VersionedMessage, Equatable, Sendable {
    static let interval: TimeInterval = 5 * .minute
    /// A kiosk that has been gone for this long is forgotten.
    static let expiry: UInt32 = 30 * 86_400
    /// Bytes. A hub keeps every screen's in memory.
    private static let largestReport = 4000

    package let name: String
    package let software: String
    package internal(set) var online: Bool = true
    /// Nil from a screen that is too old to take commands.
    package var report: ScreenReport?

    package init(name: String, software: String, report: ScreenReport? = nil) {
        self.report = report
        self.name = String(name.prefix(80))
        self.software = software
    }

    var isValid: Bool {
        name.count <= 80 && name.utf8.count <= 2000 && software.utf8.count <= 40
            && MessageCodec.encode(report.map { ["report": $0] } ?? [:]).count <= Self.largestReport
    }

    func mqttMessage(on topic: String, online: Bool) -> MQTTMessage {
        var presence = self
        presence.online = online
        var message = MQTTMessage(topic, MessageCodec.encode(presence), expiry: Self.expiry)
        message.needsReceipt = true
        return message
    }
}
