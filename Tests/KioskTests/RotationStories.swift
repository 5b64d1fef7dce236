import Betting
import Football
import Kiosk
import TestSupport
import Testing
import Updates

extension Tale {
    /// Two results, a match to come with odds, and a headline.
    fileprivate func withAMatchday() -> Tale {
        var tale = self
        tale.receive(
            .matches,
            .matches([
                .example("1", .fullTime, kickoff: "11:00", goals: [.home]), .example("2", .fullTime, kickoff: "12:00"),
            ]))
        tale.receive(.matches, .matches(tale.kiosk.board.matches + [.example("3")]))
        tale.receive(.odds, .odds([.example("3")]))
        tale.receive(.news, .stories([.example("Headline")]))
        return tale
    }
}

@Suite struct RotationStories {
    @Test func untouchedItGoesRoundSkippingWhatIsEmptyAndFeaturesAnotherMatchEachLap() throws {
        var tale = try Tale().withAMatchday()
        tale.pages = [.live: 2]
        tale.wait(0)
        #expect(tale.watch(7) == ["live 2", "match", "goals", "odds", "upnext", "news", "live"])
        #expect(tale.kiosk.featuredMatch?.id == "2")
        #expect(tale.watch(3) == ["live 2", "match", "odds"])
    }

    @Test func longNewsIsSpreadOverLaps() throws {
        var tale = try Tale("display.screens=live,news").withAMatchday()
        tale.pages = [.news: 2]
        #expect(tale.watch(5) == ["news", "live", "news 2", "live", "news"])
    }

    @Test func aTouchStopsItAndAMinuteOfQuietStartsItAgain() throws {
        var tale = try Tale().withAMatchday()
        tale.send(.touched)
        tale.wait(59)
        tale.send(.touched)
        tale.wait(59)
        #expect(tale.showing == "live")
        tale.wait(1)
        #expect(tale.showing == "match")
    }

    @Test func anAbandonedSlipClosesButKeepsItsLegs() throws {
        var tale = try Tale().withAMatchday()
        tale.ask(.desk(.pick("3", Selection(.home))), .desk(.open(.slip)))
        tale.wait(60)
        #expect(tale.showing == "live" && tale.kiosk.slip.legs.count == 1)
    }

    @Test func aPauseLastsUntilItIsLifted() throws {
        var tale = try Tale().withAMatchday()
        tale.ask(.togglePause)
        tale.wait(600)
        #expect(tale.showing == "live")
        tale.ask(.togglePause)
        #expect(tale.watch(1) == ["match"])
    }

    @Test func aPinnedScreenTurnsItsPagesAndIsReturnedTo() throws {
        var tale = try Tale(pinned: .odds).withAMatchday()
        tale.pages = [.odds: 2]
        tale.wait(0)
        #expect(tale.watch(3) == ["odds 2", "odds", "odds 2"])
        tale.ask(.show(.news))
        tale.wait(60)
        #expect(tale.showing == "odds")
    }

    @Test(arguments: [("touch", "odds"), ("off", "live")])
    func oddsStayOffTheWallWhenTheOwnerSaysSo(mode: String, whenAsked: String) throws {
        var tale = try Tale("betting.mode=\(mode)", "display.screens=live,odds").withAMatchday()
        #expect(tale.watch(2) == ["live", "live"])
        tale.ask(.show(.odds))
        #expect(tale.showing == whenAsked)
    }

    @Test func aLockedKioskNeitherQuitsNorPauses() throws {
        var (locked, open) = (try Tale("display.locked=yes"), try Tale())
        locked.ask(.quit, .togglePause)
        open.ask(.quit)
        #expect(locked.effects == [] && !locked.kiosk.isPaused)
        #expect(open.effects == [.quit])
    }

    @Test func rowsKeepTheirPlacesWhileTheScreenIsInUse() throws {
        var tale = try Tale()
        tale.receive(
            .matches, .matches([.example("1", .playing(90), kickoff: "13:10"), .example("2", kickoff: "15:30")]))
        tale.receive(.odds, .odds([.example("1", isInPlay: true), .example("2")]))
        tale.send(.touched)
        tale.receive(.matches, .matches([.example("1", .fullTime, kickoff: "13:10"), .example("2", kickoff: "15:30")]))
        #expect(tale.kiosk.rows.matches.map(\.status) == [.fullTime, .scheduled])
        #expect(tale.kiosk.rows.priced.map(\.id) == ["2", "1"])
        tale.wait(60)
        #expect(tale.kiosk.rows.matches.map(\.id) == ["2", "1"])
        #expect(tale.kiosk.rows.priced.map(\.id) == ["2"])
    }
}
