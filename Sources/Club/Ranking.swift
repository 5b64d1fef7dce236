import Core

/// Someone in the ranking, with or without an account.
package struct RankedPlayer: Equatable, Identifiable, Sendable {
    package static let scores: ClosedRange<Int> = 0...99_999
    package static let longestName: Int = 60

    package var id: RowID<RankedPlayer> = .unsaved
    /// Goes up with each change, so that an edit of a stale copy can be refused.
    package var revision: Int = 0
    package var name: String
    package var goals: Int
    package var points: Int
    package var account: Account.ID?
    /// The end of `name`; nil where nobody has said where it starts.
    package var surname: String?
    package var ageGroup: AgeGroup.ID?

    package var personName: PersonName {
        get {
            guard let surname, name.hasSuffix(surname) else { return PersonName(name) }
            return PersonName(first: name.dropLast(surname.count).asOneLine, surname: surname)
        }
        set {
            name = newValue.full
            surname = newValue.surname
        }
    }

    package init(name: String, goals: Int = 0, points: Int = 0, account: Account.ID? = nil) {
        self.name = name
        self.goals = goals
        self.points = points
        self.account = account
    }
}

/// A season's players by points and then goals. Those tied on both share a rank: 1, 2, 2, 4.
package struct Ranking: Equatable, Sendable {
    package struct Row: Equatable, Sendable {
        package let rank: Int
        package let player: RankedPlayer
    }

    package static let mostPlayers: Int = 1000

    package private(set) var rows: [Row] = []

    package init(_ rankedPlayers: [RankedPlayer]) {
        let byName = rankedPlayers.map { (key: $0.name.nameKey, player: $0) }.sorted { $0.key < $1.key }
        for player in byName.map(\.player).sorted(by: { ($0.points, $0.goals) > ($1.points, $1.goals) }) {
            if let previous = rows.last, previous.player.points == player.points, previous.player.goals == player.goals
            {
                rows.append(Row(rank: previous.rank, player: player))
            } else {
                rows.append(Row(rank: rows.count + 1, player: player))
            }
        }
    }
}

package struct Season: Equatable, Identifiable, Sendable {
    package let id: RowID<Season>
    /// Given when it is archived, so nil for the season under way.
    package let name: String?

    package init(id: RowID<Season>, name: String?) {
        self.id = id
        self.name = name
    }
}
