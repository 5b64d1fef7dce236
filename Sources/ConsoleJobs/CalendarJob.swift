import Club
import ClubChanges
import Core
import FoundationEssentials
import Networking
import Polling
import Settings
import Sheets
import Storage
import Updates
import Wording

/// Reads each league's calendar again once a day, and imports what has changed in it.
package actor CalendarJob {
    private static let pauseAfterFailure: TimeInterval = 3 * .hour

    private let store: ClubStore
    private let transport: Transport
    private let clock: AppClock
    private let didSave: @Sendable () -> Void
    private var isRunning = false

    package nonisolated var unownedExecutor: UnownedSerialExecutor { BackgroundWorker.storage.unownedExecutor }

    package init(store: ClubStore, transport: Transport, clock: AppClock, didSave: @escaping @Sendable () -> Void) {
        self.store = store
        self.transport = transport
        self.clock = clock
        self.didSave = didSave
    }

    package func run(under settings: Settings) async {
        guard !isRunning, settings.showsClubMatches, clock.now().isClockSet else { return }
        isRunning = true
        defer { isRunning = false }
        for calendar in (try? store.read { try $0.leagueCalendars() }) ?? [] {
            let age = abs(clock.now().date.timeIntervalSince(calendar.lastRead))
            guard age >= (calendar.failure == nil ? .day : Self.pauseAfterFailure) else { continue }
            do { try await read(calendar, under: settings) } catch { Log.write("a league's calendar: \(error)") }
        }
    }

    /// A failure is kept with the calendar, in the venue's language, and the matches stay as they are.
    private func read(_ old: LeagueCalendar, under settings: Settings) async throws {
        let words = ConsoleWording(Wording(language: settings[.language]))
        var calendar = old
        calendar.lastRead = clock.now().date
        do {
            let file = try await transport.calendar(at: calendar.address).get()
            let contents = try Sheet(fixtures: file, in: settings.calendar).fixtures(
                today: settings.calendar.date(at: calendar.lastRead))
            calendar.failure = contents.problems.first.map(words.describe)
            try save(contents.values, from: calendar, under: settings)
        } catch {
            calendar.failure = words.describe(importError: error)
            try save([], from: calendar, under: settings)
        }
        if let failure = calendar.failure, failure != old.failure { Log.write("a league's calendar: \(failure)") }
    }

    private func save(_ rows: [FixtureRow], from calendar: LeagueCalendar, under settings: Settings) throws {
        var options = FixtureImport.Options(
            unnamedCompetition: ConsoleWording(Wording(language: settings[.language])).friendlies)
        options.competition = calendar.competition
        options.isUnattended = true
        let now = calendar.lastRead
        try store.write { records in
            // It may have been removed while it was being fetched.
            guard try records.leagueCalendars().contains(where: { $0.id == calendar.id }) else { return }
            let plan = try FixtureImport(
                rows, into: records.clubSeason(), archived: records.archivedMatches(), options: options,
                in: settings.calendar, at: now)
            try MatchWriter(records, settings: settings, now: now).apply(plan)
            try records.save(calendar)
        }
        didSave()
    }
}

extension Transport {
    /// The file at an address that an administrator gave.
    package func calendar(at address: String) async -> Result<Data, SourceFault> {
        var request = Request(url: address)
        request.sizeLimit = Sheet<FixtureColumn>.largestFile
        let fault: Fault
        switch await fetch(request) {
        case .success(let reply) where reply.status == 200: return .success(reply.body)
        case .success(let reply): fault = .httpError(status: reply.status)
        case .failure(let failure): fault = Fault(failure, addressSetting: "")
        }
        return .failure(SourceFault(fault, from: request.host ?? ""))
    }
}
