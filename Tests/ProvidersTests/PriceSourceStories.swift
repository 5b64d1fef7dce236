import Betting
import Core
import FoundationEssentials
import Ingest
import Sport
import TestSupport
import Testing
import Updates

@Suite struct PriceSourceStories {
    private let match = InventedServices.Fixture(kickoff: at("15:00"), goals: [(10, .home)])

    private func morning(_ trouble: InventedServices.Trouble? = nil, credits: Int? = nil) throws -> TestProviders {
        var test = try TestProviders(["scores.provider=espn", "odds.provider=oddsapi"], [match], from: "14:00")
        test.services.troubles["oddsapi"] = trouble
        test.headers = { _, _ in credits.map { ["x-requests-remaining": "\($0)", "x-requests-used": "0"] } ?? [:] }
        try test.run(for: 60)
        return test
    }

    @Test(arguments: [nil, InventedServices.Trouble.reversed])
    func theyGoOnTheRightSideOfAnotherProvidersMatch(trouble: InventedServices.Trouble?) throws {
        #expect(try morning(trouble).quotes == ["2.00"])
    }

    @Test func onTheFreePlanNoneAreOfferedInPlay() throws {
        var test = try morning()
        try test.run(until: "15:05")
        #expect(test.quotes == [])
        #expect(try test.data.closingOdds(of: #require(test.match))?.home == 2)
    }

    @Test func thoseInPlayAreMarkedAndGoAtAGoalOrWhenTheyAreOld() throws {
        var test = try morning(credits: 100_000)
        try test.run(until: "15:09:50")
        #expect(test.quotes == ["1.10 in play"])
        #expect(try test.data.closingOdds(of: #require(test.match))?.home == 2)
        test.services.troubles["oddsapi"] = .hanging
        try test.run(until: "15:10:20")
        #expect(test.quotes == [])
    }

    @Test func thoseInPlayGoWhenTheirProviderFails() throws {
        var test = try morning(credits: 100_000)
        try test.run(until: "15:02:30")
        #expect(test.quotes == ["1.10 in play"])
        test.services.troubles["oddsapi"] = .down
        try test.run(until: "15:07")
        #expect(test.quotes == [])
    }

    @Test func thoseInPlayGoWhenTheirBookmakerStopsSendingThem() throws {
        var test = try morning(credits: 100_000)
        test.services.troubles["oddsapi"] = .frozen(at: at("15:02"))
        try test.run(until: "15:06")
        #expect(test.quotes == [])
    }

    @Test func aStartDuringPlayRenewsThemEachMinute() throws {
        var test = try TestProviders(["odds.provider=oddsapi"], [match], from: "15:20")
        test.headers = { _, _ in ["x-requests-remaining": "100000", "x-requests-used": "0"] }
        try test.run(until: "15:24")
        #expect(test.quotes == ["1.10 in play"])
        #expect(test.data.fault(in: .all(.odds), at: test.now) == nil)
    }

    @Test func aRestartKeepsThemAndPaysNothing() throws {
        var test = try morning()
        for _ in 1...3 {
            test.restart()
            try test.run(for: 60)
        }
        #expect(test.quotes == ["2.00"])
        #expect(test.count("oddsapi", "/odds?") == 1)
    }

    @Test func aFreePlanThatGivesOnlyPricesIsNotSpentOnScores() throws {
        var test = try TestProviders(["odds.provider=apisports"], [match], from: "12:00")
        try test.run(until: "18:00")
        #expect(test.count("apisports", "/odds?") > 0)
        #expect(test.count("apisports", "/fixtures") <= 4)
    }

    @Test func aFaultIsShownAndLeavesTheScoresAlone() throws {
        var test = try morning(.down)
        #expect(test.data.fault(in: .all(.odds), at: test.now)?.provider == "The Odds API")
        #expect(test.data.freshness(of: .all(.matches), at: test.now) == .fresh)
        test.services.troubles["oddsapi"] = nil
        try test.run(for: 20 * .minute)
        #expect(test.data.fault(in: .all(.odds), at: test.now) == nil)
        #expect(test.quotes == ["2.00"])
    }

    @Test func aMatchUnderADoubtfulNameHasNoPricesAndIsListed() throws {
        let test = try morning(.callingFenmouth("Fenmouth Women"))
        #expect(test.quotes == [])
        #expect(test.failover?.doubtsAboutPrices.joined().map(\.description) == ["Fenmouth = Fenmouth Women"])
    }
}
