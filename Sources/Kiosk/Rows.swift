import Betting
import Football
import FoundationEssentials

/// What the lists show, in order.
package struct Rows: Equatable, Sendable {
    /// Today's matches by league, the most interesting leagues first, and likewise within each.
    package private(set) var matches: [Match] = []
    /// The matches on the odds screen, those still to start first.
    package private(set) var priced: [Match] = []
    package private(set) var stories: [Story] = []

    /// Feeds go back for weeks, and the wall should stay with what is new.
    private static let mostStories = 40

    init() {}

    init(today: [Match], board: Board, at now: Date) {
        func interest(_ match: Match) -> Interest { Interest(in: match, favourites: board.favourites, at: now) }
        let leagues = today.byLeague.map { $0.matches.sorted { interest($0) < interest($1) } }
        matches = leagues.sorted { interest($0[0]).stage < interest($1[0]).stage }.flatMap { $0 }
        let open = today.filter { match in board.quotes(on: match.id).contains { match.takes($0, at: now) } }.sorted {
            $0.kickoff < $1.kickoff
        }
        priced = open.filter { $0.status == .scheduled } + open.filter { $0.status != .scheduled }
        stories = Array(board.stories.prefix(Self.mostStories))
    }

    /// These rows with nothing moved under a finger: what was listed stays where it was, and what is new goes last.
    func keepingPlaces(of old: Rows) -> Rows {
        var rows = self
        rows.matches = Self.merge(old.matches, matches, latest: matches)
        rows.priced = Self.merge(old.priced, priced, latest: matches)
        rows.stories = Self.merge(old.stories, stories, latest: stories)
        return rows
    }

    private static func merge<Row: Identifiable>(_ old: [Row], _ new: [Row], latest: [Row]) -> [Row] {
        let current = Dictionary(latest.map { ($0.id, $0) }) { first, _ in first }
        let listed = Set(old.map(\.id))
        return old.map { current[$0.id] ?? $0 } + new.filter { !listed.contains($0.id) }
    }
}
