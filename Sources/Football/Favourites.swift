/// The teams that a venue follows, found from the names and ids that its owner typed.
package struct Favourites: Equatable, Sendable {
    /// The choices that name no known team, or several.
    package private(set) var unmatched: [String] = []
    private var names: Set<String> = []

    /// An id or a whole name wins; failing that, part of a name will do if only one team has it.
    package init(choices: [String] = [], among teams: [Team] = []) {
        guard !choices.isEmpty else { return }
        let distinct = Dictionary(teams.map { ($0.name, $0) }) { first, _ in first }.values
        for choice in choices {
            let key = choice.searchKey
            let exact = distinct.filter { $0.id == choice || [$0.name, $0.shortName].contains { $0.searchKey == key } }
            let partial = distinct.filter { !key.isEmpty && " \($0.name.searchKey)".contains(" \(key)") }
            let found = exact.isEmpty && partial.count == 1 ? partial : exact
            names.formUnion(found.map(\.name))
            if found.isEmpty { unmatched.append(choice) }
        }
    }

    package func follows(_ team: Team) -> Bool { names.contains(team.name) }
    package func follows(_ match: Match) -> Bool { follows(match.teams.home) || follows(match.teams.away) }
}
