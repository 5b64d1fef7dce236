import Football
import FoundationEssentials
import Updates

/// Something that happened in a match.
package struct Announcement: Equatable, Sendable {
    package let match: MatchID
    package let happening: Happening

    package init(_ happening: Happening, in match: MatchID) {
        self.match = match
        self.happening = happening
    }
}

/// Watches the scoreboards from one poll to the next: what has happened, and how far the clocks have run since.
///
/// It is never shown stored data, so a match's first sighting after a start announces nothing.
struct Lookout: Sendable {
    private struct Sighting {
        var matches: [MatchID: Match] = [:]
        var date: Date
        /// On the steady clock.
        var seenAt: TimeInterval
        /// When the data goes stale, or went.
        var clocksStopAt: TimeInterval
        var hasFailedSince = false
    }

    /// After an outage, a goal or card is still news if the match clock is within this many minutes of it.
    private static let freshMinutes = 2

    /// The seconds between polls while a match is in play.
    private let refresh: TimeInterval
    private var sightings: [Subject: Sighting] = [:]

    init(refresh: TimeInterval) { self.refresh = refresh }

    mutating func observe(_ update: Update, at time: TimeInterval) -> [Announcement] {
        guard update.topic == .matches else { return [] }
        sightings = sightings.filter { time - $0.value.seenAt < Topic.matches.lifetime }
        let last = sightings[update.subject]
        guard update.content.fault == nil, !update.content.isEmpty else {
            sightings[update.subject]?.hasFailedSince = true
            sightings[update.subject]?.clocksStopAt = min(time, last?.clocksStopAt ?? time)
            return []
        }
        let matches = update.content.matches
        let byID =
            update.content == .unchanged
            ? last?.matches ?? [:] : Dictionary(matches.map { ($0.id, $0) }) { first, _ in first }
        sightings[update.subject] = Sighting(
            matches: byID, date: update.date, seenAt: time, clocksStopAt: time + update.shelfLife)
        guard let last else { return [] }

        let wasOutage = update.date.timeIntervalSince(last.date) > max(3 * refresh, last.hasFailedSince ? 10 : 90)
        return matches.flatMap { match in
            (last.matches[match.id].map(match.happenings(since:)) ?? []).filter {
                !wasOutage || Self.isStillNews($0, in: match)
            }
            .map { Announcement($0, in: match.id) }
        }
    }

    /// The match with its minute run on from the last poll, for as long as that poll was fresh.
    func runningOn(_ match: Match, at time: TimeInterval) -> Match {
        guard let minute = match.status.minute,
            let sighting = sightings.values.filter({ $0.matches[match.id]?.status == match.status }).max(by: {
                $0.seenAt < $1.seenAt
            })
        else { return match }
        var later = match
        later.status = .live(
            minute: minute.advanced(by: Int((min(time, sighting.clocksStopAt) - sighting.seenAt) / .minute)))
        return later
    }

    /// When a match clock next turns over with no poll to turn it.
    func nextMinute(after time: TimeInterval) -> TimeInterval? {
        sightings.values.compactMap { sighting in
            let next = sighting.seenAt + (((time - sighting.seenAt) / .minute).rounded(.down) + 1) * .minute
            return next > time && next <= sighting.clocksStopAt
                && sighting.matches.values.contains { $0.status.minute != nil } ? next : nil
        }
        .min()
    }

    private static func isStillNews(_ happening: Happening, in match: Match) -> Bool {
        let minute: Minute? =
            switch happening {
            case .goal(let side, let score): match.goal(for: side, making: score)?.minute
            case .redCard(let card): card.minute
            case .kickoff: Minute(0)
            case .goalDisallowed, .fullTime: nil
            }
        guard let minute, let clock = match.status.minute else { return false }
        return clock <= minute.advanced(by: freshMinutes)
    }
}
