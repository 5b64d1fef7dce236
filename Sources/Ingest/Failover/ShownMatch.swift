import Core
import FoundationEssentials
import Sport

/// One match as it has been given out, so that a change of provider takes nothing back.
///
/// A provider that is behind the last one is waited for: the score stays, marked as delayed, until it catches up or
/// shows that it is past that point and disagrees.
struct ShownMatch: Sendable {
    /// How long a provider that has moved on, with no clock to say how far, is waited for.
    private static let longestWait: TimeInterval = 30 * .minute
    /// How long a slower provider may take to show a goal that was disallowed; twice that for a delayed plan.
    private static let longestLag: TimeInterval = 10 * .minute
    /// A provider whose clock is this far past a goal has had time to list it.
    private static let timeToList: TimeInterval = 5 * .minute

    private(set) var believed: Match
    private(set) var scoreChangedAt: ClockReading?
    /// When the score was first seen, which is no sooner than it came about.
    private var scoreSeenAt: Date
    /// The first version from a new provider that was behind.
    private var waiting: (version: Match, since: ClockReading)?
    /// The last version from an earlier provider in the list, which may have known more.
    private var earlier: (version: Match, until: ClockReading)?
    /// A score that its provider took back, and that a slower one is still to show.
    private var withdrawn: (score: Score, source: String?, at: ClockReading)?

    init(_ match: Match, at date: Date) {
        believed = match
        scoreSeenAt = date
    }

    var shown: Match {
        guard waiting != nil, believed.status.isInPlay else { return believed }
        var match = believed
        match.isDelayed = true
        // Its details are no longer on their way, and its clock is no longer running.
        match.isBrief = nil
        if match.status.minute != nil { match.status = .live(minute: nil) }
        return match
    }

    /// Whether another provider's version lacks something that it may simply not have come to yet.
    func isAhead(of version: Match) -> Bool {
        guard version.isBehind(believed) else { return false }
        guard let score = version.score, !version.isAtEarlierStage(than: believed) else { return true }
        let hasOtherGoal = believed.score?.less(score) == nil
        return !(version.status.isFinished || hasOtherGoal || Self.isClock(of: version, past: scoreSeenAt))
    }

    /// `isPreferred` says whether its provider comes before that of the believed version.
    mutating func take(_ version: Match, isPreferred: Bool, at now: ClockReading) {
        if version.hasSidesSwapped(since: believed) { self = ShownMatch(believed.swapped, at: scoreSeenAt) }
        if version.source != believed.source || isWithdrawn(version, at: now) {
            guard mayReplace(with: version, isPreferred: isPreferred, at: now) else {
                waiting = waiting ?? (version, now)
                return
            }
            if version.source != believed.source { earlier = isPreferred ? nil : (believed, now) }
        } else if let score = believed.score, let new = version.score, new.less(score) == nil {
            withdrawn = (score, believed.source, now)
        }
        if version.score != believed.score {
            scoreChangedAt = now
            scoreSeenAt = now.date
        }
        waiting = nil
        believed = earlier.map { version.following($0.version, after: now.uptime - $0.until.uptime) } ?? version
    }

    private func mayReplace(with version: Match, isPreferred: Bool, at now: ClockReading) -> Bool {
        if believed.status.isFinished { return isPreferred && version.status.isFinished }
        if isWithdrawn(version, at: now) { return false }
        guard isAhead(of: version) else { return true }
        // One that stands still is no nearer the truth for the wait.
        guard let waiting, version.status.minute == nil, now.uptime - waiting.since.uptime >= Self.longestWait else {
            return false
        }
        return version.status != waiting.version.status || version.score != waiting.version.score
    }

    private func isWithdrawn(_ version: Match, at now: ClockReading) -> Bool {
        guard let withdrawn, version.source != withdrawn.source, version.score == withdrawn.score,
            !version.status.isFinished
        else { return false }
        let isRecent = now.uptime - withdrawn.at.uptime < Self.longestLag * (version.isDelayed ? 2 : 1)
        return isRecent && !Self.isClock(of: version, past: withdrawn.at.date)
    }

    private static func isClock(of version: Match, past date: Date) -> Bool {
        version.timeOfClock.map { $0 > date + timeToList } ?? false
    }
}

extension Match {
    /// Whether this version lacks a goal or a whistle that another provider's has. Clocks always differ a little.
    func isBehind(_ other: Match) -> Bool {
        guard let otherScore = other.score else { return false }
        return isAtEarlierStage(than: other) || score?.less(otherScore) == nil
            || (shootout ?? .goalless).less(other.shootout ?? .goalless) == nil
    }

    /// The match with what only the provider before knew of it, some seconds after that one's last word.
    fileprivate func following(_ earlier: Match, after seconds: TimeInterval) -> Match {
        var match = keepingIncidents(of: earlier)
        match.round = round ?? earlier.round
        match.stadium = stadium ?? earlier.stadium
        match.closingOdds = closingOdds ?? earlier.closingOdds
        match.leg = leg ?? earlier.leg
        if aggregate == nil, let firstLeg = earlier.aggregate?.less(earlier.score ?? .goalless) {
            match.aggregate = firstLeg + (score ?? .goalless)
        }
        if let status = status(following: earlier, after: seconds) {
            match.status = status
            match.isDelayed = true
        }
        return match
    }

    /// Nil unless this version's clock, or its half time, is from before where the match had already been shown to be.
    private func status(following earlier: Match, after seconds: TimeInterval) -> MatchStatus? {
        guard status.isInPlay else { return nil }
        if let reached = earlier.status.minute {
            let isEarlier =
                status.minute.map { format.advancing($0, by: 2) < reached }
                ?? (status == .halfTime && !format.isInFirstHalf(reached))
            return isEarlier ? .live(minute: nil) : nil
        }
        guard earlier.status == .halfTime else { return nil }
        let mayBeFirstHalf =
            status.minute.map(format.isInFirstHalf) ?? (status == .live(minute: nil) && halfTimeScore == nil)
        guard seconds < TimeInterval(format.halfTimeBreak) * .minute else {
            return status == .halfTime || mayBeFirstHalf && status.minute != nil ? .live(minute: nil) : nil
        }
        return mayBeFirstHalf && score == earlier.score ? .halfTime : nil
    }
}
