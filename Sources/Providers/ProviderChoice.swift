import Polling
import Settings
import Updates
import Wording

/// The providers that the settings choose.
///
///     let providers = ProviderChoice(settings).providers
package struct ProviderChoice: Sendable {
    private let settings: Settings
    private let descriptors: [ProviderDescriptor]
    private let scores: ProviderDescriptor.Scores?
    private let news: ProviderDescriptor.News?

    package init(_ settings: Settings, among descriptors: [ProviderDescriptor] = ProviderDescriptor.all) {
        self.settings = settings
        self.descriptors = descriptors
        scores = settings.asksForScores ? descriptors.first { $0.id == settings[.scoresProvider] }?.scores : nil
        news = descriptors.first { $0.id == settings[.newsProvider] }?.news
    }

    package var providers: [any Provider] {
        [scores?.make(settings) ?? NoScores(), news?.make(settings), ArticlePages()].compactMap { $0 }
    }

    package var seasonQuota: SeasonQuota? { scores?.seasonQuota }

    /// Nil unless `scores.refresh` asks for more than the provider's free plan allows.
    package var overspending: Overspending? { scores?.overspending(settings) }

    /// The settings that hold the chosen providers' keys.
    package var keys: [any SettingRow] {
        let chosen = descriptors.filter {
            $0.id == settings[.newsProvider] || scores != nil && $0.id == settings[.scoresProvider]
        }
        return chosen.flatMap(\.rows).filter { $0.shape == .secret }
    }

    /// Those of every provider, chosen or not.
    package var secrets: Secrets {
        let keys = descriptors.flatMap(\.rows).filter { $0.shape == .secret }.map { $0.text(in: settings) }
        let addresses = descriptors.compactMap(\.privateAddresses).flatMap { settings[$0] }
        return Secrets(keys: keys.filter { !$0.isEmpty }, addresses: addresses)
    }

    /// Refuses a league that is known to be wrong without a request.
    package func checkLeagues() throws(SettingsError) {
        guard let catalogue = scores?.builtInCatalogue?(settings), let complaint = Wording().complaint(about: catalogue)
        else { return }
        throw SettingsError("scores.leagues: \(complaint)", refusedLeagues: catalogue)
    }

    /// Names the settings that a kind of data depends on, so that data stored under other settings is not shown.
    package func origin(of kind: DataKind) -> String {
        if kind == .news { return "\(settings[.newsProvider]) \(news?.selection(settings) ?? "")" }
        return "\(settings[.scoresProvider]) \(settings.leagueSelection)"
    }
}

extension Settings {
    /// `scores.leagues` as it stands in a stored origin.
    var leagueSelection: String { self[.leagues].joined(separator: ",") }
}
