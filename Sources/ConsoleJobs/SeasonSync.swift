import Core
import FoundationEssentials
import Ingest
import Monitoring
import Polling
import Sport
import Storage
import Updates

/// Fetches the seasons that the console's pages are made from, one request at a time and so many an hour.
///
/// They go straight to the database and never reach the wall, whose memory they would double.
package actor SeasonSync {
    /// Where the seasons come from, under the settings in force.
    package struct Source: Sendable {
        /// Whose ids the data carries.
        let provider: String
        /// Differs whenever the list of leagues would.
        let origin: String
        let quota: SeasonQuota
        /// Whether the database is the demo's.
        let isDemo: Bool
        let make: @Sendable (DataKind) throws -> any UpdateSource

        package init(
            provider: String, origin: String, quota: SeasonQuota, isDemo: Bool,
            make: @escaping @Sendable (DataKind) throws -> any UpdateSource
        ) {
            self.provider = provider
            self.origin = origin
            self.quota = quota
            self.isDemo = isDemo
            self.make = make
        }
    }

    /// What a failure holds back.
    private enum FailureKey: Hashable {
        case provider(String)
        case catalogue(origin: String)
        case part(SeasonPlan.Part)
    }

    private struct CachedCatalogue {
        let catalogue: LeagueCatalogue
        let origin: String
        let date: Date
    }

    private static let mostLeagues = 16
    private static let pauseAfterFailure: TimeInterval = 15 * .minute

    private let store: ClubStore
    private let clock: AppClock
    private let writer: SeasonWriter
    private var isRunning = false
    private var hasMoreToDo = false
    private var hasLoggedError = false
    private var cached: CachedCatalogue?
    /// On the steady clock, as are the times of the failures.
    private var lastHoursRequests: [TimeInterval] = []
    private var failures: [FailureKey: TimeInterval] = [:]
    private var log = UpdateLog()

    package nonisolated var unownedExecutor: UnownedSerialExecutor { BackgroundWorker.storage.unownedExecutor }

    /// `delay` gives the TV delay in force.
    package init(store: ClubStore, clock: AppClock, delay: @escaping @Sendable () -> TVDelay) {
        writer = SeasonWriter(store: store, clock: clock, delay: delay)
        self.store = store
        self.clock = clock
    }

    /// Nothing is fetched until the console has somebody to show it to.
    package func run(from source: Source) async {
        hasMoreToDo = true
        guard clock.now().isClockSet, !isRunning else { return }
        isRunning = true
        defer { isRunning = false }
        do {
            while hasMoreToDo {
                hasMoreToDo = false
                guard try !store.read({ try $0.administrators() }).isEmpty,
                    let catalogue = try await catalogue(from: source)
                else { return }
                let leagues = try leagues(in: catalogue, at: source.provider)
                while let part = try await nextPart(of: leagues, from: source) { try await fetch(part, from: source) }
            }
        } catch {
            if !hasLoggedError { Log.write("seasons: \(error)") }
            hasLoggedError = true
        }
    }

    /// Nil while the provider's list cannot be had.
    private func catalogue(from source: Source) async throws -> LeagueCatalogue? {
        let now = clock.now().date
        if let cached, cached.origin == source.origin, abs(now.timeIntervalSince(cached.date)) <= .day {
            return cached.catalogue
        }
        let key = FailureKey.catalogue(origin: source.origin)
        guard mayAsk(key, of: source) else { return nil }
        guard let catalogue = try await ask(source, for: .leagues, Demand(), key: key)?.first?.content.catalogue else {
            failures[key] = clock.now().uptime
            return nil
        }
        cached = CachedCatalogue(catalogue: catalogue, origin: source.origin, date: now)
        try store.write { try $0.pruneSeasons(at: now) }
        return catalogue
    }

    /// The venue's leagues and those that people follow. One that was followed at another provider gets this one's id.
    private func leagues(in catalogue: LeagueCatalogue, at provider: String) throws -> [String] {
        var ids = catalogue.followed()
        for follow in try store.read({ try $0.followedCompetitions() }) {
            guard let id = follow.leagueID(at: provider, among: catalogue.leagues) else { continue }
            ids.append(id)
            guard let league = catalogue[id], follow.reference.id(at: provider) == nil else { continue }
            let reference = SavedReference(name: league.name, id: league.id, provider: provider)
            try store.write { try $0.rebind(follow.id, to: reference) }
        }
        return Array(ids.uniqued().prefix(Self.mostLeagues))
    }

    private func nextPart(of leagues: [String], from source: Source) async throws -> SeasonPlan.Part? {
        let plan = SeasonPlan(
            leagues: leagues, monthsPerRequest: source.quota.monthsPerRequest,
            fetched: try await writer.fetchDates(at: source.provider),
            recent: try storedMatches(ofLast: Match.longestPlay, at: source.provider))
        return plan.dueParts(at: clock.now().date).first { mayAsk(.part($0), of: source) }
    }

    private func fetch(_ part: SeasonPlan.Part, from source: Source) async throws {
        var demand = Demand()
        let kind: DataKind
        switch part {
        case .months(let range):
            demand.seasonRange = range
            kind = .season
        case .fixtures(let league):
            demand.leagues = [league]
            kind = .fixtures
        case .table(let league):
            demand.leagues = [league]
            kind = .table
        }
        guard let updates = try await ask(source, for: kind, demand, key: .part(part)) else { return }
        try await writer.save(updates.filter { $0.key.part == part.league }, as: part, from: source.provider)
    }

    private func storedMatches(ofLast seconds: TimeInterval, at provider: String) throws -> [Match] {
        let now = clock.now().date
        return try store.read { try $0.seasonMatches(within: now - seconds..<now, at: provider) }.map(\.match)
    }

    private func mayAsk(_ key: FailureKey, of source: Source) -> Bool {
        let time = clock.now().uptime
        lastHoursRequests.removeAll { time - $0 >= .hour }
        let isPaused = [key, .provider(source.provider)].compactMap { failures[$0] }.contains {
            time < $0 + Self.pauseAfterFailure
        }
        return !isPaused && lastHoursRequests.count < source.quota.requestsPerHour
    }

    /// Nil after a failure. One that is the provider's, and not this request's, holds back every request.
    private func ask(_ source: Source, for kind: DataKind, _ demand: Demand, key: FailureKey) async throws -> [Update]?
    {
        lastHoursRequests.append(clock.now().uptime)
        let updates = try await source.make(kind).fetchOnce(for: demand)
        for update in updates where kind == .season { log.note(update) }
        // A hub that is showing the demo has nothing for a real club.
        let isInvented = !source.isDemo && updates.contains(where: \.isDemo)
        switch isInvented ? Fault.unreadable : updates.lazy.compactMap(\.content.fault).first {
        // A cup has no table, and that is an answer.
        case nil, .httpError(status: 400)?, .httpError(status: 404)?, .notInPlan?, .unknownLeague?:
            failures[key] = nil
            return updates.filter { $0.content.fault == nil }
        case .unreadable?, .tooLarge?:
            break
        default:
            failures[.provider(source.provider)] = clock.now().uptime
        }
        failures[key] = clock.now().uptime
        return nil
    }
}
