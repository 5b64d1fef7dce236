import Betting
import Core
import FoundationEssentials
import Networking
import Sport
import TestSupport
import Testing
import Updates

@testable import Polling
@testable import Providers

private let league = League(id: "rur.1", name: "rur.1")

private func reply(_ name: String) throws -> Reply { Reply(body: try Files.fixture("replies/espn/\(name).json")) }

private func jsonObject(_ json: String) throws -> JSONObject {
    try #require(JSONObject(json: json))
}

@Suite struct ESPNTests {
    private let scoreboard: Update.Content

    init() throws { scoreboard = try ESPN.scoreboard(in: reply("scoreboard"), league: league).content }

    @Test func aShootOutIsReadKickByKick() throws {
        let match = scoreboard.matches[0]
        let entry = try jsonObject(
            #"{"team": "\#(match.teams.away.name)", "shots": [{"didScore": true}, {"didScore": false}]}"#)
        #expect(ESPN.kicks(in: [entry], of: match) == Sides(home: [], away: [true, false]))
    }

    @Test(arguments: [("STATUS_SCHEDULED", "pre", true), ("STATUS_FIRST_HALF", "in", false)])
    func aTeamThatIsPlayingIsNoPlaceholder(status: String, state: String, isPlaceholder: Bool) throws {
        let event = try jsonObject(
            """
            {"id": "1", "date": "2026-03-14T14:00Z", "status": {"type": {"name": "\(status)", "state": "\(state)"}},
             "competitors": [
              {"homeAway": "home", "score": "0", "team": {"displayName": "Quayside", "isActive": false}},
              {"homeAway": "away", "score": "0", "team": {"displayName": "Forge"}}]}
            """)
        let match = try #require(ESPN.match(in: event, of: event, league: league))
        #expect((match.teams.home.isPlaceholder == true) == isPlaceholder)
    }

    @Test func aScoreboardGivesTheWholeMatch() {
        let match = scoreboard.matches[0]
        #expect(match.status == .playing(67))
        #expect(match.kickoff == at("14:00"))
        #expect(match.league.name == "First Division")
        #expect(match.score == Score(home: 2, away: 1))
        #expect(match.halfTimeScore == Score(home: 1, away: 1))
        #expect(
            match.goals.map(\.summary) == [
                "home 12 Vic Kestrin goal", "away 45+2 Abe Lowmarsh penalty", "home 66 Bo Netherby ownGoal",
            ])
        #expect(match.cards == [Card(side: .away, minute: Minute(58), player: nil, colour: .red)])
        #expect(match.statistics.map(\.kind) == [.possession])
        #expect(match.teams.home.shortName == "Forge")
        #expect(match.teams.home.colour == 0xFFD200)
        #expect(match.teams.home.form?.description == "LLLDW")
    }

    @Test func unplayedMatchesHaveNoScoreAndShootoutKicksAreNoGoals() {
        #expect(scoreboard.matches[1...3].map(\.score) == [nil, Score(home: 1, away: 1), nil])
        #expect(scoreboard.matches[3].status == .postponed)
        #expect(scoreboard.matches[2].goals.count == 2)
        #expect(scoreboard.matches[2].shootout == Score(home: 3, away: 4))
    }

    @Test(arguments: [
        ("2", "STATUS_IN_PROGRESS", "in", MatchStatus.playing(96)), ("53", "STATUS_END_OF_REGULATION", "in", .paused),
        ("44", "", "in", .shootout), ("7", "STATUS_DELAYED", "pre", .scheduled),
        ("27", "STATUS_ABANDONED", "post", .suspended),
        ("5", "STATUS_CANCELED", "post", .cancelled), ("99", "STATUS_NEW", "in", .playing(96)),
        ("99", "STATUS_NEW", "post", .unknown),
    ])
    func statusesAreKnownByNameIdOrState(id: String, name: String, state: String, expected: MatchStatus) throws {
        let competition = try jsonObject(
            """
            {"id":"1","date":"2026-03-14T14:00Z","status":{"displayClock":"96'","type":{"id":"\(id)","name":"\(name)","state":"\(state)"}},
             "competitors":[{"homeAway":"home","team":{"name":"A"}},{"homeAway":"away","team":{"name":"B"}}]}
            """)
        #expect(ESPN.match(in: competition, of: competition, league: league)?.status == expected)
    }

    @Test func oddsAreTheLatestAndAPriceThatIsOffStaysOff() {
        let live = Quote(
            match: "71", bookmaker: "Birch", market: .result, prices: Quote.example("71", ["-400", "+450"]).prices,
            isInPlay: true)
        #expect(scoreboard.quotes == [live, .example("72", ["-110", "2", "4.20"])])
    }

    @Test(arguments: [
        #""homeTeamOdds":{"moneyLine":-200},"drawOdds":{"moneyLine":255.0},"awayTeamOdds":{"moneyLine":400}"#,
        #""homeTeamOdds":{"current":{"moneyLine":{"american":"-200"}}},"drawOdds":{"moneyLine":255},"awayTeamOdds":{"current":{"moneyLine":{"american":"+400"}}}"#,
        #""homeTeamOdds":{"odds":{"summary":"1/2"}},"drawOdds":{"summary":"51/20"},"awayTeamOdds":{"odds":{"value":5.0}}"#,
        #"""
        "homeTeamOdds":{"odds":{"summary":"1/100"}},"drawOdds":{"summary":"25/1"},"bettingOdds":{"teamOdds":{
        "preMatchFullTimeResultHome":{"value":"1/2"},"preMatchFullTimeResultDraw":{"value":"51/20"},"preMatchFullTimeResultAway":{"value":"4/1"}}}
        """#,
    ])
    func everyShapeOfOddsIsRead(shape: String) throws {
        let entry = try jsonObject(#"{"provider":{"name":"Birch"},\#(shape)}"#)
        #expect(ESPN.quotes(in: [entry], for: .example("1")) == [.example("1", ["1.50", "3.55", "5"])])
    }

    @Test func aSummaryFillsTheMatchOutButNeverRunsAheadOfTheScoreboard() throws {
        let match = scoreboard.matches[0].addingDetails(
            from: try ESPN.summary(in: reply("summary"), league: league).content.matches[0])
        #expect(match.status == .playing(67))
        #expect(match.score == Score(home: 2, away: 1))
        #expect(match.goals.map(\.assist) == ["Vic Jorvane", nil, nil])
        #expect(
            match.lineups.home.lines?.map { $0.compactMap(\.number) } == [
                ["1"], ["2", "5", "6", "3"], ["8", "4"], ["7", "10", "11"], ["9"],
            ])
        #expect(
            match.lineups.home.substitutions == [Substitution(minute: Minute(61), on: "Zeferino", off: "Vic Jorvane")])
        #expect(match.statistics.first { $0.kind == .passAccuracy }?.values == Sides(home: "84%", away: "75%"))
    }

    @Test func aSummaryFromBeforeTheWhistleDoesNotReplaceTheFinalStatistics() throws {
        var final = scoreboard.matches[0]
        final.status = .fullTime
        #expect(
            final.addingDetails(from: try ESPN.summary(in: reply("summary"), league: league).content.matches[0])
                .statistics
                == final.statistics)
    }

    @Test func aGroupsFormCountsOnlyItsOwnMatches() {
        let rows = ["Quayside", "Oakhollow", "Mill & Forge"].map {
            LeagueTable.Row(rank: 1, team: Team(name: $0), played: 3, goalDifference: 0, points: 0)
        }
        let table = LeagueTable(league: league, groups: [("A", Array(rows[..<2])), ("B", [rows[2]])]).withForm(
            from: scoreboard.matches)
        #expect(table.groups.flatMap(\.rows).map(\.form?.description) == ["L", "W", nil])
    }

    @Test func aTableIsSortedAndGetsItsFormFromTheProviderOrFromResults() throws {
        let table = try #require(try ESPN.standings(in: reply("standings"), league: league).content.table).withForm(
            from: scoreboard.matches)
        let rows = table.groups[0].rows
        #expect(rows.map(\.team.name) == ["Mill & Forge", "Oakhollow", "Quayside"])
        #expect(rows.map(\.goalDifference) == [8, 0, -5])
        #expect(rows.map(\.form?.description) == ["LLLDW", "W", "L"])
        #expect(rows.map(\.band?.isDrop) == [false, nil, true])
    }

    @Test func leaguesAreChosenByNameOrSlug() {
        let catalogue = ESPN.catalogue(choosing: [
            "Serie A", "ENG.1", "champions", "segunda division", "bra.1", "ita.1", "seria b", "league",
        ])
        #expect(catalogue.chosen == ["ita.1", "eng.1", "esp.2", "bra.1"])
        #expect(catalogue.misses.map(\.choice) == ["champions", "seria b", "league"])
        #expect(catalogue.misses[1].suggestions.first?.id == "ita.2")
    }
}
