import Polling
import Settings

extension ProviderDescriptor {
    static let oddsapi = ProviderDescriptor(
        id: "oddsapi", name: OddsAPI.name, rows: [OddsAPI.urlSetting, OddsAPI.keySetting, OddsAPI.regionSetting],
        allowsBusiness: true,
        makePrices: { settings, leagues in
            UnavailableProvider.unless(OddsAPI.keySetting, isIn: settings, of: OddsAPI.name) {
                OddsAPI(
                    url: settings[OddsAPI.urlSetting], key: $0, region: settings[OddsAPI.regionSetting],
                    leagues: leagues)
            }
        })
}

extension OddsAPI {
    fileprivate static let urlSetting = Setting.providerAddress(
        "oddsapi.url", of: name, default: "https://api.the-odds-api.com")
    fileprivate static let keySetting = Setting.providerKey(keySettingName, site: "the-odds-api.com")
    fileprivate static let regionSetting = Setting(
        "oddsapi.region", .choice(["eu", "uk", "us", "au"]), default: "eu", help: "Whose bookmakers: eu, uk, us or au")
}
