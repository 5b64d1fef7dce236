import Core
import FoundationEssentials
import Sport
import TestSupport
import Testing

@Suite struct SportRulesTests {
    @Test(
        arguments: [
            ("nba", "basketball/nba"), ("NFL", "football/nfl"), ("Six  Nations", "rugby/180659"), ("atp", "tennis/atp"),
            ("Basketball/FIBA", "basketball/fiba"), (" hockey / nhl", "hockey/nhl"), ("premier league", nil),
            ("soccer/eng.1", nil),
            ("cricket/8048", nil), ("basketball/..", nil), ("basketball/a?b", nil), ("basketball/", nil),
        ] as [(String, String?)])
    func aNameOrAPathChoosesALeague(choice: String, id: String?) {
        #expect(Sports.otherLeagueID(chosenBy: choice) == id)
    }

    @Test func everyLeagueIsOfTheSportThatListsIt() {
        #expect(
            Sports.others.map(\.id) == ["basketball", "american_football", "ice_hockey", "baseball", "rugby", "tennis"])
        #expect(Set(Sports.otherLeagues.map(\.sport.id)) == Set(Sports.others.map(\.id)))
        #expect(["ita.1", "152", "bl1/2025", "club-3"].allSatisfy { Sports.sport(ofLeague: $0).id == "football" })
    }

    @Test(arguments: [(680, "11:20"), (60, "1:00"), (30.9, "30.9"), (0, "0:00"), (59.96, "1:00")])
    func aClockCountsDown(seconds: Double, text: String) {
        #expect(Match.example(in: "basketball/nba", secondsLeft: seconds).scorecard?.clock == text)
    }

    @Test func footballsPeriodsComeFromItsGoalsOrItsHalfTimeScore() {
        var match = Match.example("1", .playing(60), goals: [.home, .away, .home])
        #expect(match.periodScores == Sides(home: [2, 0], away: [1, 0]))
        match.goals = []
        #expect(match.periodScores == nil)
        match.halfTimeScore = Score(home: 1, away: 1)
        #expect(match.periodScores == Sides(home: [1, 1], away: [1, 0]))
        match.status = .finished(afterExtraTime: true)
        #expect(match.periodScores == nil)
        #expect(Match.example("2").periodScores == nil)
    }

    @Test func theGamesOfASeriesAreDifferentMatches() {
        let first = Match.example(in: "baseball/mlb", .fullTime, id: "1")
        var second = Match.example(in: "baseball/mlb", .scheduled, id: "2")
        second.kickoff += 4 * .hour
        #expect(!first.identity.isSame(as: second.identity, by: .betByTeams))
        #expect(!first.identity.isSame(as: second.identity, by: .similarTeams))
        #expect(!second.isNamed(by: first.reference(at: "espn"), at: "espn"))
        #expect(MatchDescription(first).match(among: [second], aliases: TeamAliases()) == nil)
    }

    @Test func twoCountriesMeetInTwoSportsOnOneDay() {
        let rugby = Match.example(in: "rugby/180659", .scheduled, id: "1")
        let football = Match.example("2", kickoff: "14:00", home: "Forge", away: "Quay")
        #expect(!rugby.identity.isSame(as: football.identity, by: .similarTeams))
    }

    @Test func aLateStartIsUsualInTennis() {
        #expect(
            Match.example(in: "tennis/atp", .scheduled).withStaleStatusCleared(at: at("20:00")).status == .scheduled)
        #expect(Match.example(in: "hockey/nhl", .scheduled).withStaleStatusCleared(at: at("20:00")).status == .unknown)
    }

    @Test func anEarlierClockIsAStepBack() {
        let now = Match.example(in: "hockey/nhl", periods: [(1, 0), (0, 0)], secondsLeft: 300)
        #expect(Match.example(in: "hockey/nhl", periods: [(1, 0), (0, 0)], secondsLeft: 340).isStepBack(from: now))
        #expect(Match.example(in: "hockey/nhl", periods: [(1, 0)], secondsLeft: 10).isStepBack(from: now))
        #expect(
            !Match.example(in: "hockey/nhl", periods: [(1, 0), (0, 0), (0, 0)], secondsLeft: 1200).isStepBack(from: now)
        )
    }

    @Test func wordsThatChoseAFootballLeagueStillDo() {
        let leagues = CommonLeague.leagues + Sports.otherLeagues
        let catalogue = LeagueCatalogue(
            leagues: leagues, choices: ["champions league", "nations", "premiership", "world"])
        #expect(catalogue.chosen == ["uefa.champions", "uefa.nations", "sco.1", "fifa.world"])
        #expect(catalogue.offered == CommonLeague.leagues)
        #expect(LeagueCatalogue(leagues: leagues, choices: ["nhl"]).offered == leagues)
    }

    @Test func aFollowedLeagueKeepsItsID() {
        let saved = SavedReference(name: "NBA", id: "basketball/nba", provider: "espn")
        #expect(SavedReference(text: saved.description).id(at: "espn") == "basketball/nba")
    }
}
