import Core
import FoundationEssentials
import Ingest
import Settings
import Sport
import TestSupport
import Testing
import Updates

@Suite struct IngestTests {
    private let start = ClockReading(date: at("15:00"))
    private let goalless = Update.example(.matches, .matches([.example("1", .playing(9), kickoff: "14:51")]))
    private let scored = Update.example(
        .matches, .matches([.example("1", .playing(9), kickoff: "14:51", goals: [.home])]))

    private func ingest(for reader: Ingest.Reader, _ settings: String...) throws -> Ingest {
        Ingest(options: Ingest.Options(try Settings(overrides: ["venue.timezone=UTC"] + settings), for: reader))
    }

    private func output(of ingest: inout Ingest, after updates: Update..., at now: ClockReading? = nil) throws
        -> Ingest.Output
    {
        for update in updates { ingest.receive(update, at: now ?? start) }
        let output = ingest.advance(at: now ?? start)
        return try #require(output)
    }

    @Test(arguments: [Ingest.Reader.wall, .hub, .command]) func everyReaderGetsAGoalOnce(reader: Ingest.Reader) throws {
        var ingest = try ingest(for: reader)
        let first = try output(of: &ingest, after: goalless, scored)
        #expect(first.alerts == [MatchAlert(.goal(.home, score: Score(home: 1, away: 0)), in: "1")])
        #expect(first.believed == [goalless, scored])
        #expect(first.toStore == [goalless, scored])
        #expect(try output(of: &ingest, after: scored).alerts == [])
    }

    @Test func theClubsScoresAreNotDelayedDoubtedOrStored() throws {
        var ingest = try ingest(for: .wall, "scores.delay=40")
        func club(_ update: Update) -> Update { .example(.matches, update.content, part: "club") }
        let first = try output(of: &ingest, after: club(goalless), club(scored))
        #expect(first.alerts.map(\.event) == [.goal(.home, score: Score(home: 1, away: 0))])
        #expect(first.toStore == [])
        #expect(try output(of: &ingest, after: club(goalless)).data.matches.map(\.score) == [Score(home: 0, away: 0)])
        #expect(try output(of: &ingest, after: club(.example(.matches, .matches([])))).data.matches == [])
    }

    @Test func theClubsScoresDoNotSpeakForAProvider() throws {
        var ingest = try ingest(for: .wall)
        let club = Update.example(.matches, scored.content, part: "club")
        #expect(try output(of: &ingest, after: club).data.freshness(of: .all(.matches), at: start) == .loading)
        let failed = try output(of: &ingest, after: .example(.matches, .failed(.unreachable))).data
        #expect(failed.freshness(of: .all(.matches), at: start) == .missing)
        #expect(failed.freshness(ofMatch: "1", at: start) == .fresh)
    }

    @Test func aWallHoldsScoresBackButNotAListOfTeams() throws {
        var ingest = try ingest(for: .wall, "scores.delay=40")
        let teams = Update.example(.teams, .teams([Team(name: "Oakhollow")]), part: "a")
        #expect(try output(of: &ingest, after: scored, teams).believed == [teams])
        #expect(ingest.nextDeadline == 40)
        #expect(ingest.advance(at: start + 39) == nil)
        #expect(try output(of: &ingest, at: start + 40).toStore == [scored])
    }

    @Test(arguments: [Ingest.Reader.hub, .command])
    func whatSkipsTheDelayIsShownAtOnceAndNeverStored(reader: Ingest.Reader) throws {
        var ingest = try ingest(for: reader, "scores.delay=40")
        let output = try output(of: &ingest, after: scored)
        #expect(output.data.matches.count == 1)
        #expect(output.toStore == [])
    }

    @Test(arguments: [Ingest.Reader.wall, .hub, .command]) func demoDataIsShownAndNeverStored(reader: Ingest.Reader)
        throws
    {
        var ingest = try ingest(for: reader)
        var invented = scored
        invented.isDemo = true
        let output = try output(of: &ingest, after: invented)
        #expect(output.data.matches.count == 1)
        #expect(output.toStore == [])
    }

    @Test func aDoubtedEmptyReplyIsPassedOnAsAFaultUntilItIsBelieved() throws {
        var ingest = try ingest(for: .hub)
        _ = try output(of: &ingest, after: .example(.matches, .matches([.example("1", kickoff: "22:00")])))
        let doubted = try output(of: &ingest, after: .example(.matches, .matches([])))
        #expect(doubted.believed.map(\.content) == [.failed(.nothingListed)])
        #expect(doubted.toStore == [])

        let later = start + 3 * .hour
        let believed = try output(of: &ingest, after: .example(.matches, .unchanged, at: later.date), at: later)
        #expect(believed.believed.map(\.content) == [.matches([])])
        #expect(believed.data.matches == [])
    }

    @Test func theQueueReleasesADelayedUpdateByItself() async throws {
        let (outputs, continuation) = AsyncStream<[Update]>.makeStream()
        let clock = AppClock.system(startingAt: start.date, speed: 1000)
        let queue = IngestQueue(try ingest(for: .wall, "scores.delay=40"), clock: clock) {
            continuation.yield($0.believed)
        }
        let sent = clock.now().uptime
        queue.receive(scored)
        #expect(await outputs.first { !$0.isEmpty } == [scored])
        #expect(clock.now().uptime >= sent + 40)
        withExtendedLifetime(queue) {}
    }
}
