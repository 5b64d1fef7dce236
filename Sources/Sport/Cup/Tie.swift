import FoundationEssentials

/// Two teams' meeting in a knockout round, over one match or more.
package struct Tie: Equatable, Sendable {
    /// The tie of the round before that one of the two comes from.
    package struct Source: Equatable, Sendable {
        package internal(set) var index: Int
        /// False where it rests on the number in a placeholder's name, which need not follow the order of play.
        package let isCertain: Bool
    }

    /// As in the first match.
    package internal(set) var teams: Sides<Team>
    /// By kick-off; never empty.
    package let matches: [Match]
    package internal(set) var sources: Sides<Source?> = Sides { _ in nil }
    /// Who is in the next round, which tells what a rule such as away goals has decided.
    var advanced: Side?

    init(_ matches: [Match]) {
        self.matches = matches
        teams = matches[0].teams
    }

    /// The match that decides it, or the last that is listed.
    package var decider: Match { matches.last { ![.cancelled, .postponed].contains($0.status) } ?? matches[0] }

    /// The match in play, or else the next, or else the last.
    package var current: Match { matches.first(where: \.status.isOpen) ?? decider }

    package var isOver: Bool { decider.status.isFinished && decider.leg != 1 }

    /// Over both legs; nil before the first kick-off, and where a first leg is not known.
    package var score: Score? {
        if let aggregate = decider.aggregate { return fromOwnSides(aggregate, of: decider) }
        let played = matches.filter { $0.status.isFinished || $0.status.isInPlay }.suffix(2)
        guard !played.isEmpty, played.first?.leg != 2 else { return nil }
        let scores = played.compactMap { match in match.score.map { fromOwnSides($0, of: match) } }
        return Score { side in scores.map { $0[side] }.reduce(0, +) }
    }

    package var shootout: Score? { decider.shootout.map { fromOwnSides($0, of: decider) } }

    package var winner: Side? {
        guard isOver else { return advanced }
        let declared = decider.declaredWinner.map { isSwapped(decider) ? $0.opposite : $0 }
        return advanced ?? score?.leader ?? shootout?.leader ?? declared
    }

    func side(of team: Team) -> Side? {
        team.isPlaceholder == true ? nil : Side.allCases.first { teams[$0].isSame(as: team) }
    }

    private func isSwapped(_ match: Match) -> Bool { match.hasSidesSwapped(since: matches[0]) }
    private func fromOwnSides(_ score: Score, of match: Match) -> Score { isSwapped(match) ? score.swapped : score }
}
