import Core
import FoundationEssentials
import Updates

/// Lets a poller's queries through as their providers' plans allow, and counts them.
package struct QuotaGate: Sendable {
    enum Verdict: Equatable {
        case go
        case wait(TimeInterval)
        /// What is left is kept for the scores, or nothing is left.
        case refuse
    }

    /// Of a minute's requests, for the scores' next poll.
    private static let keptForScores = 2

    let counter: QuotaCounter
    /// Somebody is waiting for a command's answer, so its requests are counted but never refused.
    private let isForCommand: Bool

    package init(_ counter: QuotaCounter = QuotaCounter(), isForCommand: Bool = false) {
        self.counter = counter
        self.isForCommand = isForCommand
    }

    func verdict(on query: Query, sending requests: Int, at now: ClockReading) -> Verdict {
        guard let plan = query.plan, plan.isEnforced, requests > 0 else { return .go }
        let cost = requests * query.cost
        if plan.period != .minute, !isForCommand, cost > 0,
            counter.quota(of: plan, at: now).leftToday - cost < query.quotaToLeave
        {
            return .refuse
        }
        // Nobody should wait a minute for an answer unless the provider itself has told of a limit.
        guard !isForCommand || counter.hasHeardOfMinute(under: plan, at: now) else { return .go }
        let isPressing = isForCommand || [.matches, .leagues].contains(query.key.kind)
        let wait = counter.wait(for: requests, sparing: isPressing ? 0 : Self.keptForScores, under: plan, at: now)
        return wait > 0 ? .wait(wait) : .go
    }

    func count(_ query: Query, sending requests: Int, at now: ClockReading) {
        guard let plan = query.plan, requests > 0 else { return }
        counter.spend(requests * query.cost, on: requests, under: plan, at: now)
    }

    func record(_ result: QueryResult, to query: Query, at now: ClockReading) {
        guard let plan = query.plan, !query.requests.isEmpty else { return }
        if let fault = result.parsed.content.fault, fault.isBeforeProvider || !plan.countsErrors && fault.isRefusal {
            counter.spend(
                -(query.requests.count - query.requestIntervals.count) * query.cost, on: 0, under: plan, at: now)
        }
        counter.correct(plan, from: result.headers, at: now)
    }
}

extension Fault {
    /// Whether the request never got to the provider.
    var isBeforeProvider: Bool {
        switch self {
        case .unreachable, .badCertificate, .insecureAddress: true
        default: false
        }
    }

    fileprivate var isRefusal: Bool {
        switch self {
        case .httpError, .webPage, .keyRefused, .rateLimited, .refused: true
        default: false
        }
    }
}
