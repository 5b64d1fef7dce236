import Football
import Kiosk
import TestSupport
import Testing
import Updates

@Suite struct FollowingStories {
    private func kiosk(_ settings: String...) throws -> Tale {
        var tale = try Tale(settings: ["display.screens=live,upnext"] + settings)
        tale.receive(.matches, .matches([.example("1", home: "Oakhollow")]))
        tale.receive(
            .fixtures,
            .matches([
                .example("2", kickoff: "2026-03-21T18:00Z", away: "Öakhollow Wick"),
                .example("3", kickoff: "2026-03-28T18:00Z", away: "Oakhollow"),
            ]))
        return tale
    }

    @Test func aTeamIsFoundFollowedAndLetGo() throws {
        var tale = try kiosk()
        #expect(tale.kiosk.upNext.matches.map(\.id) == ["1", "2", "3"])
        tale.ask(.visit(.teams), .spell("o"), .spell("a"), .spell("x"), .spell(nil), .spell("k"))
        #expect(
            tale.kiosk.teamsFound.map(\.name) == ["Oakhollow", "Öakhollow Wick"]
                && tale.kiosk.wishes.teams == ["First Division"])
        tale.ask(.toggleFollowing(teamName: "Oakhollow"))
        #expect(
            tale.kiosk.upNext.matches.map(\.id) == ["1", "3"]
                && tale.effects.last == .saveList(["Oakhollow"], setting: "scores.favourites"))
        tale.ask(.openTeam(name: "Oakhollow"), .toggleFollowing(teamName: "Oakhollow"))
        #expect(
            tale.kiosk.featuredTeam?.fixtures.map(\.id) == ["1", "3"]
                && tale.effects.last == .saveList([], setting: "scores.favourites"))
    }

    @Test func thePublicChangesNothingOnALockedScreen() throws {
        var tale = try kiosk("display.locked=yes")
        let before = tale.effects
        tale.ask(.toggleFollowing(teamName: "Oakhollow"), .toggleShowing("1"))
        #expect(tale.effects == before && tale.kiosk.posters.isEmpty && tale.kiosk.board.favourites.teams.isEmpty)
    }

    @Test func aPosterLeadsEachLapUntilItsMatchIsOver() throws {
        var tale = try kiosk("scores.showing=1")
        #expect(tale.watch(4) == ["upnext", "showing", "live", "upnext"])
        tale.receive(.matches, .matches([.example("1", .fullTime, home: "Oakhollow")]))
        #expect(!tale.watch(4).contains("showing"))
    }

    @Test func aMatchThatMovesIsMarkedUntilItMovesBack() throws {
        var tale = try kiosk()
        func movedFrom(afterMovingTo kickoff: String) -> String? {
            tale.receive(.fixtures, .matches([.example("2", kickoff: kickoff)]))
            return tale.kiosk.match("2")?.movedFrom?.iso8601
        }
        #expect(movedFrom(afterMovingTo: "2026-03-22T15:00Z") == "2026-03-21T18:00:00Z")
        #expect(movedFrom(afterMovingTo: "2026-03-23T15:00Z") == "2026-03-21T18:00:00Z")
        #expect(movedFrom(afterMovingTo: "2026-03-21T18:00Z") == nil)
    }
}
