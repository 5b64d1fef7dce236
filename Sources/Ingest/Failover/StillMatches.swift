import Core
import FoundationEssentials
import Sport

/// Those of a provider's matches that have been still for long enough to ask another provider whether that is so.
///
/// A match with a clock is judged alone. One with none can rightly be still for long, so all must be. Times are on the
/// steady clock.
struct StillMatches: Sendable {
    private struct Record {
        let progress: MatchProgress
        let since: TimeInterval
        /// Whether another provider has been found to be further on.
        var isBehind = false
    }

    /// The share of the time to a stall after which a match is checked, and the longest that this is.
    private static let shareOfStall = 0.6
    private static let longestUnchecked: TimeInterval = 18 * .minute

    private var records: [MatchID: Record] = [:]
    private(set) var ids: Set<MatchID> = []
    /// Seconds between checks. It grows, so that a row which its provider has forgotten costs few requests.
    private(set) var checkInterval: TimeInterval = .infinity

    /// True until the matches that were found to be behind have moved.
    var isAnyBehind: Bool { records.values.contains(where: \.isBehind) }

    mutating func observe(_ matches: [Match], at now: ClockReading) {
        records = matches.reduce(into: [:]) { new, match in
            let progress = MatchProgress(match)
            let same = records[match.id].flatMap { $0.progress == progress ? $0 : nil }
            new[match.id] = same ?? Record(progress: progress, since: now.uptime)
        }
        let lastChange = records.values.map(\.since).max() ?? now.uptime
        ids = []
        checkInterval = .infinity
        for match in matches.map({ $0.withStaleStatusCleared(at: now.date) }) where match.status.isOpen {
            let hasNoClock = match.status == .live(minute: nil)
            let since = hasNoClock ? lastChange : records[match.id]?.since ?? now.uptime
            let seconds = min(now.uptime - since, now.date.timeIntervalSince(match.kickoff))
            let stall = StallDetector.longestUnchanged(match)
            guard stall.isFinite, seconds > min(stall * Self.shareOfStall, Self.longestUnchecked) else { continue }
            ids.insert(match.id)
            checkInterval = min(checkInterval, min(hasNoClock ? .infinity : seconds / 3, Self.longestUnchecked))
        }
    }

    mutating func markAsBehind(_ ids: [MatchID]) { for id in ids { records[id]?.isBehind = true } }
}
