import Club
import Core
import FoundationEssentials
import Sport
import Storage
import Wording

/// Telling families of the club's matches. It goes by what the public may see, so it gives away no name or hidden score.
extension Notifier {
    private typealias News = (content: NotificationContent, ageGroups: Set<AgeGroup.ID>)

    /// A result that is entered later than this after the match is no news.
    private static let longestNews: TimeInterval = 2 * .day
    private static let goalLifetime: TimeInterval = 30 * .minute

    /// Of what is different about some matches. Several changes for one person make one notification.
    func announce(_ ids: [ClubMatch.ID], since before: ClubSeason, includingNew: Bool) throws {
        guard settings[.isClubEnabled], !settings.notificationChannels.isEmpty else { return }
        let season = try records.clubSeason()
        let audience = ClubSeason.Audience.everybody(
            season.publicNames(with: try records.rankedPlayers(), in: settings[.wallNames]))
        let earlier = Dictionary(uniqueKeysWithValues: before.matches.map { ($0.id, $0) })
        let changed = Set(ids)
        var changes: [News] = []
        for stored in season.matches where changed.contains(stored.id) && !season.ageGroups(of: stored).isEmpty {
            let new = season.match(stored, for: audience, at: now)
            let old = earlier[stored.id].map { before.match($0, for: audience, at: now) }
            let path = "/matches/\(stored.id)"
            let ageGroups = season.ageGroups(of: stored)
            if old != nil || includingNew, let content = change(to: new, from: old, reason: stored.reason, path: path) {
                changes.append((content, ageGroups))
            }
            guard let content = score(in: new, since: old, path: path) else { continue }
            try post(content, to: people(toldOf: content.event, in: ageGroups), replacing: [.goal, .result])
        }
        for person in try people(toldOf: .matchChanged, in: Set(changes.flatMap(\.ageGroups))) {
            let own = changes.filter { person.belongs(to: $0.ageGroups) }.map(\.content)
            guard own.count > 1 else {
                try post(
                    own[0], to: [person], replacing: own[0].event.isCancellation ? [.matchCreated, .matchChanged] : [])
                continue
            }
            try post(words.summary(ofMatchChanges: own, path: "/matches"), to: [person])
        }
    }

    private func change(to new: Match, from old: Match?, reason: String?, path: String) -> NotificationContent? {
        let calendar = settings.calendar
        let end = max(new.kickoff, old?.kickoff ?? new.kickoff) + Match.longestPlay
        let isOff = [.postponed, .cancelled].contains(new.status)
        guard end > now, new.status == .scheduled || isOff else { return nil }
        let title = words.wording.title(of: new)
        let details = words.details(of: new, in: calendar)
        if isOff {
            guard let old, old.status != new.status else { return nil }
            let text = [details, reason].compactMap { $0 }.joined(separator: "\n")
            return NotificationContent(
                .matchCancelled, title: "\(words.wording.status(of: new)): \(title)", text: text, path: path,
                expires: end)
        }
        let event: NotificationContent.Event = old == nil ? .matchCreated : .matchChanged
        let text = old.map { words.changes(from: $0, to: new, in: calendar).joined(separator: "\n") } ?? details
        return text.isEmpty
            ? nil
            : NotificationContent(
                event, title: words.headline(event, title: title), text: text, path: path, expires: end)
    }

    private func score(in new: Match, since old: Match?, path: String) -> NotificationContent? {
        guard now < new.kickoff + Self.longestNews else { return nil }
        let before = old?.score ?? .goalless
        let score = new.score ?? .goalless
        let line = "\(new.teams.home.name) \(words.wording.score(score)) \(new.teams.away.name)"
        if new.status.isFinished {
            guard new.score != nil, old?.status.isFinished != true || before != score else { return nil }
            return NotificationContent(
                .result, title: words.headline(.result, title: line), text: new.league.name, path: path)
        }
        guard score != before else { return nil }
        let isGoal = Side.allCases.allSatisfy { score[$0] >= before[$0] }
        let scorer = isGoal && new.goals.count > old?.goals.count ?? 0 ? new.goals.last : nil
        let text = [scorer?.player, scorer?.minute.map(words.wording.minute), new.league.name].compactMap { $0 }
        return NotificationContent(
            .goal, title: isGoal ? words.headline(.goal, title: line) : words.correction(line),
            text: text.joined(separator: " · "),
            path: path, expires: now + Self.goalLifetime)
    }
}
