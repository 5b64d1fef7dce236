import Betting
import FoundationEssentials
import Promotions
import Sport
import TestSupport
import Testing
import Updates

@testable import Fleet

private let scores = DataKey(.matches)
private let news = DataKey(.news, part: "1")

@Test func onlyTheMatchThatChangedIsSentAndThenItsList() throws {
    var fleet = try TestFleet()
    fleet.poll(.example("1", .playing(10)), .example("2"))
    fleet.sent = []
    fleet.poll(.example("1", .playing(10)), .example("2"))
    fleet.wait(120, confirming: scores)
    #expect(fleet.sent == [])
    fleet.poll(.example("1", .playing(12)), .example("2"))
    #expect(fleet.sent == ["isport/matches/1", "isport/data/matches"])
}

@Test func aMatchThatLeavesTheListIsClearedWithItsOdds() throws {
    var fleet = try TestFleet()
    fleet.poll(scores, .matches([.example("1"), .example("2")], odds: [.example("1"), .example("2")]))
    fleet.poll(scores, .matches([.example("2")], odds: [.example("2")]))
    #expect(fleet.retained.keys.filter { $0.last?.isNumber == true }.sorted() == ["isport/matches/2", "isport/odds/2"])
    #expect(fleet.kiosk.data.allQuotes == [.example("2")])
}

@Test func aLongListOfFixturesIsOneTopic() throws {
    var fleet = try TestFleet()
    fleet.sent = []
    fleet.poll(DataKey(.fixtures, part: "7"), .matches((1...400).map { .example(MatchID(rawValue: "\($0)")) }))
    #expect(fleet.sent == ["isport/data/fixtures/7"])
    #expect(fleet.kiosk.data.season.count == 400)
}

@Test func anIDCannotAddALevelOrAWildcard() throws {
    var fleet = try TestFleet()
    fleet.poll(.example("a/#+ é"))
    #expect(fleet.retained["isport/matches/a%2F%23%2B%20%C3%A9"] != nil)
    #expect(fleet.scores.count == 1)
}

@Test func dataThatIsNoLongerPolledGoesStaleAndIsThenCleared() throws {
    var fleet = try TestFleet()
    let page = DataKey(.article, part: "https://news.example/a")
    fleet.poll(.example("1"))
    fleet.poll(page, .article(Article(title: nil, paragraphs: ["Words"])), every: 60)
    fleet.setDemand(Demand(page: .init(url: page.part, mayBeLocal: false)))
    #expect(fleet.freshness(.article, page.part) == .fresh)
    fleet.wait(180, confirming: scores)
    #expect(fleet.fault(.article, page.part) == .fleet(.unconfirmed))
    fleet.wait(7200, confirming: scores)
    #expect(fleet.retained[TestFleet.tree.topic(of: page)] == nil)
    #expect(fleet.kiosk.data.article(at: page.part) == nil)
    #expect(fleet.fault(.article, page.part) == .fleet(.notCarried))
}

@Test func anEarlierRunsDataStaysUntilThisOneKnowsWhatItCarries() throws {
    var fleet = try TestFleet()
    fleet.poll(.example("1"))
    fleet.poll(news, .stories([.example("Old")]))
    fleet.stopHub()
    fleet.startHub()
    fleet.poll(scores, .failed(.timedOut))
    #expect(fleet.hub?.state == .degraded)
    #expect(fleet.kiosk.data.stories.count == 1)
    #expect(fleet.fault(.news) == .fleet(.unconfirmed))

    try fleet.restartScreen()
    #expect(fleet.scores.count == 1)
    #expect(fleet.fault() == .timedOut)
    #expect(fleet.freshness().isOld)
    fleet.isHubInALull = false
    fleet.poll(.example("2"))
    #expect(fleet.kiosk.data.stories.count == 1)
    fleet.isHubInALull = true
    fleet.wait(0)
    #expect(fleet.retained.keys.sorted() == ["isport/data/matches", "isport/hub", "isport/matches/2", "isport/status"])
    #expect(fleet.kiosk.data.stories == [])
    #expect(fleet.freshness() == .fresh)
}

@Test func anEarlierRunsPromotionsDoNotOutliveIt() throws {
    var fleet = try TestFleet()
    fleet.poll(.promotions(), .promotions([Promotion(title: "Quiz")]))
    #expect(fleet.kiosk.data.promotions.count == 1)
    fleet.stopHub()
    fleet.startHub()
    fleet.poll(scores, .failed(.timedOut))
    #expect(fleet.kiosk.data.promotions == [])
}

@Test func whatAKioskWouldDropIsSentAsAFault() throws {
    var fleet = try TestFleet()
    fleet.poll(.example("1"))
    fleet.poll(news, .stories([.example("Short")]))
    fleet.poll(news, .stories((1...3000).map { .example(String(repeating: "\($0)", count: 300)) }))
    fleet.wait(20, confirming: scores, news)
    #expect(fleet.fault(.news) == .tooLarge)
    #expect(fleet.kiosk.data.stories.map(\.title) == ["Short"])
    #expect(!fleet.log.contains { $0.contains("dropped") })
}

@Test func aWillThatComesLateIsCorrected() throws {
    var fleet = try TestFleet()
    fleet.poll(.example("1"))
    fleet.publish(MQTTMessage("isport/status", Heartbeat.offline))
    fleet.wait(0)
    #expect(fleet.retained["isport/status"]?.packet.payload == Heartbeat.online)
    #expect(fleet.freshness() == .fresh)
}

@Test func kiosksAreListedWithTheirAgeByTheBrokersCount() throws {
    var fleet = try TestFleet()
    fleet.stopHub()
    for (name, isOnline) in [("Cellar", true), ("Terrace", false)] {
        fleet.publish(
            Presence(name: name, software: "1.0").mqttMessage(on: "isport/screens/a/\(name)", online: isOnline))
    }
    fleet.wait(3600)
    fleet.startHub()
    fleet.publish(Presence(name: "Bar", software: "1.1").mqttMessage(on: "isport/screens/a/Bar", online: true))
    let members = try #require(fleet.hub).screens.members(at: fleet.now.uptime)
    #expect(
        members.map { "\($0.name) \($0.software) \($0.isOnline) \(Int($0.secondsSinceSeen))" } == [
            "Cellar 1.0 false 3600", "Terrace 1.0 false 3600", "Bar 1.1 true 0",
        ])
}
