import Betting
import Football
import Kiosk
import TestSupport
import Testing
import Updates

extension Tale {
    fileprivate mutating func learnOfLeagues() {
        let leagues = ["a", "b", "c"].map { League(id: $0, name: $0, country: "Ruritania") }
        receive(.leagues, .leagues(Catalogue(leagues: leagues, choices: ["a", "b"])))
    }

    fileprivate mutating func receiveTable(of league: String) {
        let row = LeagueTable.Row(rank: 1, team: Team(name: "Top"), played: 1, goalDifference: 1, points: 3)
        send(
            .received(
                .example(
                    .table, .table(LeagueTable(league: League(id: league, name: league), groups: [(nil, [row])])),
                    part: league)))
    }
}

@Suite struct WishStories {
    @Test func aSummaryIsWishedForOnlyWhileItsMatchIsOnShowOrNext() throws {
        var tale = try Tale("display.screens=live,match,news")
        tale.receive(.matches, .matches([.example("1"), .example("2")]))
        tale.receive(.news, .stories([.example("Headline")]))
        let wished = (0..<4).map { _ in
            defer { tale.wait(12) }
            return tale.kiosk.wishes.match
        }
        #expect(wished == ["1", "1", nil, "2"])
    }

    @Test func anEmptyDayWishesForFixturesAndTablesAtOnce() throws {
        var tale = try Tale()
        tale.learnOfLeagues()
        #expect(tale.kiosk.wishes.leagues == [])
        tale.receive(.matches, .matches([]))
        tale.send(.received(.example(.matches, .failed(.timedOut), part: "b")))
        #expect(tale.kiosk.wishes.leagues == ["a", "b"])
    }

    @Test func tablesTakeTurnsLapByLap() throws {
        var tale = try Tale("display.screens=live,table")
        tale.learnOfLeagues()
        for league in ["a", "b"] { tale.receiveTable(of: league) }
        let shown = (0..<3).map { _ in
            defer { tale.wait(24) }
            return tale.kiosk.featuredLeague?.id
        }
        #expect(shown == ["a", "b", "a"])
    }

    @Test func browsingGoesFromCountryToLeagueToMatchAndBack() throws {
        var tale = try Tale()
        tale.learnOfLeagues()
        tale.ask(.show(.browse), .openCountry("Ruritania"), .openLeague("c"))
        #expect(tale.kiosk.wishes.leagues == ["c"])
        tale.send(
            .received(
                .example(.fixtures, .matches([.example("9", kickoff: "2026-03-21T15:00Z", league: "c")]), part: "c")))
        tale.ask(.openMatch(try #require(tale.kiosk.calendar(of: ["c"]).fixtures.first).id))
        #expect(tale.kiosk.wishes.match == "9" && tale.kiosk.rows.matches == [])
        tale.ask(.back)
        #expect(tale.showing == "fixtures" && tale.kiosk.currentTab == .browse)
    }

    @Test func aMatchThatNoScoreboardFollowsTakesItsScoreFromItsNewestAccount() throws {
        var tale = try Tale()
        tale.send(
            .received(
                .example(
                    .fixtures, .matches([.example("9", .halfTime, kickoff: "14:00")], odds: [.example("9")]), part: "c")
            ))
        tale.send(
            .received(
                .example(
                    .details, .matches([.example("9", .playing(50), kickoff: "14:00", goals: [.home])], odds: []),
                    at: at("15:01"))))
        #expect(tale.kiosk.match("9")?.score == Score(home: 1, away: 0) && tale.kiosk.board.allQuotes.isEmpty)
    }

    @Test(arguments: [true, false])
    func aLinkMayBeLocalOnlyIfItsSourceIs(isLocal: Bool) throws {
        var (tale, update) = (try Tale(), Update.example(.news, .stories([.example("Headline")])))
        update.isFromLocalSource = isLocal
        tale.send(.received(update))
        tale.ask(.openStory(tale.kiosk.rows.stories[0].id))
        #expect(tale.kiosk.wishes.page?.mayBeLocal == isLocal)
    }

    @Test func oneLeagueFailingLeavesTheOthersFresh() throws {
        var tale = try Tale()
        tale.send(.received(.example(.matches, .matches([.example("1")]), part: "a")))
        tale.send(.received(.example(.matches, .failed(.timedOut), part: "b")))
        #expect(
            tale.kiosk.rows.matches.count == 1 && tale.kiosk.board.freshness(of: .matches, at: tale.kiosk.now) == .fresh
        )
        #expect(tale.kiosk.board.trouble(with: .matches, at: tale.kiosk.now)?.fault == .timedOut)
    }
}
