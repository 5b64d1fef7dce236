import FoundationEssentials

/// What a hub says of itself on the local network. Anybody can say the same, so it only tells a screen where to ask.
package struct HubAnnouncement: Equatable, Sendable {
    static let serviceType: String = "_isport-hub._tcp"

    let id: String
    /// The broker's.
    let port: UInt16
    /// Such as `http://192.168.1.20:8080`.
    let console: String

    package init(id: String, port: UInt16, console: String) {
        self.id = id
        self.port = port
        self.console = console
    }

    /// Nil unless the console's address is a web address with no path.
    init?(texts: [String], port: UInt16) {
        func value(_ name: String) -> String? {
            texts.first { $0.hasPrefix("\(name)=") }.map { String($0.dropFirst(name.count + 1)) }
        }
        guard let id = value("id"), let console = value("console"), let url = URLComponents(string: console),
            ["http", "https"].contains(url.scheme), url.path.isEmpty, !console.contains(where: "?#@".contains)
        else { return nil }
        self.init(id: id, port: port, console: console)
    }

    var texts: [String] { ["id=\(id)", "console=\(console)"] }
}

/// A hub, and the address that it was heard from.
package struct FoundHub: Equatable, Sendable {
    let announcement: HubAnnouncement
    let host: String

    package init(_ announcement: HubAnnouncement, at host: String) {
        self.announcement = announcement
        self.host = host
    }

    /// As `fleet.broker` is written.
    var broker: String { "mqtts://\(host):\(announcement.port)" }

    /// Listens for a second.
    package static func onLocalNetwork() throws -> [FoundHub] {
        try AvahiClient().services(ofType: HubAnnouncement.serviceType, listeningFor: .seconds(1)).compactMap {
            service in
            HubAnnouncement(texts: service.texts, port: service.port).map { FoundHub($0, at: service.address) }
        }
    }
}
