import Core
import FoundationEssentials
import Ingest
import Sport
import Storage
import Updates

/// Saves the parts of a season, each once it has waited out the TV delay, so that no result reaches a phone before
/// the television.
///
/// Parts wait side by side, from when they were fetched. When the delay changes, they wait the new time.
actor SeasonWriter {
    private struct Fetched {
        let updates: [Update]
        let part: SeasonPlan.Part
        let provider: String
        let at: ClockReading
    }

    /// A match that kicked off longer ago than this is on no television, so its part need not wait in memory.
    private static let recentPeriod: TimeInterval = 2 * .day
    /// Real seconds between looks at the delay, while anything is waiting.
    private static let checkInterval: Duration = .milliseconds(250)

    private let store: ClubStore
    private let clock: AppClock
    private let delay: @Sendable () -> TVDelay
    private var waiting: [Fetched] = []

    nonisolated var unownedExecutor: UnownedSerialExecutor { BackgroundWorker.storage.unownedExecutor }

    init(store: ClubStore, clock: AppClock, delay: @escaping @Sendable () -> TVDelay) {
        self.store = store
        self.clock = clock
        self.delay = delay
    }

    /// When each part was last fetched, whether it has been saved or is waiting.
    func fetchDates(at provider: String) throws -> [String: Date] {
        var dates = try store.read { try $0.fetchDates(at: provider) }
        for fetched in waiting where fetched.provider == provider { dates[fetched.part.description] = fetched.at.date }
        return dates
    }

    func save(_ updates: [Update], as part: SeasonPlan.Part, from provider: String) throws {
        let fetched = Fetched(updates: updates, part: part, provider: provider, at: clock.now())
        guard mayHoldRecentResult(fetched), !isDue(fetched) else { return try write(fetched) }
        if waiting.isEmpty { Task { await writeWhenDue() } }
        waiting.append(fetched)
    }

    private func writeWhenDue() async {
        while !waiting.isEmpty {
            try? await Task.sleep(for: Self.checkInterval)
            writeWhatIsDue()
        }
    }

    func writeWhatIsDue() {
        while let first = waiting.first, isDue(first) {
            waiting.removeFirst()
            // A part that could not be saved has no date, and so is fetched again.
            do { try write(first) } catch { Log.write("seasons: \(error)") }
        }
    }

    private func isDue(_ fetched: Fetched) -> Bool {
        clock.now().uptime >= fetched.at.uptime + delay().seconds(for: .season)
    }

    /// A table does not say which results it counts, so it always may.
    private func mayHoldRecentResult(_ fetched: Fetched) -> Bool {
        fetched.updates.contains { update in
            update.kind == .table
                || update.content.matches.contains {
                    $0.score != nil && $0.kickoff > fetched.at.date - Self.recentPeriod
                }
        }
    }

    private func write(_ fetched: Fetched) throws {
        let league = fetched.part.league
        try store.write { records in
            for update in fetched.updates {
                if let table = update.content.table, !update.content.isEmpty {
                    try records.save(table, of: league, from: fetched.provider)
                }
                let kickoffs = update.content.matches.map(\.kickoff)
                guard let first = kickoffs.min(), let last = kickoffs.max() else { continue }
                try records.save(
                    update.content.matches.pairingLegs, inLeague: league, over: update.span ?? first..<last + 1,
                    from: fetched.provider, isLocal: update.isFromLocalSource)
            }
            try records.saveFetchDate(of: fetched.part.description, from: fetched.provider, at: fetched.at.date)
        }
    }
}
