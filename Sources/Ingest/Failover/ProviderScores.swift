import Betting
import Core
import FoundationEssentials
import Sport
import Updates

/// What one provider has said of one league's day, under its own ids, and whether it can be relied on.
///
/// Times are on the steady clock.
struct ProviderScores: Sendable {
    enum Health: Equatable {
        /// It has been asked, and has not answered yet.
        case awaited
        case failing(Fault)
        case good
    }

    /// One key's share of the day.
    struct Part {
        /// The latest, good or not.
        var last: Update
        var receivedAt: TimeInterval
        var good: Update?
        var confirmedAt: TimeInterval = -.infinity
        /// Whether the latest reply listed nothing, and is not believed.
        var isDoubted = false

        var fault: Fault? { last.content.fault ?? (isDoubted ? .nothingListed : nil) }
        var dueAt: TimeInterval { receivedAt + last.interval }
        /// One more poll's time, within reason.
        var lateAt: TimeInterval { dueAt + min(max(last.interval, 3), 90) }
    }

    /// A poller can take 30 s to notice a new day.
    private static let longestWait: TimeInterval = 45
    private static let pollsToBeSteady: Double = 3
    private static let longestProbation: TimeInterval = 10 * .minute

    private var parts: [DataKey: Part] = [:]
    private var stallDetector = StallDetector()
    /// Since when a reply has been missing that was not due before. Nil while it is not being asked.
    private var askedAt: TimeInterval?
    private var goodSince: TimeInterval?
    /// How often it has failed again soon after recovering.
    private var relapses = 0
    private var hasFailed = false
    var still = StillMatches()
    private(set) var health: Health = .awaited
    /// Whether a reply has come since `hasNewReply` was last cleared.
    var hasNewReply = false

    /// Those that are about today, in a fixed order.
    var current: [Part] { parts.values.sorted { $0.last.key.period < $1.last.key.period } }
    var matches: [Match] { current.flatMap { $0.good?.content.matches ?? [] }.uniqued(by: \.id) }
    var interval: TimeInterval { parts.values.map(\.last.interval).min() ?? .minute }
    var lastReply: TimeInterval { parts.values.map(\.receivedAt).max() ?? -.infinity }
    var isAsked: Bool { askedAt != nil }

    /// When its health changes unless a reply comes first.
    var nextDeadline: TimeInterval? {
        guard let askedAt else { return nil }
        return health == .awaited
            ? askedAt + Self.longestWait : health == .good ? parts.values.map(\.lateAt).min() : nil
    }

    /// Whether it has been good for long enough to be given its league back. Each relapse doubles that.
    func isSteady(at time: TimeInterval) -> Bool {
        let probation = Self.pollsToBeSteady * interval * Double(1 << min(relapses, 4))
        return !hasFailed || goodSince.map { time - $0 >= min(probation, Self.longestProbation) } == true
    }

    /// `expectsMatches` says whether any provider has listed some for the kick-offs that the update covers.
    mutating func receive(_ update: Update, expectsMatches: Bool, at now: ClockReading) {
        var part = parts[update.key] ?? Part(last: update, receivedAt: now.uptime)
        let emptySince = part.isDoubted ? part.confirmedAt : now.uptime
        let isEmpty = update.content == .unchanged ? part.isDoubted : update.content.isEmpty
        part.last = update
        part.receivedAt = now.uptime
        if update.content.fault == nil {
            part.isDoubted = isEmpty && expectsMatches && now.uptime - emptySince < EmptyReply.longestDoubt
            part.confirmedAt = part.isDoubted ? emptySince : now.uptime
            if update.content.isData, !part.isDoubted { part.good = update }
            if isEmpty, !part.isDoubted { part.good?.content = .matches([], odds: []) }
        }
        parts[update.key] = part
        hasNewReply = true
        guard part.fault == nil else { return }
        stallDetector.observe(matches, at: now)
        still.observe(matches, at: now)
    }

    mutating func stopAsking() {
        askedAt = nil
        goodSince = nil
    }

    /// Notes that it is being asked, and works out its health. Unless it `isPolled`, no reply is ever late.
    mutating func ask(about span: Range<Date>, isPolled: Bool, at time: TimeInterval) {
        // A poller that has been left alone for long has forgotten its faults too.
        if askedAt == nil { parts = parts.filter { $0.value.fault == nil || time - $0.value.receivedAt < 5 * .minute } }
        parts = parts.filter { $0.value.last.covers(span) }
        askedAt = askedAt ?? time
        if health == .good, !covers(span) { askedAt = time }

        let old = health
        health = currentHealth(about: span, isPolled: isPolled, at: time)
        if case .failing = health {
            if let goodSince, old == .good {
                relapses = hasFailed && time - goodSince < 2 * Self.longestProbation ? relapses + 1 : 0
            }
            hasFailed = true
            goodSince = nil
        } else if health == .good {
            goodSince = goodSince ?? time
        }
    }

    private func currentHealth(about span: Range<Date>, isPolled: Bool, at time: TimeInterval) -> Health {
        if let fault = current.lazy.compactMap(\.fault).first { return .failing(fault) }
        let asked = askedAt ?? time
        if !covers(span) || isPolled && parts.values.contains(where: { $0.dueAt < asked }) {
            return isPolled && time >= asked + Self.longestWait ? .failing(.timedOut) : .awaited
        }
        if isPolled, parts.values.contains(where: { time >= $0.lateAt }) { return .failing(.timedOut) }
        return stallDetector.hasStalled || still.isAnyBehind ? .failing(.stoppedMoving) : .good
    }

    private func covers(_ span: Range<Date>) -> Bool {
        let spans = parts.values.map { $0.last.span ?? span }.sorted { $0.lowerBound < $1.lowerBound }
        return spans.reduce(span.lowerBound) { $1.lowerBound <= $0 ? max($0, $1.upperBound) : $0 } >= span.upperBound
    }
}
