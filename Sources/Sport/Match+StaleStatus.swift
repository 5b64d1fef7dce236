import Core
import FoundationEssentials

extension Match {
    /// How long "not started" is plausible with the hour to be announced, which may be at either end of the day, in any zone.
    private static let longestWithoutHour: TimeInterval = 36 * .hour
    /// How long after kick-off "in play" is still plausible, allowing for storms and floodlight failures.
    package static let longestPlay: TimeInterval = 8 * .hour

    /// Whether it is in play, or should be by now.
    package func isUnderWay(at now: Date) -> Bool {
        isTimeKnown && kickoff <= now && withStaleStatusCleared(at: now).status.isOpen
    }

    /// The match with a status that the clock contradicts turned into `unknown`.
    ///
    /// Providers leave abandoned rows blank for good, and stored data goes on ageing while offline.
    package func withStaleStatusCleared(at now: Date) -> Match {
        let elapsed = now.timeIntervalSince(kickoff)
        guard status.isOpen, elapsed > .hour, case let timing = sport.timing, elapsed > timing.longestLateStart else {
            return self
        }
        let isOverdue = status == .scheduled && (isTimeKnown || elapsed > Self.longestWithoutHour)
        let isStuck = status.isInPlay && elapsed > timing.longestPlay
        var match = self
        if isOverdue || isStuck { match.status = .unknown }
        return match
    }
}
