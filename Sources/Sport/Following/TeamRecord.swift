import Core
import FoundationEssentials

/// How a team is doing: its place in each table, its form, its results and its fixtures.
package struct TeamRecord: Sendable {
    package let team: Team
    /// The table with the most matches played comes first, as that is its league and not a cup.
    package let places: [(league: League, row: LeagueTable.Row)]
    /// Newest first.
    package let results: [Match]
    /// Soonest first.
    package let fixtures: [Match]

    package init(_ team: Team, matches: [Match], tables: [LeagueTable], at now: Date) {
        self.team = team
        places = tables.compactMap { table in
            table.groups.flatMap(\.rows).first { $0.team.isSame(as: team) }.map { (league: table.league, row: $0) }
        }
        .sorted { ($1.row.played, $0.league.id) < ($0.row.played, $1.league.id) }
        let own = matches.filter { $0.side(of: team) != nil }.sorted { $0.kickoff < $1.kickoff }.divided(at: now)
        results = own.results
        fixtures = own.fixtures
    }

    /// From its results, unless its table knows of more.
    package var form: Form? {
        let own = Form(results.reversed().compactMap { match in match.side(of: team).flatMap(match.result(for:)) })
        return ([own] + places.prefix(1).map(\.row.form)).compactMap { $0 }.max { $0.results.count < $1.results.count }
    }
}

extension Match {
    /// Whether a team of the club whose wall this is plays in it.
    package var hasOwnTeam: Bool { teams.home.isOwn == true || teams.away.isOwn == true }

    package func side(of team: Team) -> Side? { Side.allCases.first { teams[$0].isSame(as: team) } }

    /// The same match, remembering the kick-off that an earlier version gave it. Setting its hour is not a move.
    package func recordingMove(from earlier: Match?) -> Match {
        guard let earlier, !status.isFinished else { return self }
        guard let original = earlier.movedFrom ?? (earlier.isTimeKnown ? earlier.kickoff : nil) else { return self }
        var match = self
        let hasMoved = isTimeKnown ? original != kickoff : Day(utc: original) != Day(utc: kickoff)
        if hasMoved { match.movedFrom = original }
        return match
    }
}

extension [Match] {
    /// Of matches in order of kick-off: the results, newest first, and those in play or to come.
    package func divided(at now: Date) -> (results: [Match], fixtures: [Match]) {
        let matches = withoutDuplicates.map { $0.withStaleStatusCleared(at: now) }
        return (
            matches.filter(\.status.isFinished).reversed(),
            matches.filter { $0.status.isOpen || (!$0.status.isFinished && $0.kickoff > now) }
        )
    }
}
