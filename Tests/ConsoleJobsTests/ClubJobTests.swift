import Club
import ConsoleJobs
import Core
import FoundationEssentials
import Networking
import Settings
import Storage
import TestSupport
import Testing

@Suite struct ClubJobTests {
    private let folder: ScratchFolder
    private let store: ClubStore
    private let clock = Shared(ClockReading(date: at("12:00")))
    private let reply = Shared(Reply(status: 500, body: Data()))
    private let requests = Shared(0)

    init() throws {
        folder = try ScratchFolder()
        store = try ClubStore(path: "\(folder.path)/club.sqlite")
        try store.write {
            try $0.save(
                LeagueCalendar(address: "https://league.example.org/a.ics", competition: "U12", lastRead: at("12:00")))
        }
    }

    private func serve(kickoff: String) {
        let text =
            "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:7\nDTSTART:\(kickoff)\nSUMMARY:Oakhollow - Elm\nEND:VEVENT\nEND:VCALENDAR\n"
        reply.change { $0 = Reply(body: Data(text.utf8)) }
    }

    private func runJob(hoursLater hours: Double) async throws -> [ClubMatch] {
        clock.change { $0 = $0 + hours * .hour }
        let transport = Transport { [reply, requests] _ in
            requests.change { $0 += 1 }
            return .success(reply.value)
        }
        await CalendarJob(store: store, transport: transport, clock: AppClock { [clock] in clock.value }, didSave: {})
            .run(under: try Settings(overrides: ["venue.timezone=UTC"]))
        return try store.read { try $0.clubSeason().matches }
    }

    @Test func aCalendarIsReadDailyAndUndoesNothingThatWasChangedByHand() async throws {
        serve(kickoff: "20260321T150000Z")
        #expect(try await runJob(hoursLater: 23) == [])
        #expect(requests.value == 0)
        var match = try #require(try await runJob(hoursLater: 1).first)
        match.kickoff = at("2026-03-21T16:00Z")
        try store.write { [match] in try $0.save(match) }
        #expect(try await runJob(hoursLater: 24).map(\.kickoff) == [match.kickoff])
        serve(kickoff: "20261003T100000Z")
        #expect(try await runJob(hoursLater: 24).map { "\($0.id) \($0.kickoff.iso8601)" } == ["1 2026-10-03T10:00:00Z"])
    }

    @Test func aCalendarThatFailsKeepsItsMatchesAndSaysWhy() async throws {
        serve(kickoff: "20260321T150000Z")
        let before = try await runJob(hoursLater: 24)
        reply.change { $0 = Reply(status: 404, body: Data()) }
        #expect(try await runJob(hoursLater: 24) == before)
        #expect(try store.read { try $0.leagueCalendars()[0].failure }?.contains("404") == true)
    }

    @Test func aNoticeLeavesTheSettingsAfterItsLastDay() throws {
        let path = "\(folder.path)/isport.conf"
        try Data("venue.timezone = UTC\nvenue.notices = Quiz | Boots".utf8).write(to: URL(filePath: path))
        let source = SettingsSource(definitions: try Settings().definitions, path: path)
        let settings = SettingsStore(
            try source.settings(with: source.file(isRequired: true)), from: source, hasFile: true)
        try store.write { try $0.save(Notice("Boots", lastDay: day("03-14"), ageGroups: [])) }
        try settings.removeExpiredNotices(in: store, at: ClockReading(date: at("2026-03-15T01:00Z")))
        #expect(settings.current[.notices] == ["Quiz", "Boots"])
        try settings.removeExpiredNotices(in: store, at: ClockReading(date: at("2026-03-15T05:00Z")))
        #expect(settings.current[.notices] == ["Quiz"])
    }
}
