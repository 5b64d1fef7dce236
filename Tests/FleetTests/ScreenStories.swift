import Football
import FoundationEssentials
import Kiosk
import TestSupport
import Testing
import Updates

@testable import Fleet

private let scores = Subject(.matches)

private func match(_ id: MatchID = "1", _ minute: Int, _ goals: Side...) -> Match {
    .example(id, .playing(minute), kickoff: "14:55", goals: goals)
}

@Test func heartbeatsKeepUnchangedDataFresh() throws {
    var rig = try Rig()
    rig.poll(.example("1"))
    rig.poll(Subject(.news, "1"), .stories([.example("Calm")]), every: .hour)
    rig.wait(1800, confirming: scores)
    #expect([rig.freshness(), rig.freshness(.news)] == [.fresh, .fresh])
}

@Test func aGoalIsAnnouncedOnceAndNeverFromWhatWasRetained() throws {
    var rig = try Rig()
    rig.poll(match("1", 3))
    rig.poll(match("1", 4, .home))
    rig.stopBroker()
    rig.connectScreen()
    rig.connectHub()
    try rig.restartScreen()
    rig.wait(30, confirming: scores)
    #expect(rig.announced == [.goal(.home, score: Score(home: 1, away: 0))] && rig.freshness() == .fresh)
}

@Test func aHubThatHangsIsMissedAndItsDataDatedByTheLastHeartbeat() throws {
    var rig = try Rig()
    rig.poll(.example("1"))
    rig.wait(600, confirming: scores)
    rig.stopHub(withWill: false)
    rig.wait(45)
    #expect(rig.freshness() == .fresh)
    rig.wait(3555)
    #expect(rig.fault() == .fleet(.hubSilent) && rig.freshness() == .old(seconds: 3600))
    try rig.restartScreen()
    #expect(rig.fault() == .fleet(.hubSilent) && rig.freshness() == .old(seconds: 3600))
}

@Test(arguments: [-7200.0, 7200])
func freshnessDoesNotDependOnTheClocksAgreeing(error: TimeInterval) throws {
    var rig = try Rig()
    rig.hubClockError = error
    rig.poll(.example("1"))
    rig.wait(30, confirming: scores)
    try rig.restartScreen()
    #expect(rig.freshness() == .fresh)
    rig.stopHub(withWill: false)
    rig.wait(60)
    try rig.restartScreen()
    #expect(rig.freshness().isOld)
}

@Test(arguments: [true, false], [true, false])
func afterAnHourWithNoBrokerOldGoalsAreShownButNotAnnounced(isEmptied: Bool, isScreenFirst: Bool) throws {
    var rig = try Rig()
    rig.poll(match("1", 1), match("2", 1))
    rig.stopBroker()
    rig.wait(3600, confirming: scores)
    #expect(rig.fault() == .fleet(.brokerUnreachable) && rig.freshness() == .old(seconds: 3600))
    rig.poll(match("1", 46, .home), match("2", 46, .away, .away))
    if isEmptied { rig.retained = [:] }
    if isScreenFirst { rig.connectScreen() }
    rig.connectHub()
    if !isScreenFirst { rig.connectScreen() }
    #expect(rig.scores == ["1-0", "0-2"] && rig.announced == [] && rig.freshness() == .fresh)
}

@Test(arguments: [true, false])
func aBrokersOldCopyTakesNoGoalAway(isHubRestartedToo: Bool) throws {
    var rig = try Rig()
    rig.poll(match("1", 3))
    let copy = rig.retained
    rig.wait(10)
    rig.poll(match("1", 4, .home))
    rig.stopBroker()
    rig.retained = copy
    rig.connectScreen()
    if isHubRestartedToo { rig.startHub() } else { rig.connectHub() }
    rig.poll(scores, .failed(.unreachable))
    #expect(rig.scores == ["1-0"] && rig.fault() == .unreachable)
    rig.poll(match("1", 5, .home))
    rig.wait(30, confirming: scores)
    #expect(rig.announced.count == 1 && rig.freshness() == .fresh)
}

@Test func aHubWhoseClockWentBackIsBelievedAtItsNextHeartbeat() throws {
    var rig = try Rig()
    rig.poll(match("1", 3))
    rig.stopBroker()
    rig.hubClockError = -3600
    rig.startHub()
    rig.poll(match("1", 30, .away))
    rig.connectScreen()
    rig.wait(15, confirming: scores)
    #expect(rig.scores == ["0-1"] && rig.freshness() == .fresh && rig.announced == [])
}

@Test func whatWasStoredAndIsNoLongerCarriedIsForgotten() throws {
    var rig = try Rig()
    rig.poll(Subject(.matches, "new"), .matches([.example("1")]))
    try rig.restartScreen(stored: [.example(.matches, .matches([.example("2")]), part: "old")])
    #expect(rig.kiosk.board.matches.map(\.id) == ["1"] && rig.freshness() == .fresh)
}

@Test func aNewDayWithNoHubSaysWhyAndRecovers() throws {
    var rig = try Rig()
    rig.poll(Subject(.matches, "7", period: "14"), .matches([]), span: at("00:00")..<at("15:05"))
    rig.stopHub()
    rig.wait(14 * 3600)
    #expect(rig.fault() == .fleet(.hubSilent) && rig.freshness() == .missing)
    rig.startHub()
    rig.poll(Subject(.matches, "7", period: "15"), .matches([]), span: rig.now.date..<rig.now.date + .day)
    #expect(rig.fault() == nil && rig.freshness() == .fresh)
}

@Test func aMatchIsReceivedInFullOnlyWhileItIsWished() throws {
    var rig = try Rig()
    var full = Match.example("1")
    full.referee = "Ada Whistler"
    rig.poll(.example("1"))
    rig.wish(Wishes(match: "1"))
    #expect(rig.fault(.details, "1") == .fleet(.notCarried))
    rig.poll(Subject(.details, "1", period: "7"), .matches([full]))
    #expect(rig.kiosk.match("1")?.referee == "Ada Whistler" && rig.fault(.details, "1") == nil)
    rig.wish(Wishes())
    full.referee = "Bo Whistler"
    rig.poll(Subject(.details, "1", period: "7"), .matches([full]))
    #expect(rig.kiosk.match("1")?.referee == "Ada Whistler")
}

@Test func aHubThatIsStartingIsWaitedFor() throws {
    var rig = try Rig()
    rig.startHub(isReady: false)
    try rig.restartScreen()
    #expect(rig.freshness() == .loading && rig.fault() == nil)
}

@Test func heartbeatsDoNotMakeOldFixturesNewerThanAResult() throws {
    var rig = try Rig()
    let (yesterday, today) = (Subject(.matches, "7", period: "13"), Subject(.matches, "7", period: "14"))
    let fixtures = Subject(.fixtures, "7")
    let kickoff = "2026-03-13T19:00Z"
    rig.poll(fixtures, .matches([.example("1", kickoff: kickoff)]), every: 6 * .hour)
    rig.wait(60)
    rig.poll(yesterday, .matches([.example("1", .fullTime, kickoff: kickoff)]), span: at(kickoff)..<at("00:00"))
    rig.poll(today, .matches([]))
    rig.wait(600, confirming: today)
    try rig.restartScreen()
    #expect(rig.kiosk.match("1")?.status == .fullTime && rig.fault() == nil)
}

@Test func aNewerHubIsNamedAndLoggedOnce() throws {
    var rig = try Rig()
    rig.poll(.example("1"))
    rig.stopHub(withWill: false)
    for topic in ["isport/hub", "isport/data/matches", "isport/matches/1", "isport/hub"] {
        rig.publish(Packet(topic, Data(#"{"version":2}"#.utf8)))
        rig.wait(15)
    }
    #expect(rig.fault() == .fleet(.hubIsNewer) && rig.scores.count == 1)
    #expect(rig.log.count { $0.contains("newer version 2") } == 1)
}
