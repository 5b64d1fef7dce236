import Polling
import Settings

extension ProviderDescriptor {
    static let apifootball = ProviderDescriptor(
        id: "apifootball", name: APIFootball.name, rows: [APIFootball.urlSetting, APIFootball.keySetting],
        scores: Scores(
            defaults: ProviderSettings.ScoresDefaults(leagues: [], refresh: 30),
            seasonQuota: SeasonQuota(monthsPerRequest: 3, requestsPerHour: APIFootball.Allowance.seasonsPerHour),
            overspending: { APIFootball(under: $0, apiKey: "").allowance?.overspending },
            make: APIFootball.make(under:)))
}

extension APIFootball {
    fileprivate static let urlSetting = Setting.providerAddress(
        "apifootball.url", of: name, default: "https://apiv3.apifootball.com/")
    fileprivate static let keySetting = Setting.providerKey("apifootball.key", site: "apifootball.com")

    fileprivate static func make(under settings: Settings) -> any Provider {
        guard let apiKey = settings[keySetting] else {
            return UnavailableProvider(
                name: name, kinds: [.matches, .leagues], fault: .keyMissing(setting: keySetting.name))
        }
        return APIFootball(under: settings, apiKey: apiKey)
    }

    fileprivate init(under settings: Settings, apiKey: String) {
        self.init(
            url: settings[Self.urlSetting], apiKey: apiKey, leagues: settings[.leagues],
            refresh: settings[.scoresRefresh], isRefreshSet: !Setting.scoresRefresh.givenText(in: settings).isEmpty)
    }
}
