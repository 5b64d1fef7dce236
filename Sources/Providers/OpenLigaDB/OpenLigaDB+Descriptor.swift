import Polling
import Settings

extension ProviderDescriptor {
    static let openligadb = ProviderDescriptor(
        id: "openligadb", name: OpenLigaDB.name, rows: [OpenLigaDB.urlSetting], allowsBusiness: true,
        scores: Scores(
            defaults: ProviderSettings.ScoresDefaults(leagues: ["ger.1"], refresh: OpenLigaDB.usualRefresh),
            seasonQuota: SeasonQuota(monthsPerRequest: 6, requestsPerHour: 30), hasPrices: false,
            builtInCatalogue: OpenLigaDB.catalogue(choosing:), leagueID: OpenLigaDB.leagueCodes.id(chosenBy:),
            overspending: { settings, quota in
                let pace = OpenLigaDB.pace(under: settings)
                return quota.flatMap { pace.overspending($0, of: OpenLigaDB.name, requests: settings[.leagues].count) }
            },
            make: { OpenLigaDB(url: $0[OpenLigaDB.urlSetting], leagues: $1, pace: OpenLigaDB.pace(under: $0)) }))
}

extension OpenLigaDB {
    fileprivate static let usualRefresh: Double = 30
    fileprivate static let urlSetting = Setting.providerAddress(
        "openligadb.url", of: name, default: "https://api.openligadb.de")

    fileprivate static func pace(under settings: Settings) -> ScoresPace {
        ScoresPace(under: settings, usually: usualRefresh)
    }
}
