import Club
import Core
import FoundationEssentials
import Networking
import Sport

/// Where messages go, and the request for each channel. All text travels as JSON, none of it in a header.
package struct Destinations: Equatable, Sendable {
    package var ntfyURL: String?
    package var ntfyToken: String?
    package var isNtfyPaced: Bool = true
    package var webhookURL: String?
    /// For links back to the console; nil when phones cannot reach it.
    package var consoleURL: String?

    /// For telling when it is night.
    package var calendar: VenueCalendar = VenueCalendar()

    package init() {}

    /// Nil when the channel has no address.
    func request(for message: Message, to account: Account, at now: Date) throws -> Request? {
        let content = message.content
        let link = consoleURL.map { $0 + content.path }
        switch message.channel {
        case .ntfy:
            guard let ntfyURL else { return nil }
            // The day's limit ends in the small hours in Europe, and what it held back should wake nobody.
            let isDaytime = (7..<22).contains(calendar.time(at: now).seconds / 3600)
            let isSilent = !isDaytime && now > message.created + .hour
            let push = Push(
                topic: account.pushTopic, title: content.title, message: content.text, click: link,
                priority: isSilent ? Push.silentPriority : nil)
            var request = try Request(base: ntfyURL).posting(push)
            request.headers["Authorization"] = ntfyToken.map { "Bearer \($0)" }
            request.carriesKey = ntfyToken != nil
            return request
        case .webhook:
            guard let webhookURL else { return nil }
            return try Request(url: webhookURL).posting(
                WebhookCall(
                    id: message.id, event: content.event.rawValue, created: message.created.iso8601,
                    title: content.title, text: content.text, url: link,
                    recipient: .init(username: account.username.description, name: account.name, email: account.email)))
        }
    }
}

/// The JSON that ntfy accepts at the root of its server.
private struct Push: Encodable {
    static let silentPriority = 2

    let topic: String
    let title: String
    let message: String
    let click: String?
    let priority: Int?
}

/// Receivers rely on these names: add to them, and change none.
private struct WebhookCall: Encodable {
    struct Recipient: Encodable {
        let username: String
        let name: String
        let email: String?
    }

    let version = 1
    let id: Message.ID
    let event: String
    let created: String
    let title: String
    let text: String
    let url: String?
    let recipient: Recipient
}

extension Request {
    fileprivate func posting(_ value: some Encodable) throws -> Request {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        var request = self
        request.body = try encoder.encode(value)
        request.headers["Content-Type"] = "application/json"
        request.sizeLimit = 1 << 20
        return request
    }
}
