import Club
import Settings

/// What the outside services will not do under these settings, said before anybody relies on it.
extension RequestContext {
    var overspendingWarning: HTML {
        "\(console.settingsClient.overspending(settings).map { HTML.warning(words.describe($0)) })"
    }

    /// Whose terms allow a business to show their data.
    var termsNote: HTML {
        .note(words.businessTerms(allowedBy: settings.definitions.providers.filter(\.allowsBusiness).map(\.name)))
    }

    /// Anybody who posts a notice is told that it will be late. Only an administrator can do more about the limits.
    func ntfyWarning() throws -> HTML? {
        guard settings[.isClubEnabled], settings[.ntfyURL] != nil,
            let load = try store.read({ try $0.ntfyLoad(isPaced: settings[.isNtfyPaced], at: now) })
        else { return nil }
        if case .manyPeople = load, accessLevel != .administrator { return nil }
        return .warning(words.describe(load) + (accessLevel == .administrator ? " " + words.ntfyRemedy : ""))
    }
}
