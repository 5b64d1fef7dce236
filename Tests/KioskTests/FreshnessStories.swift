import Football
import Kiosk
import TestSupport
import Testing
import Updates

extension Tale {
    fileprivate var freshness: Freshness { kiosk.board.freshness(of: .matches, at: kiosk.now) }
}

@Suite struct FreshnessStories {
    @Test(arguments: [(Update.Content.failed(.timedOut), Fault.timedOut), (.matches([]), .nothingListed)])
    func aBadReplyLeavesTheLastGoodDataUpWithItsAge(reply: Update.Content, fault: Fault) throws {
        var tale = try Tale()
        tale.receive(.matches, .matches([.example("1")]))
        tale.wait(30)
        tale.receive(.matches, reply)
        #expect(tale.kiosk.rows.matches.count == 1 && tale.effects.count == 1)
        #expect(
            tale.freshness == .old(seconds: 30)
                && tale.kiosk.board.trouble(with: .matches, at: tale.kiosk.now)?.fault == fault)
        tale.receive(.matches, .matches([.example("1")]))
        #expect(tale.freshness == .fresh)
    }

    @Test func anEmptyDayIsBelievedOnceItHasLasted() throws {
        var tale = try Tale()
        tale.receive(.matches, .matches([.example("1", kickoff: "22:00")]))
        tale.receive(.matches, .matches([]))
        tale.wait(3 * 3600 - 1)
        tale.receive(.matches, .unchanged)
        #expect(tale.kiosk.rows.matches.count == 1)
        tale.wait(1)
        tale.receive(.matches, .unchanged)
        #expect(tale.kiosk.rows.matches == [] && tale.freshness == .fresh)
    }

    @Test func storedDataIsOldUntilTheProviderAnswers() throws {
        var tale = try Tale()
        #expect(tale.freshness == .loading)
        tale.send(.restored(.example(.matches, .matches([.example("1")]), at: at("14:00"))))
        #expect(tale.kiosk.rows.matches.count == 1 && tale.freshness == .old(seconds: 3600))
    }

    @Test func silenceMakesDataOld() throws {
        var tale = try Tale()
        tale.receive(.matches, .matches([]))
        tale.wait(89)
        #expect(tale.freshness == .fresh)
        tale.wait(2)
        #expect(tale.freshness == .old(seconds: 91))
    }

    @Test func anUnchangedReplyIsSeldomWritten() throws {
        var tale = try Tale()
        tale.receive(.matches, .matches([.example("1")]))
        for _ in 1...120 {
            tale.wait(30)
            tale.receive(.matches, .unchanged)
        }
        #expect(tale.effects.count == 1 + 4)
    }

    @Test func theBoardTurnsOverByItself() throws {
        var tale = try Tale(from: "2026-03-15T03:59Z")
        tale.receive(.matches, .matches([.example("1", .fullTime)]))
        #expect(tale.kiosk.rows.matches.count == 1)
        tale.wait(60)
        #expect(tale.kiosk.rows.matches == [])
    }
}

extension FreshnessStories {
    @Test(arguments: [(MatchStatus.playing(30), 5), (.playing(90), 20), (.halfTime, 30), (.scheduled, 20)])
    func aProviderThatAnswersButHasStoppedMovingIsMarkedWithItsAge(status: MatchStatus, minutes: Int) throws {
        var tale = try Tale()
        tale.receive(.matches, .matches([.example("1", status, kickoff: "14:30")]))
        let marks = (0...minutes).map { _ in
            tale.wait(60)
            tale.receive(.matches, .unchanged)
            return tale.freshness
        }
        #expect(marks.suffix(2) == [.fresh, .old(seconds: Double(minutes + 1) * 60)])
        #expect(tale.kiosk.board.trouble(with: .matches, at: tale.kiosk.now)?.fault == .stoppedMoving)
        tale.receive(.matches, .matches([.example("1", .playing(91), kickoff: "14:30")]))
        #expect(tale.freshness == .fresh)
    }

    @Test func lineUpsThatAreOverdueAreMarkedEvenWhileTheScoreIsFresh() throws {
        var tale = try Tale(pinned: .lineups)
        let match = Match.example("1", .playing(30), kickoff: "14:30")
        tale.send(.received(.example(.details, .matches([match]), part: "1")))
        tale.wait(120)
        tale.receive(.matches, .matches([match]))
        #expect(tale.kiosk.freshnessOnScreen == .old(seconds: 120))
    }

    @Test func aClockThatStartsIn1970ShowsTheStoredDayAndThenJumps() throws {
        var tale = try Tale("venue.hours=17:00-23:00", from: "1970-01-01T00:00Z")
        let boot = tale.kiosk.now
        tale.send(.restored(.example(.matches, .matches([.example("1")]))), at: boot)
        #expect(
            !tale.kiosk.isAsleep && tale.kiosk.rows.matches.count == 1
                && tale.kiosk.freshnessOnScreen == .old(seconds: nil))
        tale.send(.tick, at: Moment(date: at("2026-03-15T18:00Z"), uptime: 3))
        #expect(tale.kiosk.isClockSet && tale.kiosk.rows.matches.isEmpty && tale.kiosk.nextDeadline == 12)
    }
}
