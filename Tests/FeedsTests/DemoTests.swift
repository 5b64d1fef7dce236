import Football
import FoundationEssentials
import TestSupport
import Testing
import Updates

@testable import Feeds

@Suite struct DemoTests {
    private func fetch(at date: Date, wishing wishes: Wishes = Wishes()) async throws -> [Update] {
        let time = Timekeeper { Moment(date: date) }
        let demo = try Demo(folder: "\(Files.root)/Fixtures/demo", time: time)
        let sources = Feed.Sources(
            providers: demo.providers, transport: demo.transport, calendar: VenueCalendar(), time: time)
        return await Feed(sources, topics: Set(Topic.allCases)).fetchOnce(wishing: wishes)
    }

    @Test func everyTopicGoesThroughItsDecoder() async throws {
        let page = Wishes.Page(url: "https://example.com/isport-demo/1", mayBeLocal: false)
        let updates = try await fetch(
            at: at("15:00"), wishing: Wishes(match: "5900000", leagues: ["1"], teams: ["1"], page: page))
        #expect(
            Set(updates.filter { $0.content.fault == nil && !$0.content.isEmpty && $0.skippedRows == 0 }.map(\.topic))
                == Set(Topic.allCases).subtracting([.club, .season]))
    }

    @Test func aMatchPlaysOutAndThereIsAlwaysSomethingOfEachKind() async throws {
        var (story, prices) = ([String](), Set<String>())
        let id = MatchID(rawValue: "\(DemoMatch.slot(at: at("15:05")))")
        for minute in 0..<35 {
            let updates = try await fetch(at: at("15:00") + TimeInterval(minute) * .minute)
            let matches = updates.flatMap(\.content.matches)
            #expect(
                matches.contains(where: \.status.isInPlay) && matches.contains(where: \.status.isFinished)
                    && matches.contains { $0.score == nil })
            #expect(Set(matches.flatMap { [$0.teams.home.name, $0.teams.away.name] }).count == 2 * matches.count)
            let match = try #require(matches.first { $0.id == id })
            #expect(match.score == nil || match.hasAllGoals)
            let stage = String("\(match.status)".prefix { $0 != "(" })
            if story.last != stage { story.append(stage) }
            prices.formUnion(
                updates.flatMap { $0.content.quotes ?? [] }.filter { $0.match == id }.compactMap(
                    \.prices[.home]?.description))
        }
        #expect(story == ["scheduled", "live", "halfTime", "live", "finished"] && prices.count > 3)
    }
}
