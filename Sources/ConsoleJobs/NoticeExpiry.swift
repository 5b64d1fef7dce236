import Club
import Core
import FoundationEssentials
import Settings
import Storage

extension SettingsStore {
    /// Takes out of `venue.notices` those whose last day is over, and so off this wall and any screen of its fleet.
    package func removeExpiredNotices(in store: ClubStore, at now: ClockReading) throws {
        let today = current.calendar.day(at: now.date)
        let expired = try store.read { try $0.notices() }.filter { $0.lastDay ?? today < today }.map(\.text)
        guard now.isClockSet, !expired.isEmpty else { return }
        let kept = current[.notices].filter { !expired.contains($0) }
        if kept != current[.notices] { try save([Setting.notices.name: kept.joined(separator: " | ")]) }
        try store.write { for text in expired { try $0.removeNotice(text) } }
    }
}
