import Core
import Polling
import Settings
import Updates
import Wording

/// The providers that the settings choose.
///
///     let providers = ProviderChoice(settings).providers
package struct ProviderChoice: Sendable {
    let settings: Settings
    let descriptors: [ProviderDescriptor]
    /// These two are in order of preference.
    let scores: [ProviderDescriptor]
    let prices: [ProviderDescriptor]
    private let news: ProviderDescriptor?

    package init(_ settings: Settings, among descriptors: [ProviderDescriptor] = ProviderDescriptor.all) {
        func chosen(by setting: Setting<[String]>) -> [ProviderDescriptor] {
            settings.asksForScores ? settings[setting].compactMap { id in descriptors.first { $0.id == id } } : []
        }
        self.settings = settings
        self.descriptors = descriptors
        scores = chosen(by: .scoresProviders)
        prices = chosen(by: .oddsProviders)
        news = descriptors.first { $0.id == settings[.newsProvider] }
    }

    /// Those of scores, and then any that are chosen only for prices.
    var listed: [ProviderDescriptor] { (scores + prices).uniqued(by: \.id) }

    /// Those that one poller asks. Where there is a `list`, that has the scores and the prices.
    package var providers: [any Provider] {
        let only = listed.count > 1 ? nil : scores.first?.scores?.make(settings, settings[.leagues]) ?? NoScores()
        return [only, news?.news?.make(settings), ArticlePages()].compactMap { $0 }
    }

    package var seasonQuota: SeasonQuota? { scores.first?.scores?.seasonQuota }

    /// The settings that hold the chosen providers' keys.
    package var keys: [any SettingRow] {
        (listed + [news].compactMap { $0 }).uniqued(by: \.id).flatMap(\.rows).filter { $0.shape == .secret }
    }

    /// Those of every provider, chosen or not.
    package var secrets: Secrets {
        let keys = descriptors.flatMap(\.rows).filter { $0.shape == .secret }.map { $0.text(in: settings) }
        let addresses = descriptors.compactMap(\.privateAddresses).flatMap { settings[$0] }
        return Secrets(keys: keys.filter { !$0.isEmpty }, addresses: addresses)
    }

    /// Refuses a league that every provider is known not to have, without a request.
    package func checkLeagues() throws(SettingsError) {
        let lookUps = scores.compactMap(\.scores?.builtInCatalogue)
        guard let first = lookUps.first, lookUps.count == scores.count else { return }
        let unknown = settings[.leagues].filter { choice in
            lookUps.allSatisfy { Wording().complaint(about: $0([choice])) != nil }
        }
        let catalogue = first(unknown)
        // A league that the provider merely lacks is said on the wall, and stops nothing.
        guard !catalogue.misses.isEmpty, let complaint = Wording().complaint(about: catalogue) else { return }
        throw SettingsError("scores.leagues: \(complaint)", refusedLeagues: catalogue)
    }

    /// Names the settings that a kind of data depends on, so that data stored under other settings is not shown.
    package func origin(of kind: DataKind) -> String {
        if kind == .news { return "\(settings[.newsProvider]) \(news?.news?.selection(settings) ?? "")" }
        let others =
            listed.count > 1
            ? [scores.dropFirst(), prices[...]].map { " +" + $0.map(\.id).joined(separator: ",") } : []
        return originPrefix + settings.leagueSelection + others.joined()
    }

    /// How every origin begins whose data has the first provider's ids.
    package var originPrefix: String { settings.firstScoresProvider + " " }
}

extension Settings {
    /// `scores.leagues` as it stands in a stored origin.
    var leagueSelection: String { self[.leagues].joined(separator: ",") }
}
