import Core
import Updates

/// Asks a source once and runs its answers through an `Ingest`, for a command or a page of the console. It blocks.
///
///     var fetch = OneShotFetch(from: source, options: options, clock: clock)
///     fetch.ask(for: Demand(teams: ["ita.1"]))
///     let teams = fetch.data.teams(of: "ita.1")
package struct OneShotFetch {
    /// The answers so far, failures included.
    package private(set) var updates: [Update] = []
    package private(set) var toStore: [Update] = []

    /// It can be replaced between two asks, to fetch other kinds of data into the same `data`.
    package var source: any UpdateSource

    private let clock: AppClock
    private var ingest: Ingest

    package init(from source: any UpdateSource, options: Ingest.Options, clock: AppClock, stored: [Update] = []) {
        self.source = source
        self.clock = clock
        ingest = Ingest(options: options)
        ingest.restore(stored)
    }

    package var data: MatchData { ingest.data }

    package mutating func ask(for demand: Demand = Demand()) {
        let answers = runBlocking { [source] in await source.fetchOnce(for: demand) }
        // A hub sends its last good data along with a fault. A wall marks that as stale, but a command cannot.
        let hasFailed = Dictionary(answers.map { ($0.key, $0.content.fault != nil) }) { _, last in last }
        let current = answers.filter { ($0.content.fault != nil) == hasFailed[$0.key] }
        take(current)
    }

    /// Adds updates that need no asking.
    package mutating func take(_ new: [Update]) {
        let now = clock.now()
        for update in new { ingest.receive(update, at: now) }
        toStore += ingest.advance(at: now)?.toStore ?? []
        updates += new
    }

    /// The first failure among some kinds of data.
    package func failure(among kinds: [DataKind]) -> SourceFault? {
        updates.lazy.filter { kinds.contains($0.kind) }.compactMap(\.sourceFault).first
    }
}
