import Core
import FoundationEssentials

/// A provider's caches can answer with an older copy of a match. These tell such a reply from the play moving on.
extension Match {
    /// How many polls running must show a step back before it is believed.
    package static let pollsToBelieveStepBack: Int = 3

    /// Whether this version undoes anything in an earlier one that has its teams on the same sides.
    package func isStepBack(from earlier: Match) -> Bool {
        isAtEarlierStage(than: earlier) || hasEarlierClock(than: earlier) || hasLostIncidents(of: earlier)
    }

    /// Whether the status has gone back, as from finished to in play.
    package func isAtEarlierStage(than earlier: Match) -> Bool { stage < earlier.stage }

    /// About when its clock showed what it does, if it began on time; nil with no clock.
    package var timeOfClock: Date? {
        status.minute.map { kickoff + TimeInterval(format.minutesSinceKickoff(at: $0)) * .minute }
    }

    /// Whether the reply itself says why the score may have fallen: a video review, or an award.
    package func explainsFall(from earlier: Match) -> Bool {
        reviews > earlier.reviews || (detail == .awarded && earlier.detail != .awarded)
    }

    private enum Stage: Comparable {
        case unknown, scheduled, postponed, cancelled, started, ended, awarded
    }

    private var stage: Stage {
        switch status {
        case .unknown: .unknown
        case .scheduled: .scheduled
        case .postponed: .postponed
        case .cancelled: .cancelled
        case .live, .halfTime, .paused, .shootout: .started
        case .suspended: detail == .abandoned ? .ended : .started
        case .finished: detail == .awarded ? .awarded : .ended
        }
    }

    /// Where the play has got to; nil where the status does not say.
    private var clock: Minute? {
        switch status {
        case .live(let minute): minute
        case .halfTime: Minute(format.halfTime, added: .max)
        case .shootout: Minute(.max)
        default: nil
        }
    }

    private func hasEarlierClock(than earlier: Match) -> Bool {
        if status.isInPlay, earlier.status.isInPlay, let progress = scorecard?.progress,
            let earlierProgress = earlier.scorecard?.progress, progress.lexicographicallyPrecedes(earlierProgress)
        {
            return true
        }
        if status.isInPlay, normalTimeScore == nil, earlier.normalTimeScore != nil { return true }
        guard let clock, let earlierClock = earlier.clock else { return false }
        return clock < earlierClock
    }

    private func hasLostIncidents(of earlier: Match) -> Bool {
        if score == nil { return earlier.score != nil }
        return Side.allCases.contains { side in
            (score?[side] ?? 0) < (earlier.score?[side] ?? 0) || (shootout?[side] ?? 0) < (earlier.shootout?[side] ?? 0)
                || sendingsOff(side).count < earlier.sendingsOff(side).count
        }
    }
}
