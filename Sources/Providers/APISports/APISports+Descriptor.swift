import Polling
import Settings

extension ProviderDescriptor {
    static let apisports = ProviderDescriptor(
        id: "apisports", name: APISports.name, rows: [APISports.urlSetting, APISports.keySetting],
        keyCheck: { settings in
            UnavailableProvider.unless(APISports.keySetting, isIn: settings, of: APISports.name) {
                APISports.KeyCheck(of: APISports(under: settings, key: $0, leagues: []))
            }
        },
        scores: Scores(
            defaults: ProviderSettings.ScoresDefaults(leagues: Scores.usualLeagues, refresh: APISports.usualRefresh),
            seasonQuota: SeasonQuota(monthsPerRequest: 6, requestsPerHour: 12), isDelayedWhenFree: true,
            leagueID: APISports.leagueCodes.id(chosenBy:),
            overspending: { settings, quota in
                quota.flatMap { APISports.pace(under: settings).overspending($0, of: APISports.name) }
            },
            make: { settings, leagues in
                UnavailableProvider.unless(APISports.keySetting, isIn: settings, of: APISports.name) {
                    APISports(under: settings, key: $0, leagues: leagues)
                }
            }))
}

extension APISports {
    fileprivate static let usualRefresh: Double = 15
    fileprivate static let urlSetting = Setting.providerAddress(
        "apisports.url", of: name, default: "https://v3.football.api-sports.io")
    fileprivate static let keySetting = Setting.providerKey(keySettingName, site: "api-football.com")

    fileprivate init(under settings: Settings, key: String, leagues: [String]) {
        self.init(url: settings[Self.urlSetting], key: key, leagues: leagues, pace: Self.pace(under: settings))
    }

    fileprivate static func pace(under settings: Settings) -> ScoresPace {
        ScoresPace(under: settings, usually: usualRefresh)
    }
}
