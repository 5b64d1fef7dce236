import Club
import Core
import Kiosk
import Sport
import TestSupport
import Testing
import Updates

@Suite struct RemoteStories {
    private func lockedWall() throws -> TestKiosk {
        var test = try TestKiosk("display.locked=yes", "display.screens=live,match,news,club,ranking")
        test.receive(.matches, .matches([.example("1"), .example("2")]))
        test.receive(.news, .stories([.example("A story")]))
        return test
    }

    @Test func nextMovesALockedWall() throws {
        var test = try lockedWall()
        test.send(.remote(.next))
        test.send(.remote(.next))
        #expect(test.page == "news")
        test.send(.remote(.delay(40)))
        test.send(.remote(.delay(25)))
        #expect(test.kiosk.delay == 25)
        #expect(test.page == "news")
    }

    @Test func aPinnedMatchHoldsTheWallThroughNewSettingsUntilItIsLetGo() throws {
        var test = try lockedWall()
        let settings = test.kiosk.options
        test.send(.remote(.pin("2")))
        test.send(.reconfigured(settings))
        #expect(test.watch(3) == ["match", "match", "match"])
        #expect(test.kiosk.featuredMatch?.id == "2")
        test.send(.remote(.unpin))
        #expect(test.watch(3) == ["match", "news", "live"])
    }

    @Test func aPinInTheSettingsHoldsTheWallFromTheStartAndEndsAfterFullTime() throws {
        var test = try TestKiosk("display.pin=2", "display.screens=live,match")
        test.wait(5 * .minute)
        test.receive(.matches, .matches([.example("1"), .example("2")]))
        #expect(test.page == "match")
        #expect(test.kiosk.featuredMatch?.id == "2")
        test.receive(.matches, .matches([.example("1"), .example("2", .fullTime)]))
        test.wait(119)
        #expect(test.page == "match")
        test.wait(1)
        #expect(test.page == "live")
        #expect(test.effects == [.savePin(nil)])
    }

    @Test func aPinFollowsItsMatchToAnotherProvidersID() throws {
        var test = try TestKiosk("display.pin=2")
        let old = Match.example("2")
        var renamed = old
        renamed.id = "77"
        renamed.teams.home = old.teams.home.renamed(old.teams.home.name + " FC")
        var stranger = Match.example("2", league: "other")
        stranger.teams = Sides(home: Team(name: "Larkfield"), away: Team(name: "Saltby"))
        test.send(.pinnedMatchLoaded(old))
        test.receive(.matches, .matches([stranger, renamed]))
        #expect(test.kiosk.featuredMatch?.id == "77")
        #expect(test.effects == [.savePin("77")])
    }

    @Test func anotherMatchsGoalIsOnlyABannerOnAPinnedWall() throws {
        var test = try TestKiosk("display.pin=2")
        func poll(_ first: [Side], _ second: [Side]) {
            let matches: [Match] = [
                .example("1", .playing(5), kickoff: "14:55", goals: first),
                .example("2", .playing(5), kickoff: "14:55", goals: second),
            ]
            test.receive(.matches, .matches(matches))
        }
        poll([], [])
        poll([.home], [])
        #expect(test.page == "match")
        #expect(test.kiosk.banner?.match == "1")
        poll([.home], [.away])
        #expect(test.page == "goal")
    }

    @Test func aPinThatEndsDoesNotMoveTheScreenUnderACustomer() throws {
        var test = try lockedWall()
        test.send(.remote(.pin("2")))
        test.receive(.matches, .matches([.example("1"), .example("2", .fullTime)]))
        test.wait(100)
        test.ask(.show(.news))
        test.wait(59)
        #expect(test.page == "news")
        test.wait(1)
        #expect(test.kiosk.pinnedByStaff == nil)
    }

    @Test func aScreenThatIsTakenOutOfTheRotationLeavesAtOnce() throws {
        var test = try lockedWall()
        var options = test.kiosk.options
        options.rotation = [.news]
        test.send(.reconfigured(options))
        #expect(test.page == "news")
    }

    @Test func aBlankScreenWakesToFlashItsName() throws {
        var test = try TestKiosk("display.blank=yes")
        #expect(test.kiosk.isAsleep)
        test.send(.remote(.flashName))
        #expect(!test.kiosk.isAsleep)
        test.wait(8)
        #expect(test.kiosk.isAsleep)
    }

    @Test func aPinThatWasForgottenEndsWithItsDay() throws {
        var test = try lockedWall()
        test.send(.remote(.pin("2")))
        test.wait(.day)
        #expect(test.kiosk.options.pinnedMatch == nil)
        #expect(test.watch(3).contains("live"))
    }

    @Test func theClubJoinsTheRotationUndelayedAndIsNeverStored() throws {
        var test = try TestKiosk("scores.delay=60", "display.screens=live,club,ranking")
        #expect(test.watch(2) == ["live", "live"])
        #expect(!test.kiosk.tabs.contains(.club))
        test.receive(.club, .club(.example()))
        #expect(test.watch(3) == ["club", "ranking", "live"])
        #expect(test.kiosk.tabs.contains(.club))
        #expect(test.effects == [])
        #expect(test.stored == [])
        test.receive(.club, .club(PublicClubData()))
        #expect(test.watch(2) == ["live", "live"])
    }

    @Test func theHotspotsCodeStaysUpAndTheSetUpCodeThenGetsItsTenMinutes() throws {
        var test = try TestKiosk()
        let usual = Invitation(address: "http://192.0.2.1:8080", code: "K7QM-2XHD", isReachableByPhones: true)
        var onHotspot = usual
        onHotspot.hotspot = Invitation.Hotspot(name: "iSport-ab12", password: "onthewall")
        test.send(.invited(onHotspot))
        test.wait(3600)
        #expect(test.kiosk.invitation == onHotspot)
        test.send(.invited(usual))
        test.wait(599)
        #expect(test.kiosk.invitation == usual)
    }

    @Test(arguments: [true, false]) func theInvitationShowsForTenMinutesIfPhonesCanFollowIt(isReachable: Bool) throws {
        var test = try TestKiosk()
        test.send(
            .invited(Invitation(address: "http://192.0.2.1:8080", code: "K7QM-2XHD", isReachableByPhones: isReachable)))
        test.wait(9 * .minute)
        #expect((test.kiosk.invitation != nil) == isReachable)
        test.wait(.minute)
        #expect(test.kiosk.invitation == nil)
    }
}
