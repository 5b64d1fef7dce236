import Club
import Core
import Settings
import TestSupport
import Testing

@testable import Joining

private let invitation = Invitation(address: "http://192.0.2.1:8080", code: "K7QM-2XHD", isReachableByPhones: true)

private func joined() throws -> Settings {
    try Settings(overrides: ["fleet.broker=mqtts://192.0.2.2", "fleet.hub_id=ab"])
}

@Test func aNewScreenOffersACodeOnlyWhileItsSetUpCodeShows() throws {
    let settings = try Settings(overrides: [])
    #expect(JoinState().search(showing: invitation, under: settings, at: 0).offersCode)
    #expect(!JoinState().search(showing: nil, under: settings, at: 0).offersCode)
}

@Test(arguments: ["fleet.hub=yes", "fleet.broker=mqtt://hub.example"])
func neitherAHubNorAScreenThatWasSetUpByHandOffersOne(setting: String) throws {
    #expect(!JoinState().search(showing: invitation, under: try Settings(overrides: [setting]), at: 0).offersCode)
}

@Test func aFirstRunOffersOneForTenMinutes() throws {
    let settings = try Settings(overrides: [])
    #expect(JoinState().search(showing: nil, isFirstRun: true, under: settings, at: 599).offersCode)
    #expect(!JoinState().search(showing: nil, isFirstRun: true, under: settings, at: 600).offersCode)
}

@Test func aKioskThatBecomesTheHubDoesNotOfferItselfToItself() throws {
    var state = JoinState()
    state.ask(at: 0)
    #expect(!state.search(showing: nil, under: try Settings(overrides: ["fleet.hub=yes"]), at: 1).offersCode)
}

@Test func anAdministratorCanAskForTenMinutes() throws {
    var state = JoinState()
    state.ask(at: 100)
    #expect(state.search(showing: nil, under: try joined(), at: 699).offersCode)
    #expect(!state.search(showing: nil, under: try joined(), at: 700).offersCode)
}

@Test func cuttingAJoinedScreenOffFromItsHubDoesNotOfferItToAnybody() throws {
    var state = JoinState()
    state.handle(.connected)
    state.handle(.lost(.brokerNotTrusted))
    #expect(state.isRunByHub(under: try joined(), at: .day))
    #expect(state.search(showing: nil, under: try joined(), at: .day) == HubFinder.Search(lostHub: "ab"))
}

@Test func aScreenThatItsHubHasRemovedIsNewAgain() throws {
    var state = JoinState()
    state.handle(.connected)
    state.handle(.lost(.loginRefused))
    #expect(!state.isRunByHub(under: try joined(), at: 0))
}

@Test func soIsOneThatStartsAndFindsNoHubForFiveMinutes() throws {
    #expect(JoinState().isRunByHub(under: try joined(), at: 299))
    #expect(!JoinState().isRunByHub(under: try joined(), at: 300))
}

@Test(arguments: ["file:///etc", "http://192.0.2.1/admin", "http://192.0.2.1?x=", "http://user@192.0.2.1", "192.0.2.1"])
func anAnnouncementMustNameAConsoleAndNothingMore(console: String) {
    #expect(HubAnnouncement(texts: ["id=ab", "console=\(console)"], port: 8883) == nil)
}
