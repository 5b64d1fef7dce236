import Core
import FoundationEssentials
import Sport

/// Notices a provider that still answers but whose matches have stopped moving.
struct StallDetector: Sendable {
    private(set) var lastChange: ClockReading?
    private(set) var hasStalled = false
    private var states: [MatchID: MatchProgress] = [:]

    mutating func observe(_ matches: [Match], at now: ClockReading) {
        let latest = Dictionary(matches.map { ($0.id, MatchProgress($0)) }) { first, _ in first }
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
        if match.status.isOpen, let card = match.scorecard { return longestUnchanged(match, with: card) }
        return switch match.status {
        // Some clocks stop at the end of a period for all of its stoppage time.
        case .live(let minute?): (match.format.periodEnds.contains(minute.regular) ? 20 : 5) * .minute
        case .scheduled: match.isTimeKnown ? 20 * .minute : .infinity
        case .halfTime, .paused, .shootout: 30 * .minute
        case .live(nil): TimeInterval(match.format.periodLength + 25) * .minute
        case .finished, .postponed, .cancelled, .suspended, .unknown: .infinity
        }
    }

    /// These clocks stop for reviews and injuries, a break can be reported as play, and a start waits for the television.
    private static func longestUnchanged(_ match: Match, with card: Scorecard) -> TimeInterval {
        if card.stoppage != nil || !match.isTimeKnown { return .infinity }
        if match.status == .scheduled { return match.sport.timing.longestLateStart }
        let mayBeBreak =
            card.secondsLeft?.truncatingRemainder(dividingBy: .minute) == 0
            || match.status.minute.map { match.format.periodEnds.contains($0.regular) } == true
        guard match.status.isLive, !mayBeBreak else { return 45 * .minute }
        return match.sport.timing.longestStill
    }
}

/// What changes while a match is moving.
struct MatchProgress: Equatable, Sendable {
    private let status: MatchStatus
    private let score: Score?
    private let progress: [Int]?
    private let situation: Situation?

    init(_ match: Match) {
        status = match.status
        score = match.score
        progress = match.scorecard?.progress
        situation = match.scorecard?.situation
    }
}
