import Core
import FoundationEssentials

/// A notification's text, already translated.
package struct NotificationContent: Equatable, Sendable {
    /// The raw values go to webhooks, so they never change.
    package enum Event: String, Sendable {
        case activityCreated = "activity.created"
        case activityChanged = "activity.changed"
        case activityCancelled = "activity.cancelled"
        case matchCreated = "match.created"
        case matchChanged = "match.changed"
        case matchCancelled = "match.cancelled"
        case goal = "match.goal"
        case result = "match.result"
        case notice
        case accountWaiting = "account.waiting"
        case test

        package var isCancellation: Bool { self == .activityCancelled || self == .matchCancelled }
    }

    package let event: Event
    package let title: String
    package let text: String
    /// The console's page that it is about.
    package let path: String
    /// When what it tells of is over, if that is known.
    package let expires: Date?

    package init(_ event: Event, title: String, text: String, path: String, expires: Date? = nil) {
        self.event = event
        self.title = title
        self.text = text
        self.path = path
        self.expires = expires
    }
}

/// A notification queued for one person on one channel.
package struct Message: Equatable, Identifiable, Sendable {
    package enum Channel: String, CaseIterable, Sendable {
        case ntfy, webhook
    }

    /// An older notification would mislead.
    package static let lifetime: TimeInterval = 2 * .day

    package var id: RowID<Message> = .unsaved
    package let recipient: Account.ID
    package let channel: Channel
    package let content: NotificationContent
    package let created: Date
    package var attempts: Int = 0
    package var due: Date
    /// Why the last attempt failed.
    package var failure: String?

    package init(_ content: NotificationContent, to recipient: Account.ID, by channel: Channel, at now: Date) {
        self.content = content
        self.recipient = recipient
        self.channel = channel
        created = now
        due = now
    }

    /// Whether it is too late to send. A webhook's receiver may be keeping a record, so only age counts there.
    package func isPast(at now: Date) -> Bool {
        now >= created + Self.lifetime || channel == .ntfy && now >= content.expires ?? .distantFuture
    }
}
