import Core
import FoundationEssentials

/// A league's table as it stands: the provider's, with the scores that it has not counted yet.
package struct LiveTable: Equatable, Sendable {
    package struct Row: Equatable, Sendable {
        /// With the rank and the zone of the place that the team has now.
        package var standing: LeagueTable.Row
        /// Places up, or down if negative.
        package var moved: Int = 0
        /// The score of its match in play, with its own goals as `home`.
        package var score: Score?
        /// Whether it is level on points with a neighbour, and the league's rule could put them the other way round.
        package var isTieBreakUnknown: Bool = false
        /// Nil while its figures are the provider's.
        var pointsGained: Int?
    }

    package struct Group: Equatable, Sendable {
        package let name: String?
        package var rows: [Row]
    }

    /// The ids of the leagues that are known to part level teams by goal difference, and then by goals scored.
    private static let goalDifferenceFirst: Set<String> = [
        "eng.1", "eng.2", "eng.3", "ger.1", "ger.2", "ned.1", "sco.1", "uefa.champions", "uefa.europa",
        "uefa.europa.conf",
    ]

    package let league: League
    package private(set) var groups: [Group]
    private let counting: TableCounting
    private let goesByGoals: Bool

    /// `date` is when the provider last confirmed its table, and `earlier` is the last one made for this league.
    ///
    /// The matches are the league's, by kick-off.
    package init(_ table: LeagueTable, asOf date: Date, matches: [Match], earlier: LiveTable? = nil, at now: Date) {
        league = table.league
        goesByGoals = table.rules?.tieBreak == .goalDifference || Self.goalDifferenceFirst.contains(league.id)
        // Only football's points follow from the score alone.
        let counted = league.isFootball ? matches : []
        counting = TableCounting(table, asOf: date, matches: counted, earlier: earlier?.counting, at: now)
        groups = table.groups.map { Group(name: $0.name, rows: $0.rows.map { Row(standing: $0) }) }
        for entry in counting.toAdd {
            for side in Side.allCases {
                let place = entry.places[side]
                groups[place.group].rows[place.row].add(
                    entry.match, as: side, startingFrom: entry.rowsBefore?[side], under: table.rules ?? TableRules())
            }
        }
        for (index, group) in groups.enumerated() where group.rows.contains(where: { $0.pointsGained != nil }) {
            groups[index].rows = ranked(group.rows, inPlacesOf: table.groups[index].rows)
        }
    }

    package var hasMatchInPlay: Bool { groups.contains { $0.rows.contains { $0.score != nil } } }

    /// Whether it holds a score that the provider's table does not.
    package var isAheadOfProvider: Bool { !counting.toAdd.isEmpty }

    private func ranked(_ rows: [Row], inPlacesOf places: [LeagueTable.Row]) -> [Row] {
        let byPoints = Dictionary(grouping: rows, by: \.standing.points).sorted { $0.key > $1.key }
        return byPoints.flatMap { breakingTie(among: $0.value) }.enumerated().map { place, row in
            var row = row
            row.moved = (places.firstIndex { $0.team == row.standing.team } ?? place) - place
            row.standing.rank = places[0].rank + place
            row.standing.band = places[place].band
            return row
        }
    }

    /// Teams that were level already keep the provider's order, which knows the league's rule. Goals place the others.
    private func breakingTie(among level: [Row]) -> [Row] {
        guard level.count > 1, level.contains(where: { $0.pointsGained != nil }) else { return level }
        var runs: [[Row]] = []
        for row in level {
            let index = runs.firstIndex {
                $0[0].pointsGained == row.pointsGained && (!goesByGoals || row.pointsGained == nil)
            }
            if let index { runs[index].append(row) } else { runs.append([row]) }
        }
        var rows: [Row] = []
        while let best = runs.indices.max(by: { runs[$0][0].goals < runs[$1][0].goals }) {
            var row = runs[best].removeFirst()
            row.isTieBreakUnknown = !goesByGoals || level.count { $0.goals == row.goals } > 1
            rows.append(row)
            runs.removeAll(where: \.isEmpty)
        }
        return rows
    }
}

extension LiveTable.Row {
    fileprivate var goals: (difference: Int, scored: Int) { (standing.goalDifference, standing.goalsScored ?? 0) }

    fileprivate mutating func add(
        _ match: Match, as side: Side, startingFrom before: LeagueTable.Row?, under rules: TableRules
    ) {
        guard let own = side == .home ? match.score : match.score?.swapped else { return }
        let points = rules.points(for: own)
        let start = before ?? standing
        standing.played = start.played + 1
        standing.points = start.points + points
        standing.goalDifference = start.goalDifference + own.home - own.away
        standing.goalsScored = start.goalsScored.map { $0 + own.home }
        pointsGained = (pointsGained ?? 0) + points
        if match.status.isInPlay { score = own }
    }
}
