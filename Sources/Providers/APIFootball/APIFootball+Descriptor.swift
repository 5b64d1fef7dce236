import Polling
import Settings

extension ProviderDescriptor {
    static let apifootball = ProviderDescriptor(
        id: "apifootball", name: APIFootball.name, rows: [APIFootball.urlSetting, APIFootball.keySetting],
        scores: Scores(
            defaults: ProviderSettings.ScoresDefaults(leagues: [], refresh: APIFootball.usualRefresh),
            seasonQuota: SeasonQuota(monthsPerRequest: 3, requestsPerHour: APIFootball.Allowance.seasonsPerHour),
            leagueID: { APIFootball.isID($0) ? $0 : nil },
            overspending: { settings, _ in
                APIFootball(under: settings, apiKey: "", leagues: settings[.leagues]).allowance?.overspending
            },
            make: { settings, leagues in
                UnavailableProvider.unless(APIFootball.keySetting, isIn: settings, of: APIFootball.name) {
                    APIFootball(under: settings, apiKey: $0, leagues: leagues)
                }
            }))
}

extension APIFootball {
    fileprivate static let usualRefresh: Double = 30
    fileprivate static let urlSetting = Setting.providerAddress(
        "apifootball.url", of: name, default: "https://apiv3.apifootball.com/")
    fileprivate static let keySetting = Setting.providerKey("apifootball.key", site: "apifootball.com")

    fileprivate init(under settings: Settings, apiKey: String, leagues: [String]) {
        let pace = ScoresPace(under: settings, usually: Self.usualRefresh)
        self.init(
            url: settings[Self.urlSetting], apiKey: apiKey, leagues: leagues, refresh: pace.refresh,
            isRefreshSet: pace.isChosen)
    }
}
