import Core
import FoundationEssentials

/// Works out which matches a provider's table has not counted yet, since no provider says.
///
/// A kiosk that saw the table before a match watches its teams' counts of matches played. Otherwise it compares those
/// counts with the other teams'. In doubt a result is taken as counted, and a match in play as not.
struct TableCounting: Equatable, Sendable {
    struct Place: Hashable {
        let group: Int
        let row: Int
    }

    struct Entry: Equatable {
        let match: Match
        let places: Sides<Place>
        /// The rows to add it to, where the provider's already hold an earlier score of it.
        var rowsBefore: Sides<LeagueTable.Row>?
    }

    /// This long after kick-off, every provider has counted a result.
    private static let longestLag: TimeInterval = 6 * .hour
    /// A table from this near to kick-off holds the teams' earlier matches.
    private static let nearKickoff: TimeInterval = 12 * .hour

    /// By kick-off.
    private(set) var toAdd: [Entry] = []
    private var rowsBefore: [MatchID: Sides<LeagueTable.Row>] = [:]

    init(_ table: LeagueTable, asOf date: Date, matches: [Match], earlier: TableCounting?, at now: Date) {
        let entries = Self.entries(for: matches, in: table, at: now)
        guard table.rules == nil else {
            toAdd = entries.filter { $0.match.status.isInPlay && $0.match.score != nil }
            return
        }
        let recent = entries.filter {
            $0.match.status.isInPlay || $0.match.status.isFinished && $0.match.kickoff > date - Self.longestLag
        }
        let counts = PlayedCounts(table: table, entries: entries, recent: recent, now: now)
        func rows(of entry: Entry) -> Sides<LeagueTable.Row> { Sides { table[entry.places[$0]] } }
        func isNear(_ match: Match) -> Bool { date > match.kickoff - Self.nearKickoff }

        for entry in entries where entry.match.status == .scheduled && isNear(entry.match) {
            rowsBefore[entry.match.id] = rows(of: entry)
        }
        for var entry in recent where entry.match.detail != .awarded {
            let match = entry.match
            let current = rows(of: entry)
            let before = earlier?.rowsBefore[match.id].flatMap { before in
                [before, before.swapped].first { $0.home.team.isSame(as: current.home.team) }
            }
            let isCounted =
                if let before {
                    Side.allCases.contains { current[$0].played > before[$0].played }
                } else {
                    date >= min(match.kickoff, now - .hour) && counts.include(entry)
                }
            rowsBefore[match.id] = before ?? (!isCounted && isNear(match) ? current : nil)
            if isCounted { entry.rowsBefore = before }
            if !isCounted || match.status.isInPlay && before != nil { toAdd.append(entry) }
        }
    }

    /// The matches for points, between teams that have one row each, in the season that is being played.
    private static func entries(for matches: [Match], in table: LeagueTable, at now: Date) -> [Entry] {
        let byName = Dictionary(grouping: table.places) { table[$0].team.name }
        let byID = Dictionary(grouping: table.places) { table[$0].team.id }
        func place(of team: Team) -> Place? {
            let named = byName[team.name]?.filter { table[$0].team.isSame(as: team) }
            return (named ?? team.id.flatMap { byID[$0] }).flatMap { $0.count == 1 ? $0[0] : nil }
        }
        let forPoints = matches.filter { $0.leg == nil && $0.round?.isForPoints != false }.withoutDuplicates
        let season = forPoints.last { $0.kickoff <= now }?.season
        return forPoints.compactMap { match in
            guard match.season == season || match.kickoff > now, let home = place(of: match.teams.home),
                let away = place(of: match.teams.away), home != away
            else { return nil }
            return Entry(match: match.withStaleStatusCleared(at: now), places: Sides(home: home, away: away))
        }
    }
}

/// What a table's counts of matches played say about a match that was never seen before kick-off.
private struct PlayedCounts {
    /// For each team, its matches played less the older results that are known.
    private let unexplained: [TableCounting.Place: Int]
    /// The one figure that all the teams with no recent match have or, failing any, those that are still playing.
    private let usual: Int?
    private let knowsResults: Bool
    /// Whether half the league plays about now, so that a match is not just a game in hand.
    private let isMatchday: Bool

    init(table: LeagueTable, entries: [TableCounting.Entry], recent: [TableCounting.Entry], now: Date) {
        func places(of entries: [TableCounting.Entry]) -> [TableCounting.Place] {
            entries.flatMap { [$0.places.home, $0.places.away] }
        }
        let recentIDs = Set(recent.map(\.match.id))
        let results = entries.filter { $0.match.status.isFinished && !recentIDs.contains($0.match.id) }
        var counts = Dictionary(uniqueKeysWithValues: table.places.map { ($0, table[$0].played) })
        for place in places(of: results) { counts[place, default: 0] -= 1 }

        let idle = Set(counts.keys).subtracting(places(of: recent))
        let compared = idle.isEmpty ? Set(places(of: recent.filter(\.match.status.isInPlay))) : idle
        let figures = Set(compared.compactMap { counts[$0] })
        let nearby = entries.filter { abs($0.match.kickoff.timeIntervalSince(now)) < 30 * .hour }
        unexplained = counts
        usual = counts.values.allSatisfy { $0 == 0 } ? 0 : figures.count == 1 ? figures.first : nil
        knowsResults = !results.isEmpty || usual == 0
        isMatchday = 2 * Set(places(of: nearby)).count >= counts.count
    }

    func include(_ entry: TableCounting.Entry) -> Bool {
        let own = Set(Side.allCases.compactMap { unexplained[entry.places[$0]] })
        guard let usual else { return entry.match.status.isFinished }
        guard entry.match.status.isFinished else { return knowsResults && own == [usual + 1] }
        return !(own == [usual] && (isMatchday || usual == 0))
    }
}

extension LeagueTable {
    fileprivate var places: [TableCounting.Place] {
        groups.indices.flatMap { group in
            groups[group].rows.indices.map { TableCounting.Place(group: group, row: $0) }
        }
    }

    fileprivate subscript(place: TableCounting.Place) -> Row { groups[place.group].rows[place.row] }
}
