import Settings
import Sport
import TestSupport
import Testing
import Updates

@testable import Providers

@Suite struct DescriptorTests {
    @Test func aNewProvidersKeyIsASecretWithNoMoreSaid() throws {
        let added = ProviderDescriptor(
            id: "new", name: "New", rows: [Setting.providerKey("new.key", site: "new.example")])
        let all = ProviderDescriptor.all + [added]
        let settings = try Settings(
            SettingDefinitions(providers: all.map(\.settings), rotatingScreens: []),
            overrides: ["new.key=one", "apifootball.key=two", "newsapi.key=three", "news.feeds=https://n.example/four"])
        let secrets = ProviderChoice(settings, among: all).secrets
        #expect(secrets.keys.sorted() == ["one", "three", "two"])
        #expect(secrets.addresses == ["https://n.example/four"])
    }

    @Test(arguments: ProviderDescriptor.all) func everyKeyOrTokenHasTheShapeOfASecret(provider: ProviderDescriptor) {
        for row in provider.rows {
            #expect(row.name.hasPrefix(provider.id + "."))
            #expect((row.shape == .secret) == [".key", ".token", ".password"].contains(where: row.name.hasSuffix))
        }
        #expect(provider.scores != nil || provider.makePrices != nil || provider.news != nil)
    }

    @Test(arguments: [
        ("copa", "esp.copa_del_rey"), ("Copa America", "conmebol.america"), ("libertadores", "conmebol.libertadores"),
    ])
    func partOfANameMeansTheLeagueThatItAlwaysHas(choice: String, id: String) {
        #expect(ESPN.catalogue(choosing: [choice]).chosen == [id])
    }

    @Test(arguments: [
        "espn, footballdata", "ESPN;FootballData", "espn footballdata", #""espn", "footballdata", espn,"#,
    ])
    func aListOfProvidersIsReadHoweverItIsTyped(text: String) throws {
        #expect(try Settings(overrides: ["scores.provider=\(text)"])[.scoresProviders] == ["espn", "footballdata"])
    }

    @Test(arguments: ["scores.provider=espn, oddsapi", "odds.provider=openligadb", "scores.same_teams=Spurs"])
    func aProviderThatCannotGiveThatIsRefused(setting: String) {
        #expect(throws: SettingsError.self) { try Settings(overrides: [setting]) }
    }

    /// Stored data is found by these, so a change would hide what users have stored.
    @Test(arguments: [
        ([], DataKind.matches, "espn ita.1,eng.1,esp.1,uefa.champions"),
        (["scores.provider=apifootball", "scores.leagues=63, 128"], .table, "apifootball 63,128"),
        (["news.provider=newsapi"], .news, "newsapi us"),
        (["news.provider=espn", "scores.leagues=ita.1"], .news, "espn ita.1"),
        (["news.feeds=https://n.example/rss"], .news, "rss 6f726a8e7e5dc847"),
    ])
    func theOriginOfStoredDataIsAsReleased(overrides: [String], kind: DataKind, origin: String) throws {
        #expect(ProviderChoice(try Settings(overrides: overrides)).origin(of: kind) == origin)
    }
}
