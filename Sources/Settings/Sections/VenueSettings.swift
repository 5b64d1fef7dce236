import Core
import FoundationEssentials
import Wording

extension SettingDefinitions {
    /// `[venue]`
    static let venue: [any SettingRow] = [
        Setting.venueName, Setting.timeZone, Setting.language, Setting.currency, Setting.dayEnds, Setting.hours,
        Setting.logo, Setting.accent, Setting.notices,
    ]
}

extension Setting where Value == String {
    package static let venueName: Self = Self("venue.name", .prose, default: "iSport", help: "The name in the corner")
    package static let currency: Self = Self(
        "venue.currency", .code(letters: 3, like: "EUR"), default: "EUR", help: "The currency of stakes and winnings")
}

extension Setting where Value == String? {
    package static let timeZone: Self = Self(
        "venue.timezone", SettingFormat.zoneName.optional, default: nil,
        help: "Such as Europe/Rome; empty for the system's")
    package static let logo: Self = Self(
        "venue.logo", SettingFormat.prose.optional, default: nil,
        help: "A picture file or address for the corner, or one uploaded in the console")
}

extension Setting where Value == TimeOfDay {
    package static let dayEnds: Self = Self(
        "venue.day_ends", .time, default: TimeOfDay(hour: 4), help: "Last night's matches stay until then")
}

extension Setting where Value == OpeningHours {
    package static let hours: Self = Self(
        "venue.hours", .openingHours, default: .always,
        help: "Such as 17:00-02:00, or mon-fri 17-24, sat 11-02; outside them the screen is off")
}

extension Setting where Value == UInt32? {
    package static let accent: Self = Self(
        "venue.accent", SettingFormat.colour.optional, default: nil,
        help: "The colour of what is chosen, such as e63946")
}

extension Setting where Value == [String] {
    package static let notices: Self = Self(
        "venue.notices", .sentences, default: [], help: "The venue's own notices, separated by |")
}

extension Setting where Value == Language {
    package static let language: Self = Self("venue.language", .cases, help: .text(Language.codes(conjunction: "or"))) {
        Language(locale: $0.systemLocale)
    }
}
