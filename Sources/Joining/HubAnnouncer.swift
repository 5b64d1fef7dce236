import Core

/// Keeps a hub announced on the local network, through a restart of Avahi too. Use it from one thread.
package struct HubAnnouncer {
    private static let checkInterval: Duration = .seconds(15)

    /// Why screens cannot find the hub; nil while they can, or there is nothing to announce.
    package private(set) var failure: String?

    private var client: AvahiClient?
    private var announced: HubAnnouncement?
    private var nextCheck = ContinuousClock.now

    package init() {}

    /// Call it often. Nil ends the announcement.
    package mutating func announce(_ hub: HubAnnouncement?) {
        guard hub != announced || .now >= nextCheck else { return }
        nextCheck = .now + Self.checkInterval
        if hub == announced, client?.isAnnouncing == true { return }
        announced = hub
        client = nil
        guard let hub else {
            failure = nil
            return
        }
        do {
            let client = try AvahiClient()
            try client.announce("iSport \(hub.id)", type: HubAnnouncement.serviceType, port: hub.port, texts: hub.texts)
            self.client = client
            failure = nil
        } catch {
            if failure == nil { Log.write("screens cannot find this hub: \(error)") }
            failure = "\(error)"
        }
    }
}
