import Betting
import Core
import FoundationEssentials
import Networking
import Sport
import TestSupport
import Testing
import Updates
import Wording

@testable import Polling
@testable import Providers

@Suite struct ESPNSportsTests {
    private let words = Wording()
    private let nba = League(id: "basketball/nba", name: "NBA")

    private func reply(_ name: String) throws -> Reply {
        Reply(body: try Files.fixture("replies/espn-sports/\(name).json"))
    }

    private func board(_ sport: String) throws -> Update.Content {
        let league = try #require(Sports.otherLeagues.first { $0.sport.id == sport })
        return try ESPN.scoreboard(in: reply(sport), league: league).content
    }

    @Test func everySportHasAReaderThatUsesItsTerms() {
        #expect(ESPN.sports.map(\.sportID) == Sports.others.map(\.id))
        for (reader, rules) in zip(ESPN.sports, Sports.others) {
            #expect((Array(reader.statistics.values) + reader.leaders.values).filter { rules.term($0) == nil } == [])
        }
    }

    @Test(arguments: [
        ("basketball", ["Q4 30.9", "Final/2OT", "", ""]), ("american_football", ["Q3 8:12", "End Q1"]),
        ("ice_hockey", ["Final/SO", "2OT 14:05", "Shoot-out"]), ("baseball", ["Top 7", "Rain delay", "Final/14"]),
        ("rugby", ["63'", "FT", "AET"]), ("tennis", ["Set 3", "Retired", "Walkover", "Ended", "", "Set 5", "Ended"]),
    ])
    func eachSportHasItsOwnStatuses(sport: String, statuses: [String]) throws {
        #expect(try board(sport).matches.map(words.status(of:)) == statuses)
    }

    @Test func overtimeAndTheShootOutAreDetails() throws {
        #expect(try board("ice_hockey").matches.map(\.detail) == [.penalties, .extraTime, .penalties])
        #expect(try board("basketball").matches.map(\.detail) == [nil, .extraTime, nil, nil])
        #expect(try board("baseball").matches.map(\.detail) == [nil, nil, .extraTime])
    }

    @Test func theSituationIsRead() throws {
        let football = try board("american_football").matches
        #expect(football.map(words.situation(in:)) == ["3rd & 4 · GRA 18", nil])
        #expect(football[0].scorecard?.situation?.possession == .away)
        let baseball = try board("baseball").matches
        #expect(words.situation(in: baseball[0]) == "2 out · 1–2")
        #expect(baseball[0].scorecard?.situation?.bases == [true, false, true])
        #expect(baseball[1].scorecard?.leaders == [])
    }

    @Test func rugbysLinescoresAreNotPeriods() throws {
        let matches = try board("rugby").matches
        #expect(matches.map(words.periods(of:)) == ["13–10 8–14", nil, "10–7 10–13"])
        #expect(matches.map(\.normalTimeScore) == [nil, nil, Score(home: 20, away: 20)])
        #expect(matches[0].scorecard?.plays.map(\.kind) == ["penalty_goal", "try"])
        #expect(matches[0].lastBigPlay == nil)
        #expect(matches[0].statistics.map(\.values) == [Sides(home: "52%", away: "48%")])
    }

    @Test func aTennisScoreIsSetsAndAPlayerCanRetireAhead() throws {
        let matches = try board("tennis").matches
        #expect(matches.map(words.score(of:)) == ["1 – 1", "1 – 0", nil, "2 – 0", nil, "2 – 2", "2 – 1"])
        #expect(matches.map(\.winner) == [nil, .away, .home, .home, nil, nil, .home])
        #expect(words.periods(of: matches[0]) == "6–4 6–7(5) 5–4")
        #expect(words.setting(of: matches[0]) == "Harbour Open · Women’s singles · Semi-final")
        #expect(matches[0].scorecard?.seeds == Sides(home: 3, away: nil))
        #expect(matches.filter(\.isCloseFinish).map(\.id) == ["601"])
        #expect(!matches[4].hasBothTeams)
    }

    @Test(arguments: [("7", "6", 1), ("6", "4", 1), ("6", "5", 0)])
    func anUnmarkedSetCountsOnceItIsPlayedOut(home: String, away: String, sets: Int) throws {
        let json = """
            {"events": [{"groupings": [{"competitions": [{"id": "1", "date": "2026-03-14T10:00Z",
            "status": {"type": {"name": "STATUS_RETIRED", "state": "post", "completed": true}}, "competitors": [
            {"id": "1-2", "homeAway": "home", "linescores": [{"value": \(home)}],
            "roster": {"displayName": "Lin Meiyan / Suki Abara", "shortDisplayName": "M. Lin / S. Abara"}},
            {"id": "3-4", "homeAway": "away", "linescores": [{"value": \(away)}], "roster": {"displayName": "A / B"}}
            ]}]}]}]}
            """
        let match = try #require(
            ESPN.scoreboard(in: Reply(body: Data(json.utf8)), league: League(id: "tennis/wta", name: "WTA")).content
                .matches.first)
        #expect(match.score?.home == sets)
        #expect(match.teams.home.shortName == "Lin / Abara")
    }

    @Test func oddsAreTheWinnerTheHandicapAndTheTotal() throws {
        let quotes = try #require(board("basketball").quotes).filter { $0.match == "103" }
        #expect(quotes.map(\.market) == [.winner, .handicap, .total])
        #expect(quotes.map(\.line?.description) == [nil, "3.5", "224.5"])
        #expect(quotes.map { $0.prices[$0.market.picks[0]]?.description } == ["2.30", "2.00", "1.9091"])
        #expect(Set(quotes.map(\.bookmaker)) == ["Birch"])
    }

    @Test func aSummaryAddsNoPlayFromAfterTheScoreOnShow() throws {
        let details = try #require(ESPN.summary(in: reply("basketball_summary"), league: nba).content.matches.first)
        #expect(details.scorecard?.plays.count == 3)
        #expect(details.scorecard?.chances?.home == 47)
        let match = try board("basketball").matches[0].addingDetails(from: details)
        #expect(match.scorecard?.plays.map(\.player) == ["T. Okonedo", "J. Varga"])
        #expect(match.scorecard?.chances?.home == 18)
        #expect(match.statistics.map(\.values.home) == ["44", "8"])
    }

    @Test func aConferenceIsSortedBySeedOrElseByItsRecord() throws {
        let table = try #require(ESPN.standings(in: reply("basketball_standings"), league: nba).content.table)
        #expect(
            table.groups.map { $0.rows.map(\.team.shortName) } == [["Egrets", "Lynx"], ["Meteors", "Thunderbirds"]])
        #expect(words.figures(of: table.groups[0].rows[0], in: nba) == ["21", "9", "–", "W3", ".700"])
        #expect(table.groups[0].rows[0].points == 0)
        #expect(table.groups[0].rows[0].team.id == "nba-1")
    }

    @Test func ofATournamentOnlyTheDaysMatchesAndThoseInPlayAreRead() throws {
        let espn = ESPN(url: "https://e.example", catalogue: ESPN.catalogue(choosing: ["wta"]), refresh: 15)
        var poller = TestPoller(espn, from: "15:00", for: Demand(match: "601", leagues: ["tennis/wta"])) { _ in
            try reply("tennis")
        }
        try poller.run(for: 60)
        let today = try #require(poller.updates.first { $0.key == .matches(league: "tennis/wta", day: "20260314") })
        #expect(today.content.matches.map(\.id) == ["601", "602", "603", "606", "607"])
        #expect(poller.count("/sports/tennis/wta/scoreboard") == poller.requests.count)
    }

    @Test(arguments: [
        ("2026-10-01T12:00:00Z", "urc", "season=2027"), ("2026-03-01T12:00:00Z", "top 14", "season=2026"),
        ("2026-10-01T12:00:00Z", "six nations", "season=2026"),
    ])
    func aRugbyTableIsAskedForBySeason(now: String, choice: String, query: String) throws {
        let catalogue = ESPN.catalogue(choosing: [choice])
        var poller = TestPoller(
            ESPN(url: "https://e.example", catalogue: catalogue, refresh: 15), from: now,
            for: Demand(leagues: catalogue.chosen)
        ) { _ in try reply("rugby") }
        try poller.run(for: 1)
        #expect(poller.count("/apis/v2/sports/rugby/", "standings", query) == 1)
    }

    @Test(arguments: [("mlb", "dates=20260328&", 18), ("nfl", "dates=202604&", 7)])
    func aSportThatIsPlayedDailyHasItsFixturesByDay(choice: String, request: String, count: Int) throws {
        let catalogue = ESPN.catalogue(choosing: [choice])
        var poller = TestPoller(
            ESPN(url: "https://e.example", catalogue: catalogue, refresh: 15), from: "15:00",
            for: Demand(leagues: catalogue.chosen)
        ) { _ in Reply(body: Data(#"{"events":[]}"#.utf8)) }
        try poller.run(for: 1)
        #expect(poller.count(request) == 1)
        #expect(poller.updates.count { $0.kind == .fixtures } == count)
    }
}
