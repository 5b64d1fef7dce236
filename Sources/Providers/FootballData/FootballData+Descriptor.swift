import Polling
import Settings

extension ProviderDescriptor {
    static let footballdata = ProviderDescriptor(
        id: "footballdata", name: FootballData.name, rows: [FootballData.urlSetting, FootballData.keySetting],
        allowsBusiness: true,
        scores: Scores(
            defaults: ProviderSettings.ScoresDefaults(leagues: Scores.usualLeagues, refresh: FootballData.usualRefresh),
            seasonQuota: SeasonQuota(monthsPerRequest: 6, requestsPerHour: 30), isDelayedWhenFree: true,
            leagueID: FootballData.leagueCodes.id(chosenBy:),
            overspending: { settings, quota in
                quota.flatMap { FootballData.pace(under: settings).overspending($0, of: FootballData.name) }
            },
            make: { settings, leagues in
                UnavailableProvider.unless(FootballData.keySetting, isIn: settings, of: FootballData.name) {
                    FootballData(
                        url: settings[FootballData.urlSetting], key: $0, leagues: leagues,
                        pace: FootballData.pace(under: settings))
                }
            }))
}

extension FootballData {
    fileprivate static let usualRefresh: Double = 20
    fileprivate static let urlSetting = Setting.providerAddress(
        "footballdata.url", of: name, default: "https://api.football-data.org")
    fileprivate static let keySetting = Setting.providerKey(keySettingName, site: name)

    fileprivate static func pace(under settings: Settings) -> ScoresPace {
        ScoresPace(under: settings, usually: usualRefresh)
    }
}
