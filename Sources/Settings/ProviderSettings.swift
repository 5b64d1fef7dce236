import FoundationEssentials

/// What one provider adds to the settings: a section of its own, and defaults for when it is chosen.
package struct ProviderSettings: Sendable {
    package struct ScoresDefaults: Sendable {
        let leagues: [String]
        let refresh: TimeInterval

        package init(leagues: [String], refresh: TimeInterval) {
            self.leagues = leagues
            self.refresh = refresh
        }
    }

    /// Its value in `scores.provider` or `news.provider`, and the name of its section.
    package let id: String
    /// As people know it.
    package let name: String
    package let rows: [any SettingRow]
    /// Nil for a provider with no scores.
    let scores: ScoresDefaults?
    /// The default `news.refresh`; nil for a provider with no news.
    let newsRefresh: TimeInterval?
    package var hasPrices: Bool = false
    /// Whether its terms let a business show its data, with no more said.
    package var allowsBusiness: Bool = false

    package init(id: String, name: String, rows: [any SettingRow], scores: ScoresDefaults?, newsRefresh: TimeInterval?)
    {
        self.id = id
        self.name = name
        self.rows = rows
        self.scores = scores
        self.newsRefresh = newsRefresh
    }
}

extension Settings {
    var scoresDefaults: ProviderSettings.ScoresDefaults? {
        definitions.scoresProviders.first { $0.id == firstScoresProvider }?.scores
    }

    var defaultNewsRefresh: TimeInterval? {
        definitions.newsProviders.first { $0.id == self[.newsProvider] }?.newsRefresh
    }
}

extension Setting where Value == String {
    /// A provider's base address.
    package static func providerAddress(_ name: String, of provider: String, default url: String) -> Self {
        Self(name, .address, default: url, help: .providerAddress(provider: provider))
    }
}

extension Setting where Value == String? {
    /// A provider's key. Its shape keeps it out of lists, pages, backups and a hub's messages.
    package static func providerKey(_ name: String, site: String) -> Self {
        Self(name, SettingFormat.secret.optional, default: nil, help: .providerKey(site: site))
    }
}
