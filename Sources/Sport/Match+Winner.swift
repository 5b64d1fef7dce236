import Core
import FoundationEssentials

extension Match {
    /// Who won or, in a second leg, who goes through. Nil for a draw, and until the end.
    ///
    /// The scores come first, since a provider's own mark of the winner has been wrong for hours.
    package var winner: Side? {
        guard status.isFinished else { return nil }
        // A player can retire while ahead.
        if scorecard?.stoppage == .retirement { return declaredWinner }
        // A second leg that is not marked as one can go to penalties without being level.
        return leg == 2
            ? aggregate?.leader ?? shootout?.leader ?? declaredWinner
            : shootout?.leader ?? score?.leader ?? declaredWinner
    }
}

extension [Match] {
    /// The legs of a tie are never further apart than this.
    private static let longestBetweenLegs: TimeInterval = 45 * .day

    /// With the leg and the aggregate worked out where the provider leaves them out: two matches of a knockout round,
    /// between the same teams the other way round, are a tie.
    package var pairingLegs: [Match] {
        let unpaired = indices.filter {
            self[$0].aggregate == nil && (self[$0].leg != nil || self[$0].round?.isKnockout == true)
                && self[$0].sport.hasCups
        }
        let ties = Dictionary(grouping: unpaired) { index in
            let match = self[index]
            return [match.league.id, match.round?.description]
                + [match.teams.home.name, match.teams.away.name].sorted()
        }
        var matches = self
        for tie in ties.values where tie.count == 2 {
            let inOrder = tie.sorted { self[$0].kickoff < self[$1].kickoff }
            let first = self[inOrder[0]]
            let second = self[inOrder[1]]
            guard second.hasSidesSwapped(since: first), second.kickoff < first.kickoff + Self.longestBetweenLegs
            else { continue }
            matches[inOrder[0]].leg = 1
            matches[inOrder[1]].leg = 2
            guard first.status.isFinished, let earlier = first.score?.swapped else { continue }
            matches[inOrder[1]].aggregate = Score { earlier[$0] + (second.score?[$0] ?? 0) }
        }
        return matches
    }
}
