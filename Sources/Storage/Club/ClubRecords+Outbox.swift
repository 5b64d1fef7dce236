import Club
import FoundationEssentials

extension ClubRecords {
    /// The oldest first.
    package func outbox() throws -> [Message] {
        try select(
            """
            SELECT event, title, text, path, expires, account, route, created, id, attempts, due, failure
            FROM outbox ORDER BY id
            """
        ) { row in
            let content = try NotificationContent(
                row.next(), title: row.next(), text: row.next(), path: row.next(), expires: row.optional())
            var message = try Message(content, to: row.next(), by: row.next(), at: row.next())
            message.id = try row.next()
            message.attempts = try row.next()
            message.due = try row.next()
            message.failure = row.optional()
            return message
        }
    }

    /// Call it in the same transaction as the change that it is about, so that both are saved or neither is.
    package func post(_ message: Message) throws {
        let content = message.content
        try run(
            """
            INSERT INTO outbox (account, route, event, title, text, path, expires, created, due)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
            """, message.recipient, message.channel, content.event, content.title, content.text,
            content.path, content.expires, message.created, message.due)
    }

    package func isWaiting(_ id: Message.ID) throws -> Bool {
        try value("SELECT 1 FROM outbox WHERE id = ?", id) ?? false
    }

    package func reschedule(_ message: Message) throws {
        try run(
            "UPDATE outbox SET attempts = ?, due = ?, failure = ? WHERE id = ?", message.attempts, message.due,
            message.failure, message.id)
    }

    package func remove(_ id: Message.ID) throws { try run("DELETE FROM outbox WHERE id = ?", id) }

    /// Removes the pushes about a page that are still waiting for somebody, and that newer news has made wrong.
    package func removePushes(_ event: NotificationContent.Event, about path: String, to account: Account.ID) throws {
        try run(
            "DELETE FROM outbox WHERE (route, event, path, account) = (?, ?, ?, ?)", Message.Channel.ntfy, event, path,
            account)
    }

    package func removeMessages(createdBefore date: Date) throws {
        try run("DELETE FROM outbox WHERE created < ?", date)
    }

    /// How ntfy's limits bear on this club; nil while they leave room enough.
    package func ntfyLoad(isPaced: Bool, at now: Date) throws -> NtfyLoad? {
        let waiting = try outbox().filter { $0.channel == .ntfy && !$0.isPast(at: now) }
        if waiting.contains(where: { $0.failure == NtfyLoad.dailyLimitFailure }) {
            return .dailyLimitReached(waiting: waiting.count)
        }
        let people: Int =
            try value(
                "SELECT count(*) FROM account WHERE is_approved AND (wants_notifications OR wants_goals OR wants_results)"
            ) ?? 0
        return isPaced ? NtfyLoad(people: people) : nil
    }
}
