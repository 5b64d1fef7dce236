import Core
import FoundationEssentials
import Sport
import Updates

/// Something that happened in a match.
package struct MatchAlert: Equatable, Sendable {
    package let match: MatchID
    package let event: MatchEvent

    package init(_ event: MatchEvent, in match: MatchID) {
        self.match = match
        self.event = event
    }
}

/// Compares each believed poll of the scores with the one before, to find the goals, red cards and whistles.
///
/// It never sees stored data, so the first poll after a start raises no alert.
struct MatchEventDetector: Sendable {
    struct Result {
        var alerts: [MatchAlert] = []
        var retracted: [MatchAlert] = []
    }

    private struct Poll {
        /// Only the matches whose clocks were running.
        var minutes: [MatchID: Minute]
        /// The matches that it listed.
        var listed: Set<MatchID>
        var date: Date
        /// On the steady clock, as is the next.
        var receivedAt: TimeInterval
        var freshUntil: TimeInterval
        var hasFailedSince = false
    }

    /// An event that is no more than this many minutes old is still worth an alert.
    private static let recentMinutes = 2

    /// The seconds between polls while a match is in play.
    private let refresh: TimeInterval
    private var polls: [DataKey: Poll] = [:]
    /// By match and not by key, since two days' lists can hold one match. Times are on the steady clock.
    private var histories: [MatchID: (history: MatchHistory, listedAt: TimeInterval)] = [:]

    init(refresh: TimeInterval) { self.refresh = refresh }

    var matchClock: MatchClock {
        MatchClock(
            polls: polls.values.map {
                MatchClock.Poll(minutes: $0.minutes, receivedAt: $0.receivedAt, freshUntil: $0.freshUntil)
            })
    }

    mutating func observe(_ update: Update, at time: TimeInterval, into result: inout Result) {
        guard update.kind == .matches else { return }
        polls = polls.filter { time - $0.value.receivedAt < DataKind.matches.lifetime }
        let last = polls[update.key]
        guard update.content != .withdrawn else {
            polls[update.key] = nil
            return
        }
        guard update.content.fault == nil, !update.content.isEmpty else {
            polls[update.key]?.hasFailedSince = true
            polls[update.key]?.freshUntil = min(time, last?.freshUntil ?? time)
            return
        }
        var poll = Poll(
            minutes: last?.minutes ?? [:], listed: last?.listed ?? [], date: update.date, receivedAt: time,
            freshUntil: time + update.freshDuration)
        defer { polls[update.key] = poll }
        guard update.content != .unchanged else { return }

        let matches = update.content.matches.uniqued(by: \.id)
        poll.listed = Set(matches.map(\.id))
        poll.minutes = matches.filter(\.sport.timing.clockRunsOn).reduce(into: [:]) { $0[$1.id] = $1.status.minute }
        for match in matches { observe(match, in: update, since: last, at: time, into: &result) }
        histories = histories.filter { id, entry in
            time - entry.listedAt < Match.longestPlay || polls.values.contains { $0.listed.contains(id) }
        }
    }

    private mutating func observe(
        _ match: Match, in update: Update, since last: Poll?, at time: TimeInterval, into result: inout Result
    ) {
        guard var history = histories[match.id]?.history, history.isContinued(by: match) else {
            histories[match.id] = (MatchHistory(match), time)
            return
        }
        let recentSeconds = TimeInterval(Self.recentMinutes) * .minute
        // A score that changes well after the final whistle is a correction.
        let isCorrection =
            match.status.isFinished && history.finishedAt.map { update.date > $0 + recentSeconds } == true
        let isOtherSource = history.source != match.source
        let news = history.advance(to: match, at: update.date)
        histories[match.id] = (history, time)
        result.alerts.removeAll { $0.match == match.id && news.retracted.contains($0.event) }
        result.retracted += news.retracted.map { MatchAlert($0, in: match.id) }
        guard let last, !isCorrection else { return }

        // The club sends each change at once, however long ago it last had one.
        let wasLongGap =
            (!update.key.isFromClubSource || last.hasFailedSince)
            && update.date.timeIntervalSince(last.date) > max(3 * refresh, recentSeconds)
        let wasMissed = last.hasFailedSince || isOtherSource || !last.listed.contains(match.id)
        let events = news.events.filter { event in
            // After a long gap an event must be known to be recent; after a short outage, only not known to be old.
            if wasLongGap { return Self.isRecent(event, in: match) == true }
            return !wasMissed || Self.isRecent(event, in: match) != false
        }
        result.alerts += events.map { MatchAlert($0, in: match.id) }
    }

    /// Nil when the match clock cannot tell.
    private static func isRecent(_ event: MatchEvent, in match: Match) -> Bool? {
        let minute: Minute? =
            switch event {
            case .goal(let side, let score): match.goal(for: side, making: score)?.minute
            case .redCard(let card): card.minute
            case .kickoff: Minute(0)
            case .scored, .leadChange, .goalDisallowed, .fullTime: nil
            }
        guard let minute else { return nil }
        if let clock = match.status.minute { return clock <= match.format.advancing(minute, by: recentMinutes) }
        // With the clock stopped, only something from well before the whistle is known to be old.
        let whistle = match.status == .halfTime ? match.format.halfTime : match.format.endOfNormalTime
        return minute.regular < whistle - recentMinutes ? false : nil
    }
}
