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
        return updates.compactMap { $0 }
    }

    /// Nil while the same content was sent a short while ago, or is a fault that has been reported.
    private mutating func update(_ key: DataKey, to content: Update.Content, at now: ClockReading) -> Update? {
        let last = sent[key]
        if let last, last.content == content, content.fault != nil || now.uptime < last.time + Self.interval {
            return nil
        }
        sent[key] = (content, now.uptime)
        var update = Update(
            key, provider: "iSport", date: now.date, interval: Self.interval,
            content: last?.content == content ? .unchanged : content)
        update.isDemo = isDemo
        return update
    }
}
