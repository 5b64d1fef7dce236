import Core
import FoundationEssentials
import Sport

/// Notices a provider that still answers but whose matches have stopped moving.
struct StallDetector: Sendable {
    private struct MatchState: Equatable {
        let status: MatchStatus
        let score: Score?
    }

    /// With no clock to go by, a quiet spell is checked after this long.
    static let longestUnchecked: TimeInterval = 18 * .minute

    private(set) var lastChange: ClockReading?
    private(set) var hasStalled = false
    /// Whether they have been still for long enough to ask another provider if that is so.
    private(set) var isSuspect = false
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
        func isAnyStill(longerThan limit: (TimeInterval) -> TimeInterval) -> Bool {
            matches.contains { match in
                // Among played matches, one that never starts is a row that the provider forgot.
                let longest = Self.longestUnchanged(hasAnyStarted ? match.withStaleStatusCleared(at: now.date) : match)
                return longest.isFinite
                    && min(secondsUnchanged, now.date.timeIntervalSince(match.kickoff)) > limit(longest)
            }
        }
        hasStalled = isAnyStill { $0 }
        isSuspect = isAnyStill { min($0 * 0.6, Self.longestUnchecked) }
    }

    private static func longestUnchanged(_ match: Match) -> TimeInterval {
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
