import Football
import FoundationEssentials
import Updates

/// When each subject is next asked about. Times are on the steady clock.
struct Schedule {
    private enum State {
        case awaited
        case answered(Memo?)
        case failed(retryAt: TimeInterval)
    }

    private struct Entry {
        let question: Question
        let askedAt: TimeInterval
        var state: State = .awaited
        var failures: Int
    }

    private static let longestRetryAfter: TimeInterval = 6 * .hour

    private var entries: [Subject: Entry] = [:]
    /// A provider that asks to be left alone means all of its subjects. A page speaks only for itself.
    private var quietUntil: [String: TimeInterval] = [:]

    func hasAsked(about subject: Subject) -> Bool { entries[subject] != nil }

    /// When the question should be put; nil while its subject is being asked about.
    func dueTime(of question: Question) -> TimeInterval? {
        let quiet = quietUntil[question.provider] ?? -.infinity
        guard let entry = entries[question.subject] else { return quiet }
        switch entry.state {
        case .awaited: return nil
        case .answered:
            return entry.question.asksTheSame(as: question) ? max(quiet, entry.askedAt + question.interval) : quiet
        case .failed(let retryAt): return max(quiet, retryAt)
        }
    }

    /// Marks the question as put, and returns the memo of the last reply to the same one.
    mutating func begin(_ question: Question, at time: TimeInterval) -> Memo? {
        let last = entries[question.subject]
        entries[question.subject] = Entry(question: question, askedAt: time, failures: last?.failures ?? 0)
        guard let last, last.question.asksTheSame(as: question), case .answered(let memo) = last.state else {
            return nil
        }
        return memo
    }

    /// `jitter`, from 0 to 1, spreads out the retries of kiosks that all lost the provider at once.
    mutating func end(_ subject: Subject, with answer: Answer, at time: TimeInterval, jitter: Double) {
        guard var entry = entries[subject] else { return }
        if let fault = answer.reading.content.fault {
            entry.state = .failed(retryAt: time + Self.backOff(for: entry, after: fault) * (1 + jitter / 4))
            entry.failures += 1
        } else {
            entry.state = .answered(answer.memo)
            entry.failures = 0
        }
        if let wait = answer.retryAfter, subject.topic != .article {
            quietUntil[entry.question.provider] = time + min(wait, Self.longestRetryAfter)
        }
        entries[subject] = entry
    }

    mutating func makeAllDue() {
        entries = entries.filter { if case .awaited = $0.value.state { true } else { false } }
    }

    /// Forgets the subjects that are no longer asked about and would be due anyway, and returns them.
    mutating func forget(allBut current: Set<Subject>, at time: TimeInterval) -> [Subject] {
        quietUntil = quietUntil.filter { $0.value > time }
        let lapsed = entries.filter { !current.contains($0.key) && dueTime(of: $0.value.question) ?? .infinity <= time }
            .keys
        for subject in lapsed { entries[subject] = nil }
        return Array(lapsed)
    }

    /// Starts at the interval or 30 s, whichever is shorter, and doubles up to eight times that.
    private static func backOff(for entry: Entry, after fault: Fault) -> TimeInterval {
        let doubling = min(entry.question.interval, 30) * TimeInterval(1 << min(entry.failures, 3))
        let usedAllowance = entry.question.isRationed && fault != .unreachable && fault != .badCertificate
        return usedAllowance || fault.isLasting ? max(doubling, min(entry.question.interval, .hour)) : doubling
    }
}

extension Fault {
    /// Whether asking again soon is bound to get the same answer.
    fileprivate var isLasting: Bool {
        switch self {
        case .notInPlan, .rateLimited, .unknownLeague, .httpError(status: 400...404), .webPage(status: 400...404): true
        case .pageGone, .paywalled, .noArticle, .forbiddenLink, .keyMissing: true
        default: false
        }
    }
}
