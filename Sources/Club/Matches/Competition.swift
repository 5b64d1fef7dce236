import FoundationEssentials
import Sport

/// A league or a cup that the club plays in. It lasts from one season to the next.
package struct Competition: Equatable, Identifiable, Sendable {
    /// Young age groups often must not publish a table, or any score.
    package enum Visibility: String, CaseIterable, Sendable {
        case everything, noTable, noScores
    }

    package static let most: Int = 40

    package var id: RowID<Competition> = .unsaved
    /// Goes up with each change, so that an edit of a stale copy can be refused.
    package var revision: Int = 0
    package var name: String
    /// What it used to be called, so that an import still finds it.
    package var otherNames: [String] = []
    package var rules: TableRules = TableRules()
    package var periods: Int = 2
    /// Minutes.
    package var periodLength: Int = 45
    package var visibility: Visibility = .everything

    package init(name: String) { self.name = name }

    package var showsScores: Bool { visibility != .noScores }
    package var showsTable: Bool { visibility == .everything }
    package var league: League { League(id: ClubSource.id(of: id), name: name) }

    package var format: MatchFormat {
        MatchFormat(periods: periods, periodLength: periodLength, halfTimeBreak: min(15, periodLength / 2))
    }
}

/// What has been entered of a competition's table, as against worked out from its results.
package struct EnteredTable: Equatable, Codable, Sendable {
    package struct Figures: Equatable, Codable, Sendable {
        package static let most: Int = 999

        package var played: Int = 0
        package var goalsFor: Int = 0
        package var goalsAgainst: Int = 0
        package var points: Int = 0

        package init() {}
    }

    package struct Row: Equatable, Codable, Sendable {
        package var team: ClubTeam.ID
        /// As the league gives them, with any deduction already made. Nil to count the team's results.
        package var figures: Figures?
        package var deduction: Int = 0

        package init(team: ClubTeam.ID) { self.team = team }
    }

    /// In the league's order.
    package var rows: [Row] = []
    /// The figures count the matches that kicked off by then. Later results are added to them.
    package var date: Date?

    package init() {}

    package subscript(team: ClubTeam.ID) -> Row? { rows.first { $0.team == team } }
}
