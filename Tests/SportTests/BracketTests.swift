import Core
import FoundationEssentials
import Sport
import TestSupport
import Testing

@Suite struct BracketTests {
    /// A name with "Winner" or "TBD" in it is a placeholder. With no score the match is still to come.
    private func match(_ round: Round, day: Int, _ home: String, _ away: String, _ score: (Int, Int)? = nil) -> Match {
        var match = Match.example(
            MatchID(rawValue: "\(day) \(home)"), score == nil ? .scheduled : .fullTime, home: home, away: away)
        match.kickoff += Double(day) * .day
        match.round = round
        match.score = score.map(Score.init)
        for side in Side.allCases where ["Winner", "TBD"].contains(where: match.teams[side].name.contains) {
            match.teams[side].isPlaceholder = true
        }
        return match
    }

    private func bracket(_ matches: [Match]) throws -> Bracket {
        try #require(Bracket(matches.pairingLegs, at: at("15:00")))
    }

    private func winners(_ stage: Bracket.Stage) -> [String?] {
        stage.ties.map { tie in tie.winner.map { tie.teams[$0].name } }
    }

    private var quarterFinals: [Match] {
        [("A", "B"), ("C", "D"), ("E", "F"), ("G", "H")].map { match(.quarterFinal, day: -9, $0, $1, (1, 0)) }
    }

    @Test func twoLegsBetweenTeamsStillToBeDrawnAreOneTie() throws {
        let legs = [1, 2, 8, 9].map { day in
            var leg = match(.semiFinal, day: day, "TBD", "TBD")
            leg.leg = day < 8 ? 1 : 2
            return leg
        }
        #expect(try bracket(quarterFinals + legs).stages.map(\.ties.count) == [4, 2])
    }

    @Test func tiesThatFeedOneTieAreNeighboursAndThirdPlaceIsARoundOfItsOwn() throws {
        let cup = try bracket(
            [match(.other("Group stage"), day: -20, "A", "C", (0, 0))] + quarterFinals + [
                match(.semiFinal, day: -6, "A", "E", (0, 2)), match(.semiFinal, day: -5, "G", "C", (3, 1)),
                match(.thirdPlace, day: -2, "A", "C", (0, 1)), match(.final, day: -1, "G", "E", (1, 2)),
            ])
        #expect(cup.allStages.map(\.round) == [.quarterFinal, .semiFinal, .thirdPlace, .final])
        #expect(cup.allStages.map(winners) == [["G", "C", "A", "E"], ["G", "E"], ["C"], ["E"]])
    }

    @Test func twoLegsAreOneTieAndPenaltiesDecideIt() throws {
        let first = match(.semiFinal, day: -8, "A", "B", (2, 1))
        var second = match(.semiFinal, day: -1, "B", "A", (1, 0))
        second.shootout = Score(home: 4, away: 2)
        let tie = try bracket([first, second]).stages[0].ties[0]
        #expect(tie.matches.count == 2)
        #expect(tie.score == Score(home: 2, away: 2))
        #expect(tie.shootout == Score(home: 2, away: 4))
        #expect(tie.winner == .away)
        #expect(try winners(bracket([first, match(.semiFinal, day: 1, "B", "A")]).stages[0]) == [nil])
    }

    @Test func aPlaceholdersNumberOrdersTheTiesButNamesNobody() throws {
        let cup = try bracket(
            quarterFinals + [
                match(.semiFinal, day: 1, "Quarterfinal 1 Winner", "Quarterfinal 3 Winner"),
                match(.semiFinal, day: 2, "Quarterfinal 2 Winner", "Quarterfinal 4 Winner"),
            ])
        #expect(winners(cup.stages[0]) == ["A", "E", "C", "G"])
        #expect(cup.stages[1].ties.allSatisfy { $0.teams.home.isPlaceholder == true })
        #expect(cup.currentStage == 1)
    }

    @Test func theLastTieToFillTakesItsWinnersAtOnce() throws {
        let cup = try bracket([
            match(.semiFinal, day: -1, "A", "B", (0, 1)), match(.semiFinal, day: 1, "C", "D"),
            match(.final, day: 9, "TBD", "TBD"),
        ])
        #expect(cup.stages[1].ties[0].teams.home.name == "B")
        #expect(cup.stages[1].ties[0].sources.away?.isCertain == true)
    }

    @Test func lastYearsCupIsLeftOutAndALeagueHasNone() throws {
        #expect(
            try bracket([match(.final, day: -300, "A", "C", (1, 0))] + quarterFinals).stages.map(\.round) == [
                .quarterFinal
            ])
        let split = [("A", "B"), ("A", "C")].map { match(.other("Championship round"), day: -1, $0, $1, (1, 0)) }
        #expect(Bracket(split + [match(.numbered(3), day: 0, "C", "D")], at: at("15:00")) == nil)
    }
}
