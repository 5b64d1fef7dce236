import Club
import Core
import FoundationEssentials
import Networking
import Storage

/// Delivers one channel's messages, each at least once.
///
/// A webhook gets each person's in the order they were posted, and several people's side by side. Pushes go one at a
/// time at ntfy's pace, cancellations first. A message that is past is left unsent, and is deleted once it is old.
package actor OutboxSender {
    private struct Failure {
        let reason: String
        /// Whether the receiver is down or busy, so that the other messages need not be tried.
        var blocksChannel = true
        var retryAfter: TimeInterval = 0
        var limit: NtfyPace.Limit?
    }

    /// One pass over the outbox.
    private struct Round {
        var unsent: [Message] = []
        /// Those with a message under way, or one that must wait, which their later ones do not pass.
        var held: Set<Account.ID> = []
        var nextTry: Date?

        mutating func tryAgain(at date: Date) { nextTry = min(date, nextTry ?? date) }
    }

    private static let longestPause: TimeInterval = 15 * .minute
    private static let webhooksAtOnce = 8

    private let channel: Message.Channel
    private let store: ClubStore
    private let transport: Transport
    private let time: AppClock
    private let log: @Sendable (String) -> Void
    private var round = Round()
    private var pace = NtfyPace()
    private var destinations = Destinations()
    private var loggedFailure: String?

    package nonisolated var unownedExecutor: UnownedSerialExecutor { BackgroundWorker.storage.unownedExecutor }

    package init(
        of channel: Message.Channel, store: ClubStore, transport: Transport, time: AppClock,
        log: @escaping @Sendable (String) -> Void
    ) {
        self.channel = channel
        self.store = store
        self.transport = transport
        self.time = time
        self.log = log
    }

    /// Sends what is due, and returns when to try next; nil when nothing is waiting. Make one call at a time.
    package func deliver(to destinations: Destinations) async throws -> Date? {
        // Another server or account has limits of its own.
        if destinations.ntfyURL != self.destinations.ntfyURL || destinations.ntfyToken != self.destinations.ntfyToken {
            pace = NtfyPace()
        }
        self.destinations = destinations
        let messages = try store.read { try $0.outbox() }.filter { $0.channel == channel }
        func isUrgent(_ message: Message) -> Bool { channel == .ntfy && message.content.event.isCancellation }
        round = Round(unsent: messages.filter(isUrgent) + messages.filter { !isUrgent($0) })
        try await withThrowingDiscardingTaskGroup { group in
            for _ in 0..<min(messages.count, channel == .webhook ? Self.webhooksAtOnce : 1) {
                group.addTask { try await self.sendInTurn() }
            }
        }
        return round.nextTry
    }

    private func sendInTurn() async throws {
        while let message = takeNext() {
            guard let failure = try await send(message) else {
                try store.write { try $0.remove(message.id) }
                round.held.remove(message.recipient)
                loggedFailure = nil
                continue
            }
            if failure.blocksChannel { round.unsent = [] }
            round.tryAgain(at: try postpone(message, after: failure))
        }
    }

    private func takeNext() -> Message? {
        let now = time.now()
        round.unsent.removeAll { $0.isPast(at: now.date) }
        while let index = round.unsent.firstIndex(where: { !round.held.contains($0.recipient) }) {
            let wait = channel == .ntfy ? pace.wait(at: now.uptime, isPaced: destinations.isNtfyPaced) : 0
            guard wait == 0 else {
                round.tryAgain(at: now.date + wait)
                return nil
            }
            let message = round.unsent.remove(at: index)
            round.held.insert(message.recipient)
            // A date further off than any pause means that the clock has been put back.
            guard (1...Self.longestPause).contains(message.due.timeIntervalSince(now.date).rounded(.up)) else {
                return message
            }
            round.tryAgain(at: message.due)
        }
        return nil
    }

    /// Nil when the message can be removed: delivered, or no longer wanted.
    private func send(_ message: Message) async throws -> Failure? {
        guard let account = try store.read({ try $0.isWaiting(message.id) ? $0.account(message.recipient) : nil }),
            account.wants(message.content.event),
            let request = try destinations.request(for: message, to: account, at: time.now().date)
        else { return nil }
        pace.noteMessage(at: time.now().uptime)
        switch await transport.fetch(request) {
        case .success(let reply) where (200..<300).contains(reply.status): return nil
        case .success(let reply):
            if channel == .ntfy, let limit = NtfyPace.Limit(in: reply) {
                return Failure(reason: limit == .daily ? NtfyLoad.dailyLimitFailure : "too many at once", limit: limit)
            }
            return Failure(
                reason: "HTTP \(reply.status)", blocksChannel: reply.status == 429 || reply.status >= 500,
                retryAfter: reply.retryAfter ?? 0)
        case .failure(.keyOverPlainHTTP): return Failure(reason: "ntfy.token is not sent over plain HTTP")
        case .failure(.badCertificate): return Failure(reason: "its certificate is not trusted")
        case .failure(.timedOut): return Failure(reason: "no answer came in time")
        case .failure: return Failure(reason: "it cannot be reached")
        }
    }

    /// Returns when to try again. The pause starts at two seconds and doubles, unless one of ntfy's limits sets it.
    private func postpone(_ message: Message, after failure: Failure) throws -> Date {
        if loggedFailure != failure.reason, message.failure != failure.reason {
            log("\(channel): \(failure.reason); the notifications are kept")
        }
        loggedFailure = failure.reason
        let now = time.now()
        var message = message
        message.failure = failure.reason
        if let limit = failure.limit {
            pace.note(limit, at: now)
        } else {
            let pause = max(TimeInterval(2 << min(message.attempts, 10)), failure.retryAfter)
            message.due = now.date + min(pause, Self.longestPause)
            message.attempts += 1
        }
        try store.write { try $0.reschedule(message) }
        return failure.limit == nil ? message.due : now.date + pace.wait(at: now.uptime, isPaced: false)
    }
}
