import Club
import FoundationEssentials
import Sport

extension SettingDefinitions {
    /// `[club]`, `[weather]`, `[ntfy]` and `[webhook]`
    static let club: [any SettingRow] = [
        Setting.isClubEnabled, Setting.wallNames, Setting.weatherURL, Setting.geocodingURL, Setting.ntfyURL,
        Setting.ntfyToken, Setting.isNtfyPaced, Setting.webhookURL,
    ]
}

extension Setting where Value == Bool {
    package static let isClubEnabled: Self = Self(
        "club.enabled", .yesOrNo, default: false, help: "Accounts, activities and a ranking for a club")
    package static let isNtfyPaced: Self = Self(
        "ntfy.paced", .yesOrNo, default: true, help: "Keep to ntfy's usual limits; no for a server that has lifted them"
    )
}

extension Setting where Value == NameStyle {
    package static let wallNames: Self = Self(
        "club.wall_names", .cases, default: .short, help: "Names on the wall: short (Marco R.), first, initials or full"
    )
}

extension Setting where Value == String {
    package static let weatherURL: Self = Self(
        "weather.url", .address, default: SettingDefinitions.openMeteoURL, help: "Where Open-Meteo answers")
    package static let geocodingURL: Self = Self(
        "weather.geocoding_url", .address, help: "Where Open-Meteo looks up towns"
    ) { $0[.weatherURL] == SettingDefinitions.openMeteoURL ? "https://geocoding-api.open-meteo.com" : $0[.weatherURL] }
}

extension Setting where Value == String? {
    package static let ntfyURL: Self = Self(
        "ntfy.url", SettingFormat.address.optional, default: nil,
        help: "The ntfy server that pushes to phones, such as https://ntfy.sh")
    package static let ntfyToken: Self = Self(
        "ntfy.token", SettingFormat.secret.optional, default: nil, help: "An access token, if that server asks for one")
    package static let webhookURL: Self = Self(
        "webhook.url", SettingFormat.secretAddress.optional, default: nil,
        help: "Where each notification is posted as JSON")
}

extension SettingDefinitions {
    fileprivate static let openMeteoURL: String = "https://api.open-meteo.com"
}

extension Settings {
    /// Whether the club's own matches are shown. Importing them is enough, unless the club is switched off or this is
    /// a screen that has its hub's.
    package var showsClubMatches: Bool {
        self[.isClubEnabled] || Setting.isClubEnabled.givenText(in: self).isEmpty && !namesAHub
    }

    /// False only for one of the club's matches, while those are not shown.
    package func shows(_ match: Match?) -> Bool { !ClubSource.owns(match?.id.rawValue ?? "") || showsClubMatches }

    /// The channels that notifications have an address for.
    package var notificationChannels: [Message.Channel] {
        (self[.ntfyURL] == nil ? [] : [.ntfy]) + (self[.webhookURL] == nil ? [] : [.webhook])
    }
}

extension SettingFormat where Value == String {
    /// A webhook's address is its password.
    fileprivate static let secretAddress: Self = Self(
        expectation: feedAddress.expectation, rule: feedAddress.rule, shape: .secret, read: feedAddress.read)
}
