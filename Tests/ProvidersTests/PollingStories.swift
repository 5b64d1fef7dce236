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

private func espn(_ leagues: [String]) -> ESPN {
    ESPN(url: "https://espn.example", catalogue: ESPN.catalogue(choosing: leagues), refresh: 15)
}

private func json(_ text: String, status: Int = 200) -> Reply { Reply(status: status, body: Data(text.utf8)) }

@Suite struct PollingStories {
    private let apifootball = APIFootball(url: "https://api.example", apiKey: "k", leagues: ["7", "8"], refresh: 30)

    @Test func legsOnAnotherDayShareARequestAndOneThatMovedIsAskedForByItsID() throws {
        var demand = Demand()
        demand.legs = try ["32", "77"].map {
            try .example(.home, on: .example(MatchID(rawValue: $0), kickoff: "2026-03-14T15:00Z", league: "7"))
        }
        var poller = TestPoller(apifootball, from: "2026-03-16T12:00Z", for: demand) { request in
            request[query: "from"] == "2026-03-14"
                ? Reply(body: try Files.fixture("replies/apifootball/v3_events.json")) : json("[]")
        }
        try poller.run(for: 1800)
        #expect(
            (poller.count("from=2026-03-14"), poller.count("match_id=77"), poller.count("match_id=32")) == (1, 1, 0))

        var other = TestPoller(espn(["rur.1"]), from: "2026-03-16T12:00Z", for: demand) { _ in json(#"{"events":[]}"#) }
        try other.run(for: 1800)
        #expect(other.count("20260314") == 0)
    }

    @Test func noDayIsAskedForUntilTheClockIsSetAndThenEverythingIsAtOnce() throws {
        var poller = TestPoller(apifootball, from: "1970-01-01T00:00Z") { _ in json("[]") }
        try poller.run(for: 600)
        #expect((poller.count("get_events"), poller.count("get_leagues")) == (0, 1))
        poller.setClock(to: at("15:00"))
        try poller.run(for: 1)
        #expect((poller.count("get_events"), poller.count("get_leagues")) == (2, 2))
    }

    @Test(arguments: [1, 4, 9])
    func aDayWithNoFootballCostsUnder300Requests(leagues count: Int) throws {
        let leagues = (1...count).map { "rur.\($0)" }
        var poller = TestPoller(espn(leagues), from: "03:00", for: Demand(leagues: leagues)) { _ in
            json(#"{"events":[]}"#)
        }
        try poller.run(for: .day)
        #expect((count * 24..<300).contains(poller.requests.count))
    }

    @Test func anEmptyDayOnApifootballDoesToo() throws {
        var poller = TestPoller(apifootball, from: "03:00") { _ in json("[]") }
        try poller.run(for: .day)
        #expect((100..<300).contains(poller.requests.count))
    }

    @Test func onlyTheLeagueAndTheEasternDayInPlayArePolledFast() throws {
        var poller = TestPoller(espn(["rur.1", "rur.2"]), from: "15:10", for: Demand(match: "71")) { request in
            if request.url.contains("summary") { return Reply(body: try Files.fixture("replies/espn/summary.json")) }
            let isBusy = request.url.contains("rur.1") && request[query: "dates"] == "20260314"
            return isBusy ? Reply(body: try Files.fixture("replies/espn/scoreboard.json")) : json(#"{"events":[]}"#)
        }
        try poller.run(for: 10 * .minute)
        // Rome's day began at 23:00 on the 13th in New York.
        #expect(
            [poller.count("rur.1", "20260314"), poller.count("rur.1", "20260313"), poller.count("rur.2", "scoreboard")]
                == [40, 1, 2])
        #expect(poller.count("rur.1", "summary?event=71") == 10)
        #expect(poller.updates.count { $0.kind == .matches && $0.content == .unchanged } == 39)
    }

    @Test func apifootballShowsAWholePlanWithOneCallForEachAction() throws {
        let wholePlan = APIFootball(url: "https://api.example", apiKey: "k", leagues: [], refresh: 30)
        var poller = TestPoller(wholePlan, from: "15:10") { request in
            let name =
                ["get_events": "v3_events", "get_odds": "odds", "get_leagues": "leagues"][
                    request[query: "action"] ?? ""] ?? "predictions"
            return Reply(body: try Files.fixture("replies/apifootball/\(name).json"))
        }
        try poller.run(for: .hour)
        #expect(
            ["get_events", "get_odds", "get_predictions", "get_leagues", "league_id"].map { poller.count($0) } == [
                120, 12, 1, 1, 0,
            ])
    }

    @Test func failuresBackOffWithJitterAndRetryAfterIsObeyed() throws {
        let feeds = NewsFeeds(urls: ["https://news.example/feed"], refresh: 600, calendar: VenueCalendar())
        var poller = TestPoller(feeds, from: "12:00") { _ in json("", status: 500) }
        try poller.run(for: 900)
        #expect(poller.gaps == [37.5, 75, 150, 300, 300])

        var busy = json("", status: 503)
        busy.retryAfter = 1000
        poller = TestPoller(feeds, from: "12:00") { _ in busy }
        try poller.run(for: 1500)
        #expect(poller.gaps == [1000])
    }

    @Test(arguments: [200, 500])
    func newsAPIStaysInsideItsAllowanceEvenWhenFailing(status: Int) throws {
        var poller = TestPoller(
            NewsAPI(url: "https://n.example", key: "k", country: "us", refresh: 1200), from: "00:00"
        ) {
            _ in
            json(#"{"status":"ok","articles":[]}"#, status: status)
        }
        try poller.run(for: 12 * .hour)
        #expect((20...50).contains(poller.requests.count))
    }
}

@Suite struct ConfirmationStories {
    @Test func aResultThatIsTakenBackIsAskedForAgainAtOnce() throws {
        let finished = String(decoding: try Files.fixture("cases/aggregate-score/uefa.champions.json"), as: UTF8.self)
        let provider = ESPN(url: "http://espn.test", catalogue: ESPN.catalogue(choosing: ["ita.1"]), refresh: 15)
        var test = TestPoller(provider, from: "2027-02-06T14:00Z") { _ in Reply(body: Data(finished.utf8)) }
        try test.run(for: 200)
        test.answer = { _ in Reply(body: Data(finished.replacing(#""score": "2""#, with: #""score": "1""#).utf8)) }
        try test.run(for: 300)
        let times = test.requests.filter { $0.request.url.contains("20270206") }.map {
            $0.time.timeIntervalSince(at("2027-02-06T14:00Z"))
        }
        #expect(times == [0, 300, 330, 360])
    }
}
