import Core
import FoundationEssentials
import Sport
import Updates

/// Spreads what is left of a day's quota over the play that is still to come that day.
///
/// The scores go as slowly as they must to last until the day's last whistle. They leave a little at each poll, and
/// only that, and what they will not need, goes to everything else.
package struct DailyBudget {
    private static let matchLength: TimeInterval = 2 * .hour
    /// A match that runs over is given this long again and again.
    private static let overrun: TimeInterval = 20 * .minute
    /// The shares of the quota that are kept for the scores, and of what is left that their pace spends.
    private static let keptShare = 0.8
    private static let spentShare = 0.85
    /// For the day's list, and for extra time.
    private static let spare = 6

    /// Seconds between polls while a match is in play.
    package let interval: TimeInterval
    /// What any other request must leave.
    package let quotaToLeave: Int

    /// `matches` is nil until the day is known. `requests` is how many one poll makes.
    package init(_ quota: Quota, matches: [Match]?, requests: Int, refresh: TimeInterval, at now: Date) {
        let start = Day(utc: now).utcMidnight
        let periods = (matches ?? []).map { $0.withStaleStatusCleared(at: now) }.compactMap { match -> Range<Date>? in
            let end = match.kickoff + Self.matchLength
            if match.status.isOpen { return min(match.kickoff, end)..<max(end, now + Self.overrun) }
            return match.status.isFinished && match.kickoff < now ? match.kickoff..<min(end, now) : nil
        }
        let ahead = Self.seconds(covered: periods, within: now..<start + .day)
        let whole = Self.seconds(covered: periods, within: start..<start + .day)
        let polls = Double(quota.leftToday - Self.spare) * Self.spentShare / Double(max(1, requests))
        interval = max(refresh, (ahead / max(1, polls)).rounded(.up))

        let kept = Double(quota.limit) * Self.keptShare
        let needed = min(kept * ahead / max(1, whole), ahead / refresh * Double(requests))
        quotaToLeave = Self.spare + Int(matches == nil ? kept : needed)
    }

    private static func seconds(covered periods: [Range<Date>], within span: Range<Date>) -> TimeInterval {
        var reached = span.lowerBound
        var total: TimeInterval = 0
        for period in periods.map({ $0.clamped(to: span) }).sorted(by: { $0.lowerBound < $1.lowerBound }) {
            total += max(0, period.upperBound.timeIntervalSince(max(reached, period.lowerBound)))
            reached = max(reached, period.upperBound)
        }
        return total
    }
}
