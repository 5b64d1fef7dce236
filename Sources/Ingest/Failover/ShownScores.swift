import Core
import FoundationEssentials
import Sport

/// One league's matches as they have been given out, so that a change of provider takes nothing back.
///
/// A provider that is behind the last one is waited for: the score stays, marked as delayed, until it catches up or
/// shows that it is past that point and disagrees. Times are on the steady clock.
struct ShownScores: Sendable {
    private struct Record {
        var match: Match
        /// The first version from a new provider that was behind, and when it came.
        var waiting: (version: Match, since: TimeInterval)?
        var listedAt: TimeInterval = 0
        var scoreChangedAt: TimeInterval = -.infinity
        /// The last version from an earlier provider, which may have known more of it.
        var earlier: Match?
        /// A score that its provider took back, and that a slower one is still to show.
        var withdrawn: (score: Score, source: String?, at: TimeInterval)?
    }

    /// How long a provider that moves, but stays behind, is waited for. One that is preferred is believed sooner.
    private static let longestWait: TimeInterval = 30 * .minute
    private static let longestWaitForPreferred: TimeInterval = 5 * .minute
    private static let longestLag: TimeInterval = 10 * .minute
    /// A provider whose clock is this many minutes past a goal has had time to list it.
    private static let minutesToList = 5

    private var records: [MatchID: Record] = [:]
    private(set) var matches: [Match] = []

    init(_ matches: [Match] = []) {
        self.matches = matches
        records = Dictionary(matches.map { ($0.id, Record(match: $0)) }) { first, _ in first }
    }

    func scoreChangedAt(_ id: MatchID) -> TimeInterval { records[id]?.scoreChangedAt ?? -.infinity }

    /// `rank` gives a provider's place in the list by its name. `kept` are matches that this provider does not list.
    mutating func take(_ new: [Match], keeping kept: [Match], rank: (String?) -> Int, at time: TimeInterval) {
        // A match that one reply leaves out may be in the next.
        var next = records.filter { time - $0.value.listedAt < Match.longestPlay }
        for match in new {
            var record = records[match.id] ?? Record(match: match)
            if match.hasSidesSwapped(since: record.match) { record = Record(match: record.match.swapped) }
            Self.take(match, into: &record, isPreferred: rank(match.source) < rank(record.match.source), at: time)
            record.listedAt = time
            next[match.id] = record
        }
        for match in kept { next[match.id] = records[match.id] }
        records = next
        matches = new.compactMap { next[$0.id] }.map(Self.shown) + kept.map(Self.unconfirmed)
    }

    private static func take(_ match: Match, into record: inout Record, isPreferred: Bool, at time: TimeInterval) {
        let old = record.match
        if match.source != old.source || isWithdrawn(match, in: record, at: time) {
            let waiting = record.waiting ?? (match, time)
            guard isBelieved(match, over: record, waiting: waiting, isPreferred: isPreferred, at: time) else {
                record.waiting = waiting
                return
            }
            record.earlier = isPreferred ? nil : old
        } else if let score = old.score, match.score?.less(score) == nil, match.score != nil {
            record.withdrawn = (score, old.source, time)
        }
        if match.score != old.score { record.scoreChangedAt = time }
        record.waiting = nil
        record.match = record.earlier.map(match.filledIn(from:)) ?? match
    }

    private static func isBelieved(
        _ match: Match, over record: Record, waiting: (version: Match, since: TimeInterval), isPreferred: Bool,
        at time: TimeInterval
    ) -> Bool {
        let old = record.match
        if isWithdrawn(match, in: record, at: time) || old.status.isFinished && !isPreferred { return false }
        guard match.isBehind(old), !isPast(old, match) else { return true }
        // One that stands still is no nearer the truth for the wait.
        let hasMoved = match.status != waiting.version.status || match.score != waiting.version.score
        return hasMoved && time - waiting.since >= (isPreferred ? longestWaitForPreferred : longestWait)
    }

    private static func isWithdrawn(_ match: Match, in record: Record, at time: TimeInterval) -> Bool {
        guard let withdrawn = record.withdrawn, !match.status.isFinished else { return false }
        return match.source != withdrawn.source && match.score == withdrawn.score && time - withdrawn.at < longestLag
    }

    /// Whether a version with a lower score is certainly from later in the match.
    private static func isPast(_ old: Match, _ new: Match) -> Bool {
        guard let score = new.score, let oldScore = old.score, !new.isAtEarlierStage(than: old) else { return false }
        if new.status.isFinished || oldScore.less(score) == nil { return true }
        guard let minute = new.status.minute, let oldMinute = old.status.minute else { return false }
        return minute > old.format.advancing(oldMinute, by: minutesToList)
    }

    private static func shown(_ record: Record) -> Match {
        guard record.waiting != nil, record.match.status.isInPlay else { return record.match }
        var match = record.match
        match.isDelayed = true
        // Its details are no longer on their way.
        match.isBrief = nil
        // Its clock is no longer running.
        if match.status.minute != nil { match.status = .live(minute: nil) }
        return match
    }

    /// Nobody says how it stands now.
    private static func unconfirmed(_ match: Match) -> Match {
        var match = match
        if match.status.isInPlay { match.status = .unknown }
        return match
    }
}

extension Match {
    /// Whether this version lacks a goal or a whistle that another provider's has. Clocks always differ a little.
    func isBehind(_ other: Match) -> Bool {
        guard let otherScore = other.score else { return false }
        return isAtEarlierStage(than: other) || score?.less(otherScore) == nil
            || (shootout ?? .goalless).less(other.shootout ?? .goalless) == nil
    }

    /// The match with what only an earlier provider knew of it.
    fileprivate func filledIn(from earlier: Match) -> Match {
        var match = keepingIncidents(of: earlier)
        match.round = round ?? earlier.round
        match.stadium = stadium ?? earlier.stadium
        match.closingOdds = closingOdds ?? earlier.closingOdds
        match.leg = leg ?? earlier.leg
        if aggregate == nil, let firstLeg = earlier.aggregate?.less(earlier.score ?? .goalless) {
            match.aggregate = firstLeg + (score ?? .goalless)
        }
        return match
    }
}
