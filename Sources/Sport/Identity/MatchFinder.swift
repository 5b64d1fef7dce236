/// One provider's matches, ready for finding another's among them without comparing every pair.
package struct MatchFinder: Sendable {
    private let matches: [Match]
    private let aliases: TeamAliases
    private var indices: [String: [Int]] = [:]

    package init(_ matches: [Match], aliases: TeamAliases) {
        self.matches = matches.withoutDuplicates
        self.aliases = aliases
        for (index, match) in self.matches.enumerated() {
            for key in Set(Side.allCases.flatMap { aliases.indexKeys(of: match.teams[$0].name) }) {
                indices[key, default: []].append(index)
            }
        }
    }

    /// Nil when there is any doubt.
    package func match(sameAs other: Match) -> Match? {
        guard other.hasBothTeams, !matches.isEmpty else { return nil }
        let sharing = Sides { side in Set(aliases.indexKeys(of: other.teams[side].name).flatMap { indices[$0] ?? [] }) }
        return MatchDescription(other).match(
            among: sharing.home.intersection(sharing.away).map { matches[$0] }, aliases: aliases)
    }
}
