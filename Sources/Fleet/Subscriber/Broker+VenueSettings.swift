import Core
import Dispatch

extension Broker {
    /// A broker that is not there is waited for again, for the data.
    private static let longestWait: DispatchTimeInterval = .seconds(3)

    /// Reads the venue's settings once, for a command that cannot start without them. Nil if none can be had.
    package func venueSettings(in tree: TopicTree) -> [String: String]? {
        let arrived = DispatchSemaphore(value: 0)
        let events = Mailbox<MQTTClient.Event> { arrived.signal() }
        let client = MQTTClient(to: self, will: nil, report: events.post)
        defer { client.close() }
        let deadline = DispatchTime.now() + Self.longestWait
        while arrived.wait(timeout: deadline) == .success {
            for event in events.drain() {
                switch event {
                case .connected: client.send([.subscribe([tree.topic(.venue)])])
                case .received(let message):
                    return try? MessageCodec.decode(VenueMessage.self, from: message.payload).settings
                case .caughtUp, .lost, .complaint: return nil
                }
            }
        }
        return nil
    }
}
