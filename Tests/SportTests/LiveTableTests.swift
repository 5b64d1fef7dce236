import Core
import FoundationEssentials
import Sport
import TestSupport
import Testing

@Suite struct LiveTableTests {
    /// Each row is a name, matches played, points and the goal difference.
    private func table(_ rows: (String, Int, Int, Int)..., league: String = "ita.1") -> LeagueTable {
        let ranked = rows.enumerated().map { index, row in
            var ranked = LeagueTable.Row(
                rank: index + 1, team: Team(name: row.0), played: row.1, goalDifference: row.3, points: row.2,
                band: index == 0 ? LeagueTable.Band(name: "Champions") : nil)
            ranked.goalsScored = 20
            return ranked
        }
        return LeagueTable(league: League(id: league, name: league), groups: [(nil, ranked)])
    }

    private var before: LeagueTable { table(("A", 10, 20, 9), ("B", 10, 19, 5), ("C", 10, 12, 0), ("D", 10, 5, -14)) }
    private var after: LeagueTable { table(("B", 11, 22, 6), ("A", 10, 20, 9), ("C", 10, 12, 0), ("D", 11, 5, -15)) }

    private func bBeatsD(_ status: MatchStatus, goals: [Side] = [.home]) -> Match {
        .example("1", status, kickoff: "13:00", home: "B", away: "D", goals: goals)
    }

    private func live(
        _ table: LeagueTable, _ matches: Match..., at time: String = "15:00", after earlier: LiveTable? = nil
    )
        -> LiveTable
    {
        LiveTable(table, asOf: at(time), matches: matches, earlier: earlier, at: at(time))
    }

    private func points(_ table: LiveTable) -> [String] {
        table.groups[0].rows.map { "\($0.standing.team.name)\($0.standing.points)" }
    }

    @Test func aScoreInPlayMovesTheRowsAndTheZonesStayWithThePlaces() {
        let rows = live(before, bBeatsD(.playing(80))).groups[0].rows
        #expect(rows.map(\.standing.team.name) == ["B", "A", "C", "D"])
        #expect(rows.map(\.moved) == [1, -1, 0, 0])
        #expect(rows.map(\.standing.played) == [11, 10, 10, 11])
        #expect(rows.map(\.standing.band?.name) == ["Champions", nil, nil, nil])
        #expect(rows[3].score == Score(home: 0, away: 1))
    }

    @Test func aResultCountsOnceFromKickOffUntilTheProviderHasIt() {
        // With uneven counts of matches played, only the earlier tables can tell.
        let uneven = table(("A", 9, 20, 9), ("B", 10, 19, 5), ("C", 11, 12, 0), ("D", 10, 5, -14))
        let counted = table(("B", 11, 22, 6), ("A", 9, 20, 9), ("C", 11, 12, 0), ("D", 11, 5, -15))
        var last = live(uneven, bBeatsD(.scheduled), at: "12:00")
        for (official, status) in [
            (uneven, MatchStatus.playing(80)), (uneven, .fullTime), (counted, .fullTime), (counted, .fullTime),
        ] {
            last = live(official, bBeatsD(status), after: last)
            #expect(points(last) == ["B22", "A20", "C12", "D5"])
        }
    }

    @Test func aProviderThatCountsAMatchInPlayIsOverruledByTheNewerScore() {
        let earlier = live(before, bBeatsD(.scheduled), at: "12:00")
        #expect(points(live(after, bBeatsD(.playing(80)), after: earlier)) == ["B22", "A20", "C12", "D5"])
        #expect(
            points(live(after, bBeatsD(.playing(85), goals: [.home, .away]), after: earlier)) == [
                "A20", "B20", "C12", "D6",
            ])
    }

    @Test func withNoEarlierTableTheOtherTeamsCountsTell() {
        #expect(points(live(after, bBeatsD(.fullTime))) == ["B22", "A20", "C12", "D5"])
        #expect(points(live(before, bBeatsD(.fullTime))) == ["B22", "A20", "C12", "D5"])
        #expect([after, before].map { live($0, bBeatsD(.fullTime)).isAheadOfProvider } == [false, true])
    }

    @Test func aGameInHandThatLevelsTheCountsIsNotAddedAgain() {
        let level = table(("A", 10, 20, 9), ("B", 10, 19, 5), ("C", 10, 12, 0), ("D", 10, 5, -14), ("E", 10, 4, 0))
        #expect(points(live(level, bBeatsD(.fullTime))) == ["A20", "B19", "C12", "D5", "E4"])
    }

    @Test(arguments: [Round.semiFinal, .other("Promotion playoffs")])
    func aKnockoutEarnsNoPoints(round: Round) {
        var match = bBeatsD(.playing(80))
        match.round = round
        #expect(!live(before, match).hasMatchInPlay)
    }

    @Test(arguments: [("ita.1", true), ("eng.1", false)])
    func aTieIsMarkedWhereTheLeaguesRuleCannotBeApplied(league: String, isUnknown: Bool) {
        let close = table(("A", 10, 20, 2), ("B", 10, 17, 5), ("C", 10, 5, 7), ("D", 10, 4, -14), league: league)
        let rows = live(close, bBeatsD(.playing(80))).groups[0].rows
        #expect(rows.map(\.standing.team.name) == ["B", "A", "C", "D"])
        #expect(rows.map(\.isTieBreakUnknown) == [isUnknown, isUnknown, false, false])
    }

    @Test func teamsThatAreNotPlayingKeepTheProvidersOrder() {
        let headToHead = table(("A", 10, 20, 1), ("C", 10, 20, 9), ("B", 10, 9, 0), ("D", 10, 4, -14))
        let rows = live(headToHead, bBeatsD(.playing(80))).groups[0].rows
        #expect(rows.map(\.moved) == [0, 0, 0, 0])
        #expect(!rows.contains { $0.isTieBreakUnknown })
    }
}
