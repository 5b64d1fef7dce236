import Core
import FoundationEssentials
import Networking
import Sport
import TestSupport
import Testing
import Updates

@testable import Providers

/// A Saturday on which each league has ten matches. Those of the first `playing` leagues are in play at 15:10.
private func saturday(leagues: Int, playing: Int, largeDay: Bool = false) -> (Request) -> Reply {
    { request in
        if request[query: "action"] == "get_odds" {
            guard let id = request[query: "match_id"] else {
                return Reply(body: Data(repeating: 32, count: largeDay ? 41 << 20 : 0) + "[]".utf8)
            }
            return Reply(body: Data(#"[{"match_id":"\#(id)","odd_bookmakers":"Birch","odd_1":"2.10"}]"#.utf8))
        }
        let asked = request[query: "league_id"].flatMap { Int($0) }.map { [$0] } ?? Array(1...leagues)
        let rows = asked.flatMap { league in
            (0..<10).map { number in
                """
                {"match_id":"\(league)0\(number)","league_id":"\(league)","match_date":"2026-03-14",
                "match_time":"\(league <= playing ? "15:00" : "20:00")","match_status":"\(league <= playing ? "10" : "")",
                "match_hometeam_name":"Home \(league) \(number)","match_awayteam_name":"Away \(league) \(number)"}
                """
            }
        }
        return Reply(
            body: Data("[\(request[query: "action"] == "get_events" ? rows.joined(separator: ",") : "")]".utf8))
    }
}

private func apifootball(leagues: Int, refresh: TimeInterval? = nil) -> APIFootball {
    APIFootball(
        url: "https://api.example", apiKey: "k", leagues: (0..<leagues).map { String($0 + 1) }, refresh: refresh ?? 30,
        isRefreshSet: refresh != nil)
}

@Suite struct APIFootballAllowanceStories {
    @Test func oneLeagueOfALargePlanIsAllThatIsAskedFor() throws {
        var poller = TestPoller(
            apifootball(leagues: 1), from: "15:10", answer: saturday(leagues: 94, playing: 1, largeDay: true))
        try poller.run(for: .hour)
        #expect(poller.count("get_events") == 120)
        #expect(poller.count("get_events", "league_id=1&") == 120)
        #expect(poller.count("get_predictions", "league_id=1&") == 1)
        #expect(poller.count("get_odds") == poller.count("get_odds", "match_id"))
        #expect(poller.updates.first { $0.kind == .odds }?.content.quotes?.count == 10)
    }

    @Test(arguments: [(2, 1), (2, 2), (6, 6), (16, 3)])
    func noActionPassesTheHourlyAllowance(leagues: Int, playing: Int) throws {
        let demand = Demand(leagues: (1...leagues).map(String.init))
        var poller = TestPoller(
            apifootball(leagues: leagues), from: "15:10", for: demand,
            answer: saturday(leagues: leagues, playing: playing, largeDay: true))
        try poller.run(for: .hour)
        #expect((100...180).contains(poller.count("get_events")))
        #expect((60...180).contains(poller.count("get_odds")))
        #expect(poller.updates.first { $0.kind == .matches }?.content.matches.count == leagues * 10)
    }

    @Test func theCallsGoToTheLeagueInPlay() throws {
        var poller = TestPoller(apifootball(leagues: 3), from: "15:10", answer: saturday(leagues: 3, playing: 1))
        try poller.run(for: .hour)
        #expect((1...3).map { poller.count("get_events", "league_id=\($0)&") } == [120, 6, 6])
    }

    @Test func aRefreshThatTheOwnerHasSetIsObeyed() throws {
        let provider = apifootball(leagues: 2, refresh: 20)
        var poller = TestPoller(provider, from: "15:10", answer: saturday(leagues: 2, playing: 1))
        try poller.run(for: .hour)
        #expect((1...2).map { poller.count("get_events", "league_id=\($0)&") } == [180, 180])
        #expect(provider.allowance?.overspending?.calls == 380)
        #expect(apifootball(leagues: 2, refresh: 45).allowance?.overspending == nil)
    }

    @Test func aLargePlanWhosePricesFitGetsThemInOneCall() throws {
        var poller = TestPoller(apifootball(leagues: 0), from: "15:10", answer: saturday(leagues: 94, playing: 1))
        try poller.run(for: 60)
        #expect(poller.count("get_odds") == 1)
        #expect(poller.count("get_odds", "match_id") == 0)
    }

    @Test func aDayOfPricesThatIsTooLargeIsNotFetchedAgain() throws {
        var poller = TestPoller(
            apifootball(leagues: 0), from: "15:10", answer: saturday(leagues: 2, playing: 1, largeDay: true))
        try poller.run(for: .hour)
        #expect(poller.count("get_odds") - poller.count("get_odds", "match_id") == 1)
        #expect(poller.updates.filter { $0.kind == .odds }.compactMap(\.content.quotes).first?.count == 20)
    }

    @Test func anyReplyThatIsTooLargeIsAskedForLessAndLess() throws {
        let feeds = NewsFeeds(urls: ["https://news.example/feed"], refresh: 600, calendar: VenueCalendar())
        var poller = TestPoller(feeds, from: "12:00") { _ in Reply(body: Data(count: 9 << 20)) }
        try poller.run(for: 2 * .hour)
        #expect(poller.gaps == [1500, 3000])
    }
}
