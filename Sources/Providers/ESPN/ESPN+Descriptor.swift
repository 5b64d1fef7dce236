import Polling
import Settings
import Sport

extension ProviderDescriptor {
    static let espn = ProviderDescriptor(
        id: "espn", name: ESPN.name, rows: [ESPN.urlSetting],
        scores: Scores(
            defaults: ProviderSettings.ScoresDefaults(leagues: Scores.usualLeagues, refresh: ESPN.usualRefresh),
            // It takes no more than a month at a time.
            seasonQuota: SeasonQuota(monthsPerRequest: 1, requestsPerHour: 120),
            builtInCatalogue: ESPN.catalogue(choosing:),
            leagueID: ESPN.leagueID(_:),
            make: {
                ESPN(
                    url: $0[ESPN.urlSetting], catalogue: ESPN.catalogue(choosing: $1),
                    refresh: ScoresPace(under: $0, usually: ESPN.usualRefresh).refresh)
            }),
        news: News(
            defaultRefresh: 600,
            selection: { $0.leagueSelection },
            make: {
                ESPNNews(url: $0[ESPN.urlSetting], leagues: ESPN.newsLeagues(under: $0), refresh: $0[.newsRefresh])
            }))
}

extension ESPN {
    fileprivate static let usualRefresh: Double = 15
    fileprivate static let urlSetting = Setting.providerAddress(
        "espn.url", of: name, default: "https://site.api.espn.com")

    /// `scores.leagues` may hold only another provider's ids, or none. The news still needs some leagues.
    fileprivate static func newsLeagues(under settings: Settings) -> [String] {
        let chosen = settings.asksForScores ? catalogue(choosing: settings[.leagues]).chosen : []
        return chosen.isEmpty ? ProviderDescriptor.Scores.usualLeagues : chosen
    }
}
