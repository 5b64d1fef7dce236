import Club
import Core
import FoundationEssentials
import Guide
import Updates

/// Turns what is typed in at the console into updates, so that it reaches a screen as a provider's data does.
package struct ClubUpdateMaker {
    private static let interval: TimeInterval = .minute

    private let isDemo: Bool
    private let promotionsKey: DataKey
    private let guideKey: DataKey
    private var sent: [DataKey: (content: Update.Content, time: TimeInterval)] = [:]

    package init(isDemo: Bool, isForHub: Bool = false) {
        self.isDemo = isDemo
        promotionsKey = .promotions(areOwn: !isForHub)
        guideKey = .guide(isOwn: !isForHub)
    }

    /// Those that are due. A venue that has never had a club, a promotion or a guide sends nothing about one.
    package mutating func updates(for status: ClubStatus, at now: ClockReading) -> [Update] {
        var updates: [Update?] = []
        if status.hasFailed {
            updates.append(update(.club, to: .failed(.refused(message: "cannot read club.sqlite")), at: now))
        } else if status.data != nil || sent[.club] != nil {
            // A club that is switched off is sent as empty, to clear what was sent before.
            updates.append(update(.club, to: .club(status.data ?? PublicClubData()), at: now))
        }
        if !status.promotions.isEmpty || sent[promotionsKey] != nil {
            updates.append(update(promotionsKey, to: .promotions(status.promotions), at: now))
        }
        if !status.guide.listings.isEmpty || sent[guideKey] != nil {
            updates.append(update(guideKey, to: .guide(status.guide), at: now))
        }
        // Scores that cannot be read again are not confirmed, and so grow stale.
        return updates.compactMap { $0 } + (status.hasFailed ? [] : self.updates(for: status.scores, at: now))
    }

    /// The club's matches, under keys like a provider's. Those that it no longer has are withdrawn.
    package mutating func updates(for scores: ClubScores?, at now: ClockReading) -> [Update] {
        var contents: [(key: DataKey, content: Update.Content)] =
            scores.map { [(.matches(league: ClubSource.id), .matches($0.today))] } ?? []
        for part in scores?.competitions ?? [] {
            let league = part.table.league.id
            contents += [
                (.fixtures(league: league), .matches(part.fixtures)), (.table(league: league), .table(part.table)),
                (.teams(league: league), .teams(part.teams)),
            ]
        }
        let gone = sent.keys.filter { key in key.isFromClubSource && !contents.contains { $0.key == key } }
        defer { for key in gone { sent[key] = nil } }
        return (contents + gone.map { ($0, .withdrawn) }).compactMap { update($0, to: $1, at: now) }
    }

    /// Nil while the same content was sent a short while ago, or is a fault that has been reported.
    private mutating func update(_ key: DataKey, to content: Update.Content, at now: ClockReading) -> Update? {
        let last = sent[key]
        if let last, last.content == content, content.fault != nil || now.uptime < last.time + Self.interval {
            // Sharing its storage makes the next comparison free.
            sent[key]?.content = content
            return nil
        }
        sent[key] = (content, now.uptime)
        var update = Update(
            key, provider: key.isFromClubSource ? ClubSource.name : "iSport", date: now.date, interval: Self.interval,
            content: last?.content == content ? .unchanged : content)
        update.isDemo = isDemo
        return update
    }
}
