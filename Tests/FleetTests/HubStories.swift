import Betting
import Football
import FoundationEssentials
import TestSupport
import Testing
import Updates

@testable import Fleet

private let (scores, news) = (Subject(.matches), Subject(.news, "1"))

@Test func onlyTheMatchThatChangedIsSentAndThenItsList() throws {
    var rig = try Rig()
    rig.poll(.example("1", .playing(10)), .example("2"))
    rig.sent = []
    rig.poll(.example("1", .playing(10)), .example("2"))
    rig.wait(120, confirming: scores)
    #expect(rig.sent == [])
    rig.poll(.example("1", .playing(12)), .example("2"))
    #expect(rig.sent == ["isport/matches/1", "isport/data/matches"])
}

@Test func aMatchThatLeavesTheListIsClearedWithItsOdds() throws {
    var rig = try Rig()
    rig.poll(scores, .matches([.example("1"), .example("2")], odds: [.example("1"), .example("2")]))
    rig.poll(scores, .matches([.example("2")], odds: [.example("2")]))
    #expect(rig.retained.keys.filter { $0.last?.isNumber == true }.sorted() == ["isport/matches/2", "isport/odds/2"])
    #expect(rig.kiosk.board.allQuotes == [.example("2")])
}

@Test func aLongListOfFixturesIsOneTopic() throws {
    var rig = try Rig()
    rig.sent = []
    rig.poll(Subject(.fixtures, "7"), .matches((1...400).map { .example(MatchID(rawValue: "\($0)")) }))
    #expect(rig.sent == ["isport/data/fixtures/7"] && rig.kiosk.board.season.count == 400)
}

@Test func anIDCannotAddALevelOrAWildcard() throws {
    var rig = try Rig()
    rig.poll(.example("a/#+ é"))
    #expect(rig.retained["isport/matches/a%2F%23%2B%20%C3%A9"] != nil && rig.scores.count == 1)
}

@Test func whatIsNoLongerAskedAboutGrowsOldAndIsThenCleared() throws {
    var rig = try Rig()
    let page = Subject(.article, "https://news.example/a")
    rig.poll(.example("1"))
    rig.poll(page, .article(Article(title: nil, paragraphs: ["Words"])), every: 60)
    rig.wish(Wishes(page: .init(url: page.part, mayBeLocal: false)))
    #expect(rig.freshness(.article, page.part) == .fresh)
    rig.wait(180, confirming: scores)
    #expect(rig.fault(.article, page.part) == .fleet(.unconfirmed))
    rig.wait(7200, confirming: scores)
    #expect(rig.retained[Rig.tree.topic(of: page)] == nil && rig.kiosk.board.article(at: page.part) == nil)
    #expect(rig.fault(.article, page.part) == .fleet(.notCarried))
}

@Test func anEarlierRunsDataStaysUntilThisOneKnowsWhatItCarries() throws {
    var rig = try Rig()
    rig.poll(.example("1"))
    rig.poll(news, .stories([.example("Old")]))
    rig.stopHub()
    rig.startHub()
    rig.poll(scores, .failed(.timedOut))
    #expect(rig.hub?.state == .degraded && rig.kiosk.board.stories.count == 1)
    #expect(rig.fault(.news) == .fleet(.unconfirmed))

    try rig.restartScreen()
    #expect(rig.scores.count == 1 && rig.fault() == .timedOut && rig.freshness().isOld)
    rig.isHubInALull = false
    rig.poll(.example("2"))
    #expect(rig.kiosk.board.stories.count == 1)
    rig.isHubInALull = true
    rig.wait(0)
    #expect(rig.retained.keys.sorted() == ["isport/data/matches", "isport/hub", "isport/matches/2", "isport/status"])
    #expect(rig.kiosk.board.stories == [] && rig.freshness() == .fresh)
}

@Test func whatAScreenWouldDropIsSentAsAFault() throws {
    var rig = try Rig()
    rig.poll(.example("1"))
    rig.poll(news, .stories([.example("Short")]))
    rig.poll(news, .stories((1...3000).map { .example(String(repeating: "\($0)", count: 300)) }))
    rig.wait(20, confirming: scores, news)
    #expect(rig.fault(.news) == .tooLarge && rig.kiosk.board.stories.map(\.title) == ["Short"])
    #expect(!rig.log.contains { $0.contains("dropped") })
}

@Test func aWillThatComesLateIsPutRight() throws {
    var rig = try Rig()
    rig.poll(.example("1"))
    rig.publish(Packet("isport/status", Heartbeat.offline))
    rig.wait(0)
    #expect(rig.retained["isport/status"]?.packet.payload == Heartbeat.online && rig.freshness() == .fresh)
}

@Test func screensAreListedWithTheirAgeByTheBrokersCount() throws {
    var rig = try Rig()
    rig.stopHub()
    for (name, isOnline) in [("Cellar", true), ("Terrace", false)] {
        rig.publish(Presence(name: name, software: "1.0").packet(on: "isport/screens/a/\(name)", online: isOnline))
    }
    rig.wait(3600)
    rig.startHub()
    rig.publish(Presence(name: "Bar", software: "1.1").packet(on: "isport/screens/a/Bar", online: true))
    let members = try #require(rig.hub).roster.members(at: rig.now.uptime)
    #expect(
        members.map { "\($0.name) \($0.software) \($0.isOnline) \(Int($0.secondsSinceSeen))" } == [
            "Cellar 1.0 false 3600", "Terrace 1.0 false 3600", "Bar 1.1 true 0",
        ])
}
