import Polling
import Settings
import Sport

extension ProviderDescriptor {
    static let espn = ProviderDescriptor(
        id: "espn", name: ESPN.name, rows: [ESPN.urlSetting],
        scores: Scores(
            defaults: ProviderSettings.ScoresDefaults(leagues: ESPN.defaultLeagues, refresh: 15),
            // It takes no more than a month at a time.
            seasonQuota: SeasonQuota(monthsPerRequest: 1, requestsPerHour: 120),
            builtInCatalogue: ESPN.catalogue(under:),
            make: { ESPN(url: $0[ESPN.urlSetting], catalogue: ESPN.catalogue(under: $0), refresh: $0[.scoresRefresh]) }),
        news: News(
            defaultRefresh: 600,
            selection: { $0.leagueSelection },
            make: {
                ESPNNews(url: $0[ESPN.urlSetting], leagues: ESPN.catalogue(under: $0).chosen, refresh: $0[.newsRefresh])
            }))
}

extension ESPN {
    fileprivate static let urlSetting = Setting.providerAddress(
        "espn.url", of: name, default: "https://site.api.espn.com")
    fileprivate static let defaultLeagues = ["ita.1", "eng.1", "esp.1", "uefa.champions"]

    /// When the scores come from another provider, `scores.leagues` holds that one's ids. With none, the news still needs some.
    fileprivate static func catalogue(under settings: Settings) -> LeagueCatalogue {
        catalogue(
            choosing: settings[.scoresProvider] == "espn" && settings.asksForScores
                ? settings[.leagues] : defaultLeagues)
    }
}
