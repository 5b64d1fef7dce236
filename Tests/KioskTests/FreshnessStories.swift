import Core
import Ingest
import Kiosk
import Sport
import TestSupport
import Testing
import Updates

extension TestKiosk {
    fileprivate var freshness: Freshness { kiosk.data.freshness(of: .all(.matches), at: kiosk.now) }
}

@Suite struct FreshnessStories {
    @Test(arguments: [(Update.Content.failed(.timedOut), Fault.timedOut), (.matches([]), .nothingListed)])
    func aBadReplyLeavesTheLastGoodDataUpWithItsAge(reply: Update.Content, fault: Fault) throws {
        var test = try TestKiosk()
        test.receive(.matches, .matches([.example("1")]))
        test.wait(30)
        test.receive(.matches, reply)
        #expect(test.kiosk.lists.matches.count == 1)
        #expect(test.stored.count == 1)
        #expect(test.freshness == .old(seconds: 30))
        #expect(test.kiosk.data.fault(in: .all(.matches), at: test.kiosk.now)?.fault == fault)
        test.receive(.matches, .matches([.example("1")]))
        #expect(test.freshness == .fresh)
    }

    @Test func anEmptyDayIsBelievedOnceItHasLasted() throws {
        var test = try TestKiosk()
        test.receive(.matches, .matches([.example("1", kickoff: "22:00")]))
        test.receive(.matches, .matches([]))
        test.wait(3 * 3600 - 1)
        test.receive(.matches, .unchanged)
        #expect(test.kiosk.lists.matches.count == 1)
        test.wait(1)
        test.receive(.matches, .unchanged)
        #expect(test.kiosk.lists.matches == [])
        #expect(test.freshness == .fresh)
    }

    @Test func aHeldRowWhoseMatchIsNoLongerReportedIsNotCalledUpToDate() throws {
        var test = try TestKiosk()
        test.receive(.matches, .matches([.example("1", .playing(10)), .example("2", .playing(10))]))
        test.ask(.show(.live))
        #expect(test.kiosk.freshnessOnScreen == .fresh)
        test.receive(.matches, .matches([.example("2", .playing(11))]))
        #expect(test.kiosk.lists.matches.count == 2)
        #expect(test.kiosk.freshnessOnScreen == .old(seconds: nil))
    }

    @Test func storedDataIsOldUntilTheProviderAnswers() throws {
        var test = try TestKiosk()
        #expect(test.freshness == .loading)
        test.restore(.example(.matches, .matches([.example("1")]), at: at("14:00")))
        #expect(test.kiosk.lists.matches.count == 1)
        #expect(test.freshness == .old(seconds: 3600))
    }

    @Test func silenceMakesDataOld() throws {
        var test = try TestKiosk()
        test.receive(.matches, .matches([]))
        test.wait(89)
        #expect(test.freshness == .fresh)
        test.wait(2)
        #expect(test.freshness == .old(seconds: 91))
    }

    @Test func anUnchangedReplyIsSeldomWritten() throws {
        var test = try TestKiosk()
        test.receive(.matches, .matches([.example("1")]))
        for _ in 1...120 {
            test.wait(30)
            test.receive(.matches, .unchanged)
        }
        #expect(test.stored.count == 1 + 4)
    }

    @Test func theDayTurnsOverByItself() throws {
        var test = try TestKiosk(from: "2026-03-15T03:59Z")
        test.receive(.matches, .matches([.example("1", .fullTime)]))
        #expect(test.kiosk.lists.matches.count == 1)
        test.wait(60)
        #expect(test.kiosk.lists.matches == [])
    }
}

extension FreshnessStories {
    @Test(arguments: [(MatchStatus.playing(30), 5), (.playing(90), 20), (.halfTime, 30), (.scheduled, 20)])
    func aProviderThatAnswersButHasStoppedMovingIsMarkedWithItsAge(status: MatchStatus, minutes: Int) throws {
        var test = try TestKiosk()
        test.receive(.matches, .matches([.example("1", status, kickoff: "14:30")]))
        let marks = (0...minutes).map { _ in
            test.wait(60)
            test.receive(.matches, .unchanged)
            return test.freshness
        }
        #expect(marks.suffix(2) == [.fresh, .old(seconds: Double(minutes + 1) * 60)])
        #expect(test.kiosk.data.fault(in: .all(.matches), at: test.kiosk.now)?.fault == .stoppedMoving)
        test.receive(.matches, .matches([.example("1", .playing(91), kickoff: "14:30")]))
        #expect(test.freshness == .fresh)
    }

    @Test func lineUpsThatAreOverdueAreMarkedEvenWhileTheScoreIsFresh() throws {
        var test = try TestKiosk(pinned: .lineups)
        let match = Match.example("1", .playing(30), kickoff: "14:30")
        test.receive(.example(.details, .matches([match]), part: "1"))
        test.wait(120)
        test.receive(.matches, .matches([match]))
        #expect(test.kiosk.freshnessOnScreen == .old(seconds: 120))
    }

    @Test func aClockThatStartsIn1970ShowsTheStoredDayAndThenJumps() throws {
        var test = try TestKiosk("venue.hours=17:00-23:00", from: "1970-01-01T00:00Z")
        test.restore(.example(.matches, .matches([.example("1")])))
        #expect(!test.kiosk.isAsleep)
        #expect(test.kiosk.lists.matches.count == 1)
        #expect(test.kiosk.freshnessOnScreen == .old(seconds: nil))
        test.send(.tick, at: ClockReading(date: at("2026-03-15T18:00Z"), uptime: 3))
        #expect(test.kiosk.isClockSet)
        #expect(test.kiosk.lists.matches.isEmpty)
        #expect(test.kiosk.nextDeadline == 12)
    }
}
