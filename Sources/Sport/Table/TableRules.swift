/// How results make a table. A hub sends it as JSON, so the names of its properties and cases are released.
package struct TableRules: Equatable, Codable, Sendable {
    /// What parts teams that are level on points. Goal difference and goals scored follow whichever comes first.
    package enum TieBreak: String, CaseIterable, Codable, Sendable {
        case goalDifference, headToHead, goalsScored
    }

    package var win: Int = 3
    package var draw: Int = 1
    package var loss: Int = 0
    package var tieBreak: TieBreak = .goalDifference

    package init() {}

    /// For the side whose goals are `home`.
    package func points(for score: Score) -> Int { score.leader == nil ? draw : score.leader == .home ? win : loss }
}
