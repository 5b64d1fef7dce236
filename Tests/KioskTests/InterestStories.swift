import Betting
import Football
import Kiosk
import TestSupport
import Testing
import Updates

@Suite struct InterestStories {
    private let day: [Match] = [
        .example("later"), .example("result", .fullTime, kickoff: "12:00"), .example("soon", kickoff: "15:45"),
        .example("live", .playing(20), kickoff: "14:30", goals: [.home]),
        .example("live2", .halfTime, kickoff: "14:35"),
        .example("ours", .playing(5), kickoff: "14:55", home: "Borussia Mönchenquay"),
    ]

    private func featured(in tale: inout Tale, laps: Int) -> [MatchID?] {
        (0..<laps).map { _ in
            defer { tale.wait(24) }
            return tale.kiosk.featuredMatch?.id
        }
    }

    @Test func aFollowedTeamInPlayLeadsTheBoardAndHasEveryOtherLap() throws {
        var tale = try Tale("scores.favourites=monchen", "display.screens=live,match")
        tale.receive(.matches, .matches(day))
        #expect(tale.kiosk.rows.matches.map(\.id) == ["ours", "live", "live2", "soon", "result", "later"])
        #expect(featured(in: &tale, laps: 5) == ["ours", "live", "ours", "live2", "ours"])
    }

    @Test func withNothingInPlayThoseAboutToStartComeBeforeResults() throws {
        var tale = try Tale("display.screens=live,match")
        tale.receive(.matches, .matches(Array(day.prefix(3))))
        #expect(featured(in: &tale, laps: 4) == ["soon", "result", "later", "soon"])
    }

    @Test(arguments: [5, 12, 20, 90])
    func theScoresAreNeverMoreThanThirtySecondsAwayAndEverythingStillGetsItsTurn(seconds: Int) throws {
        var tale = try Tale("display.seconds=\(seconds)", "venue.notices=Quiz on Thursday, 9pm")
        tale.pages = [.live: 2, .odds: 2]
        tale.receive(.matches, .matches(day))
        tale.receive(.odds, .odds([.example("later")]))
        tale.receive(.news, .stories([.example("Headline")]))
        let shown = (0..<1200).map { _ in
            tale.wait(1)
            return tale.showing
        }
        #expect(shown.split(separator: "live").allSatisfy { $0.count <= 30 })
        #expect(Set(shown) == ["live", "live 2", "match", "goals", "odds", "odds 2", "upnext", "news", "notices"])
    }

    @Test func aFavouriteThatMatchesNothingIsNamedOnceTheTeamsAreKnown() throws {
        var tale = try Tale("scores.favourites=501, Nowhere Rovers, Home")
        tale.receive(.matches, .matches(day))
        #expect(tale.kiosk.unmatchedFavourites == [] && tale.kiosk.wishes.teams == ["First Division"])
        tale.send(.received(.example(.teams, .teams([Team(id: "501", name: "Resting Today")]), part: "First Division")))
        #expect(tale.kiosk.unmatchedFavourites == ["Nowhere Rovers", "Home"])
    }
}
