import Club
import Football
import Kiosk
import TestSupport
import Testing
import Updates

@Suite struct RemoteStories {
    private func lockedWall() throws -> Tale {
        var tale = try Tale("display.locked=yes", "display.screens=live,match,news,club,ranking")
        tale.receive(.matches, .matches([.example("1"), .example("2")]))
        tale.receive(.news, .stories([.example("A story")]))
        return tale
    }

    @Test func nextMovesALockedWallThatSomebodyIsBrowsing() throws {
        var tale = try lockedWall()
        tale.ask(.show(.match))
        tale.send(.remote(.next))
        #expect(tale.showing == "news" && !tale.kiosk.isInUse)
        tale.send(.remote(.delay(40)))
        tale.send(.remote(.delay(25)))
        #expect(tale.kiosk.delay == 25 && tale.showing == "news")
    }

    @Test func aPinnedMatchHoldsTheWallThroughNewSettingsUntilItIsLetGo() throws {
        var tale = try lockedWall()
        let settings = tale.kiosk.options
        tale.send(.remote(.pin("2")))
        tale.send(.reconfigured(settings))
        #expect(tale.watch(3) == ["match", "match", "match"] && tale.kiosk.featuredMatch?.id == "2")
        tale.send(.remote(.unpin))
        #expect(tale.watch(3) == ["match", "news", "live"])
    }

    @Test func aPinThatWasForgottenEndsWithItsDay() throws {
        var tale = try lockedWall()
        tale.send(.remote(.pin("2")))
        tale.wait(.day)
        #expect(tale.kiosk.options.pinnedMatch == nil && tale.watch(3).contains("live"))
    }

    @Test func theClubJoinsTheRotationUndelayedAndIsNeverStored() throws {
        var tale = try Tale("scores.delay=60", "display.screens=live,club,ranking")
        #expect(tale.watch(2) == ["live", "live"] && !tale.kiosk.tabs.contains(.club))
        tale.receive(.club, .club(.example()))
        #expect(tale.watch(3) == ["club", "ranking", "live"] && tale.kiosk.tabs.contains(.club) && tale.effects == [])
        tale.receive(.club, .club(ClubBoard()))
        #expect(tale.watch(2) == ["live", "live"])
    }

    @Test(arguments: [true, false]) func theInvitationShowsForTenMinutesIfPhonesCanFollowIt(isReachable: Bool) throws {
        var tale = try Tale()
        tale.send(
            .invited(Invitation(address: "http://192.0.2.1:8080", code: "K7QM-2XHD", isReachableByPhones: isReachable)))
        tale.wait(9 * .minute)
        #expect((tale.kiosk.invitation != nil) == isReachable)
        tale.wait(.minute)
        #expect(tale.kiosk.invitation == nil)
    }
}
