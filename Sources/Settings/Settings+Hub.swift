import Club
import Core

/// The venue's settings, which a hub passes to every screen that does not set its own.
extension Settings {
    private static let sharedRows: [any SettingRow] =
        SettingDefinitions.venue + [Setting.favourites, Setting.bettingMode]

    /// Whether `fleet.broker` is somebody else's hub, and not where this one publishes.
    package var namesAHub: Bool { self[.broker] != nil && !self[.isHub] }

    /// Whether it joined that hub by a code.
    package var hasJoinedHub: Bool { namesAHub && self[.joinedHub] != nil }

    /// The names of the venue's settings that this screen does not leave to its hub.
    package var ownVenueSettings: [String] { Self.sharedRows.filter { !$0.givenText(in: self).isEmpty }.map(\.name) }

    /// What a hub sends: what its owner has set, by name. `systemZone` stands in for `venue.timezone`.
    ///
    /// A default is left out, as a screen's own may suit it better. So is UTC, which is the zone of a machine that has
    /// never been given one.
    package func valuesForScreens(systemZone: String?) -> [String: String] {
        var values: [String: String] = [:]
        if let systemZone, !systemZone.hasSuffix("UTC") { values[Setting.timeZone.name] = systemZone }
        if self[.isClubEnabled] { values[Setting.bettingMode.name] = BettingMode.off.rawValue }
        for row in Self.sharedRows where !row.givenText(in: self).isEmpty { values[row.name] = row.givenText(in: self) }
        values[Setting.logo.name] = logoLinkForScreens
        return values
    }

    /// The logo as one of the hub's pictures, whether it is an upload, a file or an address.
    package var logoLinkForScreens: String? {
        self[.logo].map { (PictureID(link: $0) ?? PictureID(rawValue: "logo-\($0.fingerprint)")).link }
    }

    func mayTakeFromHub(_ name: String, value: String) -> Bool {
        switch name {
        case _ where value.isEmpty: false
        // A hub must not choose a file for a screen to read, or an address for it to ask.
        case Setting.logo.name: PictureID(link: value) != nil
        // A club's own screen shows betting only if it says so itself.
        case Setting.bettingMode.name: !self[.isClubEnabled]
        default: Self.sharedRows.contains { $0.name == name }
        }
    }
}
