import Club
import Core
import Sport
import TestSupport
import Testing

/// Ash, Birch and Cedar, of which Ash and Birch end level on points with a different best under each tie-break.
private func season() -> ClubSeason {
    var season = ClubSeason()
    var competition = Competition(name: "Under 12")
    competition.id = 1
    season.competitions = [competition]
    for (number, name) in zip(1..., ["Ash", "Birch", "Cedar", "Elm"]) {
        var team = ClubTeam(name: name)
        team.id = RowID(number)
        season.teams[team.id] = team
    }
    let results: [(ClubTeam.ID, ClubTeam.ID, Int, Int)] = [(1, 2, 1, 0), (2, 3, 4, 0), (4, 1, 6, 5), (4, 3, 1, 1)]
    season.matches = zip(results, 1...).map { result, number in
        var match = ClubMatch(
            competition: 1, teams: Sides(home: result.0, away: result.1), kickoff: day("03-0\(number)").utcMidnight)
        match.taps = [Tap(.result(Score(home: result.2, away: result.3)), at: match.kickoff)]
        return match
    }
    return season
}

private func standings(_ season: ClubSeason) -> [String] {
    season.publicTable(of: season.competitions[0]).groups.flatMap(\.rows).map { "\($0.team.name) \($0.points)" }
}

@Test(arguments: [(TableRules.TieBreak.goalDifference, "Birch 3"), (.headToHead, "Ash 3"), (.goalsScored, "Ash 3")])
func theTieBreakIsTheCompetitions(tieBreak: TableRules.TieBreak, second: String) {
    var season = season()
    season.competitions[0].rules.tieBreak = tieBreak
    #expect(standings(season).prefix(2) == ["Elm 4", second])
}

@Test func pointsForAWinAndDeductionsCount() {
    var season = season()
    season.competitions[0].rules.win = 2
    var row = EnteredTable.Row(team: 4)
    row.deduction = 4
    season.enteredTables[1, default: EnteredTable()].rows = [row]
    #expect(standings(season) == ["Birch 2", "Ash 2", "Cedar 1", "Elm -1"])
}

@Test func onlyLaterResultsAreAddedToTheLeaguesOwnFigures() {
    var season = season()
    var table = EnteredTable()
    table.date = day("03-03").utcMidnight
    table.rows = (1...4).map { team in
        var row = EnteredTable.Row(team: RowID(team))
        row.figures = EnteredTable.Figures()
        row.figures?.points = 10
        return row
    }
    season.enteredTables[1] = table
    #expect(standings(season) == ["Cedar 11", "Elm 11", "Ash 10", "Birch 10"])
}

@Test func aMatchInPlayMovesTheTableByTheCompetitionsPoints() {
    var season = season()
    season.competitions[0].rules.win = 2
    var live = ClubMatch(competition: 1, teams: Sides(home: 3, away: 1), kickoff: at("15:00"))
    live.id = 9
    live.taps = [Tap(.goal(.home), at: at("15:10"))]
    season.matches.append(live)
    let matches = season.matches.map { season.match($0, for: .withoutNames, at: at("15:20")) }
    let table = LiveTable(
        season.table(of: season.competitions[0]), asOf: at("15:20"), matches: matches, at: at("15:20"))
    #expect(
        table.groups[0].rows.map { "\($0.standing.team.name) \($0.standing.points)" } == [
            "Elm 3", "Cedar 3", "Birch 2", "Ash 2",
        ])
}

@Test(arguments: [(Competition.Visibility.noTable, true), (.noScores, false)])
func aCompetitionCanHideItsTableOrItsScores(visibility: Competition.Visibility, hasScore: Bool) {
    var season = season()
    season.competitions[0].visibility = visibility
    #expect(standings(season) == [])
    #expect((season.match(season.matches[0], for: .members, at: at("15:00")).score != nil) == hasScore)
    #expect(season.match(season.matches[0], for: .scorer(nil), at: at("15:00")).score == Score(home: 1, away: 0))
}
