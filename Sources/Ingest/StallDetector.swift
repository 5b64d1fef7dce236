import Core
import FoundationEssentials
import Sport

/// Notices a provider that still answers but whose matches have stopped moving.
struct StallDetector: Sendable {
    private struct MatchState: Equatable {
        let status: MatchStatus
        let score: Score?
    }

    private(set) var lastChange: ClockReading?
    private(set) var hasStalled = false
    private var states: [MatchID: MatchState] = [:]

    mutating func observe(_ matches: [Match], at now: ClockReading) {
        let latest = Dictionary(matches.map { ($0.id, MatchState(status: $0.status, score: $0.score)) }) { first, _ in
            first
        }
        if latest != states {
            states = latest
            lastChange = now
        }
        let secondsUnchanged = now.uptime - (lastChange ?? now).uptime
        let hasAnyStarted = matches.contains { $0.score != nil }
        hasStalled = matches.contains { match in
            // Among played matches, one that never starts is a row that the provider forgot.
            let checked = hasAnyStarted ? match.withStaleStatusCleared(at: now.date) : match
            return min(secondsUnchanged, now.date.timeIntervalSince(match.kickoff)) > Self.longestUnchanged(checked)
        }
    }

    static func longestUnchanged(_ match: Match) -> TimeInterval {
        switch match.status {
        // Some clocks stop at the end of a period for all of its stoppage time.
        case .live(let minute?): (match.format.periodEnds.contains(minute.regular) ? 20 : 5) * .minute
        case .scheduled: match.isTimeKnown ? 20 * .minute : .infinity
        case .halfTime, .paused, .shootout: 30 * .minute
        case .live(nil): TimeInterval(match.format.periodLength + 25) * .minute
        case .finished, .postponed, .cancelled, .suspended, .unknown: .infinity
        }
    }
}
