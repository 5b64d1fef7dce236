import FoundationEssentials
import Polling
import Settings
import Sport
import Updates

/// All that the rest of the program knows of a provider: its id, settings, secrets and quota, and how to make it.
package struct ProviderDescriptor: Sendable {
    /// Every provider. The first with scores and the first with news are the defaults.
    package static let all: [ProviderDescriptor] = [
        .rss, .newsapi, .espn, .apifootball, .footballdata, .apisports, .openligadb, .oddsapi,
    ]

    /// It is given the entries of `scores.leagues` that are meant for it.
    typealias Factory = @Sendable (Settings, _ leagues: [String]) -> any Provider

    struct Scores: Sendable {
        static let usualLeagues = ["ita.1", "eng.1", "esp.1", "uefa.champions"]

        let defaults: ProviderSettings.ScoresDefaults
        let seasonQuota: SeasonQuota
        var hasPrices = true
        /// Whether its free plan's scores run behind the play.
        var isDelayedWhenFree = false
        /// Looks up `scores.leagues` with no request, for a provider whose list of leagues is built in.
        var builtInCatalogue: (@Sendable ([String]) -> LeagueCatalogue)?
        /// The league that one of its own ids or codes stands for.
        let leagueID: @Sendable (String) -> String?
        /// For a provider with an allowance that `scores.refresh` can exceed.
        var overspending: @Sendable (Settings, Quota?) -> Overspending? = { _, _ in nil }
        let make: Factory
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
    /// Whether its terms let a business show its data, with no more said.
    var allowsBusiness = false
    /// Makes a provider whose one query tests the key, where its list of leagues or its news will not do.
    var keyCheck: (@Sendable (Settings) -> any Provider)?
    var scores: Scores?
    /// For one that has prices and no scores.
    var makePrices: Factory?
    var news: News?

    /// The id of the provider that updates name so. A newer hub may name one that is not known here.
    package static func id(named name: String) -> String { all.first { $0.name == name }?.id ?? name.lowercased() }

    package var settings: ProviderSettings {
        var settings = ProviderSettings(
            id: id, name: name, rows: rows, scores: scores?.defaults, newsRefresh: news?.defaultRefresh)
        settings.hasPrices = scores?.hasPrices ?? (makePrices != nil)
        settings.allowsBusiness = allowsBusiness
        return settings
    }
}

extension UnavailableProvider {
    /// The provider of scores or prices that `make` gives for a key or, with no key, one that says so.
    static func unless(
        _ key: Setting<String?>, isIn settings: Settings, of name: String, make: (String) -> any Provider
    ) -> any Provider {
        settings[key].map(make)
            ?? UnavailableProvider(name: name, kinds: [.matches, .leagues], fault: .keyMissing(setting: key.name))
    }
}
