import Core
import Kiosk
import Sport
import TestSupport
import Testing
import Updates

@Suite struct FollowingStories {
    private func kiosk(_ settings: String...) throws -> TestKiosk {
        var test = try TestKiosk(settings: ["display.screens=live,upnext"] + settings)
        test.receive(.matches, .matches([.example("1", home: "Oakhollow")]))
        test.receive(
            .fixtures,
            .matches([
                .example("2", kickoff: "2026-03-21T18:00Z", away: "Öakhollow Wick"),
                .example("3", kickoff: "2026-03-28T18:00Z", away: "Oakhollow"),
            ]))
        return test
    }

    @Test func aTeamIsFoundFollowedAndLetGo() throws {
        var test = try kiosk()
        #expect(test.kiosk.upNext.matches.map(\.id) == ["1", "2", "3"])
        test.ask(.visit(.teams), .spell("o"), .spell("a"), .spell("x"), .spell(nil), .spell("k"))
        #expect(test.kiosk.teamsFound(shownAs: \.name).map(\.name) == ["Oakhollow", "Öakhollow Wick"])
        #expect(test.kiosk.demand.teams == ["First Division"])
        test.ask(.toggleFollowing(teamName: "Oakhollow"), .visit(.upnext))
        #expect(test.kiosk.upNext.matches.map(\.id) == ["1", "3"])
        #expect(test.effects.last == .saveList(.favourites, ["Oakhollow"]))
        test.ask(.openTeam(name: "Oakhollow"), .toggleFollowing(teamName: "Oakhollow"))
        #expect(test.kiosk.featuredTeam?.fixtures.map(\.id) == ["1", "3"])
        #expect(test.effects.last == .saveList(.favourites, []))
    }

    @Test func thePublicChangesNothingOnALockedScreen() throws {
        var test = try kiosk("display.locked=yes")
        let before = test.effects
        test.ask(.toggleFollowing(teamName: "Oakhollow"), .togglePoster("1"))
        #expect(test.effects == before)
        #expect(test.kiosk.posters.isEmpty)
        #expect(test.kiosk.data.favourites.teams.isEmpty)
    }

    @Test func aPosterLeadsEachLapUntilItsMatchIsOver() throws {
        var test = try kiosk("scores.showing=1")
        #expect(test.watch(4) == ["upnext", "showing", "live", "upnext"])
        test.receive(.matches, .matches([.example("1", .fullTime, home: "Oakhollow")]))
        #expect(!test.watch(4).contains("showing"))
    }

    @Test func aMatchThatMovesIsMarkedUntilItMovesBack() throws {
        var test = try kiosk()
        func movedFrom(afterMovingTo kickoff: String) -> String? {
            test.receive(.fixtures, .matches([.example("2", kickoff: kickoff)]))
            return test.kiosk.match("2")?.movedFrom?.iso8601
        }
        #expect(movedFrom(afterMovingTo: "2026-03-22T15:00Z") == "2026-03-21T18:00:00Z")
        #expect(movedFrom(afterMovingTo: "2026-03-23T15:00Z") == "2026-03-21T18:00:00Z")
        #expect(movedFrom(afterMovingTo: "2026-03-21T18:00Z") == nil)
    }
}
