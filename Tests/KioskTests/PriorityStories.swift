import Betting
import Core
import Kiosk
import Sport
import TestSupport
import Testing
import Updates

@Suite struct PriorityStories {
    private let day: [Match] = [
        .example("later"), .example("result", .fullTime, kickoff: "12:00"), .example("soon", kickoff: "15:45"),
        .example("live", .playing(20), kickoff: "14:30", goals: [.home]),
        .example("live2", .halfTime, kickoff: "14:35"),
        .example("ours", .playing(5), kickoff: "14:55", home: "Borussia Mönchenquay"),
    ]

    private func featured(in test: inout TestKiosk, laps: Int) -> [MatchID?] {
        (0..<laps).map { _ in
            defer { test.wait(24) }
            return test.kiosk.featuredMatch?.id
        }
    }

    @Test func aFollowedTeamInPlayComesFirstAndHasEveryOtherLap() throws {
        var test = try TestKiosk("scores.favourites=monchen", "display.screens=live,match")
        test.receive(.matches, .matches(day))
        #expect(test.kiosk.lists.matches.map(\.id) == ["ours", "live", "live2", "soon", "result", "later"])
        #expect(featured(in: &test, laps: 5) == ["ours", "live", "ours", "live2", "ours"])
    }

    @Test func withNothingInPlayThoseAboutToStartComeBeforeResults() throws {
        var test = try TestKiosk("display.screens=live,match")
        test.receive(.matches, .matches(Array(day.prefix(3))))
        #expect(featured(in: &test, laps: 4) == ["soon", "result", "later", "soon"])
    }

    @Test(arguments: [5, 12, 20, 90])
    func theScoresAreNeverMoreThanThirtySecondsAwayAndEverythingStillGetsItsTurn(seconds: Int) throws {
        var test = try TestKiosk("display.seconds=\(seconds)", "venue.notices=Quiz on Thursday, 9pm")
        test.pages = [.live: 2, .odds: 2]
        test.receive(.matches, .matches(day))
        test.receive(.odds, .odds([.example("later")]))
        test.receive(.news, .stories([.example("Headline")]))
        let shown = (0..<1200).map { _ in
            test.wait(1)
            return test.page
        }
        #expect(shown.split(separator: "live").allSatisfy { $0.count <= 30 })
        #expect(
            Set(shown) == [
                "live", "live 2", "match", "goals", "preview", "odds", "odds 2", "upnext", "news", "notices",
            ])
    }

    @Test func aFavouriteThatMatchesNothingIsNamedOnceTheTeamsAreKnown() throws {
        var test = try TestKiosk("scores.favourites=501, Nowhere Rovers, Home")
        test.receive(.matches, .matches(day))
        #expect(test.kiosk.unmatchedFavourites == [])
        #expect(test.kiosk.demand.teams == ["First Division"])
        test.receive(.example(.teams, .teams([Team(id: "501", name: "Resting Today")]), part: "First Division"))
        #expect(test.kiosk.unmatchedFavourites == ["Nowhere Rovers", "Home"])
    }
}
