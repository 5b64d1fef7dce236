import Betting
import Kiosk
import Sport
import TestSupport
import Testing
import Updates

extension TestKiosk {
    /// Two results, a match to come with odds, and a headline.
    fileprivate func withAMatchday() -> TestKiosk {
        var test = self
        test.receive(
            .matches,
            .matches([
                .example("1", .fullTime, kickoff: "11:00", goals: [.home]), .example("2", .fullTime, kickoff: "12:00"),
            ]))
        test.receive(.matches, .matches(test.kiosk.data.matches + [.example("3")]))
        test.receive(.odds, .odds([.example("3")]))
        test.receive(.news, .stories([.example("Headline")]))
        return test
    }
}

@Suite struct RotationStories {
    @Test func untouchedItGoesRoundSkippingWhatIsEmptyAndFeaturesAnotherMatchEachLap() throws {
        var test = try TestKiosk().withAMatchday()
        test.pages = [.live: 2]
        test.wait(0)
        #expect(test.watch(8) == ["live 2", "match", "goals", "preview", "odds", "upnext", "news", "live"])
        #expect(test.kiosk.featuredMatch?.id == "2")
        #expect(test.watch(3) == ["live 2", "match", "preview"])
    }

    @Test(arguments: [
        (MatchStatus.playing(5), ["match", "lineups", "live"]), (.playing(30), ["match", "live", "match"]),
        (.halfTime, ["match", "stats", "live"]), (.scheduled, ["lineups", "stats", "preview"]),
    ])
    func onTheWallAMatchsOtherScreensTakeATurnOnlyWhenTheyAreNews(status: MatchStatus, turns: [String]) throws {
        var test = try TestKiosk("display.mode=auto", "display.screens=live,match,goals,cards,lineups,stats,preview")
        var match = Match.example("1", status, kickoff: status == .scheduled ? "15:30" : "14:30", goals: [.home])
        match.cards = [Card(side: .away, minute: Minute(2), player: nil, colour: .yellow)]
        match.lineups.home.starters = [Player(number: "1", name: "Ada Keeper")]
        match.statistics = [Statistic(name: "Shots", kind: .shots, values: Sides(home: "3", away: "1"))]
        test.receive(.matches, .matches([match]))
        #expect(test.watch(3) == turns)
    }

    @Test func longNewsIsSpreadOverLaps() throws {
        var test = try TestKiosk("display.screens=live,news").withAMatchday()
        test.pages = [.news: 2]
        #expect(test.watch(5) == ["news", "live", "news 2", "live", "news"])
    }

    @Test func aTouchStopsItAndAMinuteOfQuietStartsItAgain() throws {
        var test = try TestKiosk().withAMatchday()
        test.send(.touched)
        test.wait(59)
        test.send(.touched)
        test.wait(59)
        #expect(test.page == "live")
        test.wait(1)
        #expect(test.page == "match")
    }

    @Test func anAbandonedSlipClosesButKeepsItsLegs() throws {
        var test = try TestKiosk().withAMatchday()
        test.ask(.slip(.pick("3", Selection(.home))), .slip(.open(.slip)))
        test.wait(60)
        #expect(test.page == "live")
        #expect(test.kiosk.slip.legs.count == 1)
    }

    @Test func aPauseLastsUntilItIsLifted() throws {
        var test = try TestKiosk().withAMatchday()
        test.ask(.togglePause)
        test.wait(600)
        #expect(test.page == "live")
        test.ask(.togglePause)
        #expect(test.watch(1) == ["match"])
    }

    @Test func aPinnedScreenTurnsItsPagesAndIsReturnedTo() throws {
        var test = try TestKiosk(pinned: .odds).withAMatchday()
        test.pages = [.odds: 2]
        test.wait(0)
        #expect(test.watch(3) == ["odds 2", "odds", "odds 2"])
        test.ask(.show(.news))
        test.wait(60)
        #expect(test.page == "odds")
    }

    @Test(arguments: [("touch", "odds"), ("off", "live")])
    func oddsStayOffTheWallWhenTheOwnerSaysSo(mode: String, whenAsked: String) throws {
        var test = try TestKiosk("betting.mode=\(mode)", "display.screens=live,odds").withAMatchday()
        #expect(test.watch(2) == ["live", "live"])
        test.ask(.show(.odds))
        #expect(test.page == whenAsked)
    }

    @Test func aLockedKioskNeitherQuitsNorPauses() throws {
        var locked = try TestKiosk("display.locked=yes")
        var open = try TestKiosk()
        locked.ask(.quit, .togglePause)
        open.ask(.quit)
        #expect(locked.effects == [])
        #expect(!locked.kiosk.isPaused)
        #expect(open.effects == [.quit])
    }

    @Test func rowsKeepTheirPlacesWhileTheScreenIsInUse() throws {
        var test = try TestKiosk()
        test.receive(
            .matches, .matches([.example("1", .playing(90), kickoff: "13:10"), .example("2", kickoff: "15:30")]))
        test.receive(.odds, .odds([.example("1", isInPlay: true), .example("2")]))
        test.send(.touched)
        test.receive(.matches, .matches([.example("1", .fullTime, kickoff: "13:10"), .example("2", kickoff: "15:30")]))
        #expect(test.kiosk.lists.matches.map(\.status) == [.fullTime, .scheduled])
        #expect(test.kiosk.lists.priced.map(\.id) == ["2", "1"])
        test.wait(60)
        #expect(test.kiosk.lists.matches.map(\.id) == ["2", "1"])
        #expect(test.kiosk.lists.priced.map(\.id) == ["2"])
    }
}
