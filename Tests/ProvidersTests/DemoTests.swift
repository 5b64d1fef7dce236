import Core
import FoundationEssentials
import Sport
import TestSupport
import Testing
import Updates

@testable import Polling
@testable import Providers

@Suite struct DemoTests {
    private func fetch(at date: Date, for demand: Demand = Demand()) async throws -> [Update] {
        let time = AppClock { ClockReading(date: date) }
        let demo = try Demo(folder: "\(Files.root)/Fixtures/demo", time: time)
        let sources = Poller.Sources(
            providers: demo.providers, transport: demo.transport, calendar: VenueCalendar(), time: time)
        return await Poller(sources, kinds: Set(DataKind.allCases)).fetchOnce(for: demand)
    }

    @Test func everyKindOfDataGoesThroughItsDecoder() async throws {
        let page = Demand.Page(url: "https://example.com/isport-demo/1", mayBeLocal: false)
        let updates = try await fetch(
            at: at("15:00"), for: Demand(match: "5900000", leagues: ["1"], teams: ["1"], page: page))
        #expect(
            Set(updates.filter { $0.content.fault == nil && !$0.content.isEmpty && $0.skippedRows == 0 }.map(\.kind))
                == Set(DataKind.allCases).subtracting([.club, .promotions, .guide, .season, .weather]))
    }

    @Test func theCupsSecondLegGoesToPenaltiesAndFillsAPlaceInTheFinal() async throws {
        var stages: [String] = []
        for minute in stride(from: 30, to: 66, by: 2) {
            let now = at("15:00") + TimeInterval(minute) * .minute
            let matches = try await fetch(at: now, for: Demand(leagues: ["3"])).flatMap(\.content.matches)
            let cup = matches.filter { $0.league.id == "3" }.sorted { $0.kickoff < $1.kickoff }
            let bracket = try #require(Bracket(cup, at: now))
            let isShootOut = cup.contains { $0.status == .shootout }
            stages.append(isShootOut ? "penalties" : bracket.stages[2].ties[0].teams.home.name)
        }
        #expect(stages.uniqued() == ["Semi-final 1 winner", "penalties", "Olympique Valmer"])
    }

    @Test func aMatchPlaysOutAndThereIsAlwaysSomethingOfEachKind() async throws {
        var statusNames: [String] = []
        var prices: Set<String> = []
        let id = MatchID(rawValue: "\(DemoMatch.slot(at: at("15:05")))")
        for minute in 0..<35 {
            let updates = try await fetch(at: at("15:00") + TimeInterval(minute) * .minute)
            let matches = updates.flatMap(\.content.matches)
            #expect(matches.contains { $0.status.isInPlay })
            #expect(matches.contains { $0.status.isFinished })
            #expect(matches.contains { $0.score == nil })
            #expect(Set(matches.flatMap { [$0.teams.home.name, $0.teams.away.name] }).count == 2 * matches.count)
            let match = try #require(matches.first { $0.id == id })
            #expect(match.score == nil || match.hasAllGoals)
            let statusName = String("\(match.status)".prefix { $0 != "(" })
            if statusNames.last != statusName { statusNames.append(statusName) }
            prices.formUnion(
                updates.flatMap { $0.content.quotes ?? [] }.filter { $0.match == id }.compactMap(
                    \.prices[.home]?.description))
        }
        #expect(statusNames == ["scheduled", "live", "halfTime", "live", "finished"])
        #expect(prices.count > 3)
    }
}
