import Ingest
import Sport
import Synchronization
import Updates
import Wording

/// The providers' leagues and teams, to search in. They are cached a while, as a search is several requests in a row.
package final class CatalogueCache: Sendable {
    /// A source under particular settings.
    package struct Source {
        /// Differs whenever the lists would.
        let origin: String
        /// For the reason that is shown when the lists cannot be had.
        let wording: Wording
        let makeFetch: (Set<DataKind>) throws -> OneShotFetch

        package init(origin: String, wording: Wording, makeFetch: @escaping (Set<DataKind>) throws -> OneShotFetch) {
            self.origin = origin
            self.wording = wording
            self.makeFetch = makeFetch
        }
    }

    private struct Entry {
        let origin: String
        let expiry: ContinuousClock.Instant
        let data: MatchData
    }

    private static let lifetime: Duration = .seconds(600)
    /// A plan can hold hundreds of leagues, and each is a request.
    private static let mostLeagues = 20

    private let entries: Mutex<[DataKind: Entry]> = Mutex([:])

    package init() {}

    package func leagues(from source: Source) throws -> [League] { try data(.leagues, from: source).catalogue.leagues }

    package func teams(from source: Source) throws -> [ListedTeam] { try data(.teams, from: source).listedTeams }

    private func data(_ kind: DataKind, from source: Source) throws -> MatchData {
        if let entry = entries.withLock({ $0[kind] }), entry.origin == source.origin, entry.expiry > .now {
            return entry.data
        }
        var fetch = try source.makeFetch([.leagues, kind])
        fetch.ask()
        if kind == .teams {
            let catalogue = fetch.data.catalogue
            let ids = catalogue.chosen.isEmpty ? catalogue.offered.map(\.id) : catalogue.chosen
            fetch.ask(for: Demand(teams: Array(ids.prefix(Self.mostLeagues))))
        }
        if let failure = fetch.failure(among: [.leagues, kind]) {
            // Part of the lists is of use, but is not cached.
            if fetch.updates.contains(where: { $0.kind == kind && $0.content.fault == nil }) { return fetch.data }
            throw ConsoleError(source.wording.describe(failure.fault, from: failure.provider))
        }
        entries.withLock { $0[kind] = Entry(origin: source.origin, expiry: .now + Self.lifetime, data: fetch.data) }
        return fetch.data
    }
}
