import FoundationEssentials
import Updates

/// When each topic is next asked about. Times are on the steady clock.
struct Schedule {
    private enum State {
        case awaited
        case answered(digest: Int?)
        case failed(retryAt: TimeInterval)
    }

    private struct Entry {
        let question: Question
        let askedAt: TimeInterval
        var state: State = .awaited
        var failures: Int
    }

    private static let longestRetryAfter: TimeInterval = 6 * 3600

    private var entries: [Topic: Entry] = [:]

    /// When the question should be put; nil while its topic is being asked about.
    func dueTime(of question: Question) -> TimeInterval? {
        guard let entry = entries[question.topic] else { return -.infinity }
        switch entry.state {
        case .awaited: return nil
        case .answered: return entry.question.asksTheSame(as: question) ? entry.askedAt + question.interval : -.infinity
        case .failed(let retryAt): return retryAt
        }
    }

    /// Marks the question as put, and returns the digest of the last reply to the same one.
    mutating func begin(_ question: Question, at time: TimeInterval) -> Int? {
        let last = entries[question.topic]
        entries[question.topic] = Entry(question: question, askedAt: time, failures: last?.failures ?? 0)
        guard let last, last.question.asksTheSame(as: question), case .answered(let digest) = last.state else {
            return nil
        }
        return digest
    }

    mutating func end(_ topic: Topic, with answer: Answer, at time: TimeInterval) {
        guard var entry = entries[topic] else { return }
        if let fault = answer.reading.content.fault {
            let asked = min(answer.retryAfter ?? 0, Self.longestRetryAfter)
            entry.state = .failed(retryAt: time + max(asked, Self.backOff(for: entry, after: fault)))
            entry.failures += 1
        } else {
            entry.state = .answered(digest: answer.digest)
            entry.failures = 0
        }
        entries[topic] = entry
    }

    /// Starts at the interval or 30 s, whichever is shorter, and doubles up to eight times that.
    private static func backOff(for entry: Entry, after fault: Fault) -> TimeInterval {
        let doubling = min(entry.question.interval, 30) * TimeInterval(1 << min(entry.failures, 3))
        let usedAllowance = entry.question.isRationed && fault != .unreachable && fault != .badCertificate
        let willNotPassSoon = fault == .notInPlan || fault == .rateLimited
        return usedAllowance || willNotPassSoon ? max(doubling, entry.question.interval) : doubling
    }
}
