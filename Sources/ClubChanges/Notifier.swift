import Club
import FoundationEssentials
import Settings
import Storage
import Wording

/// Puts notifications in the outbox, in the transaction of the change that they are about.
package struct Notifier {
    let records: ClubRecords
    let settings: Settings
    let now: Date

    package init(_ records: ClubRecords, settings: Settings, now: Date) {
        self.records = records
        self.settings = settings
        self.now = now
    }

    /// Notifications are in the venue's language.
    package var words: ConsoleWording { ConsoleWording(Wording(language: settings[.language])) }

    /// Those in the age groups who have asked for it. There are none while there is no way to reach them.
    package func people(toldOf event: NotificationContent.Event, in ageGroups: Set<AgeGroup.ID>) throws -> [Account] {
        guard settings[.isClubEnabled], !settings.notificationChannels.isEmpty, !ageGroups.isEmpty else { return [] }
        return try records.accounts().filter { $0.wants(event) && $0.belongs(to: ageGroups) }
    }

    /// `outdated` are the events whose pushes about the same page, if still waiting, this one makes wrong.
    package func post(
        _ content: NotificationContent, to people: [Account], replacing outdated: [NotificationContent.Event] = [],
        about path: String? = nil
    ) throws {
        for person in people {
            for event in outdated { try records.removePushes(event, about: path ?? content.path, to: person.id) }
            for channel in settings.notificationChannels {
                try records.post(Message(content, to: person.id, by: channel, at: now))
            }
        }
    }
}
