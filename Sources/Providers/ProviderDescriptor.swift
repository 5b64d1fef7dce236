import FoundationEssentials
import Polling
import Settings
import Sport
import Updates

/// All that the rest of the program knows of a provider: its id, settings, secrets and quota, and how to make it.
package struct ProviderDescriptor: Sendable {
    /// Every provider. The first with scores and the first with news are the defaults.
    package static let all: [ProviderDescriptor] = [.rss, .newsapi, .espn, .apifootball]

    struct Scores: Sendable {
        let defaults: ProviderSettings.ScoresDefaults
        let seasonQuota: SeasonQuota
        /// Looks up `scores.leagues` with no request, for a provider whose list of leagues is built in.
        var builtInCatalogue: (@Sendable (Settings) -> LeagueCatalogue)?
        /// For a provider with an allowance that `scores.refresh` can exceed.
        var overspending: @Sendable (Settings) -> Overspending? = { _ in nil }
        let make: @Sendable (Settings) -> any Provider
    }

    struct News: Sendable {
        let defaultRefresh: TimeInterval
        /// The settings that decide which stories come, as text. It is stored, so it holds no secret.
        let selection: @Sendable (Settings) -> String
        let make: @Sendable (Settings) -> any Provider
    }

    let id: String
    let name: String
    /// Its own section. The value of each `providerKey` among these is a secret.
    var rows: [any SettingRow] = []
    /// Addresses that are secrets too, because they may hold a password or a token.
    var privateAddresses: Setting<[String]>?
    var scores: Scores?
    var news: News?

    /// The id of the provider that updates name so. A newer hub may name one that is not known here.
    package static func id(named name: String) -> String { all.first { $0.name == name }?.id ?? name.lowercased() }

    package var settings: ProviderSettings {
        ProviderSettings(id: id, name: name, rows: rows, scores: scores?.defaults, newsRefresh: news?.defaultRefresh)
    }
}
