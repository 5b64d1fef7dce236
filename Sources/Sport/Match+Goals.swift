import Core

/// Providers' lists of goals run ahead of the score, lag behind it and repeat themselves. The score rules.
extension Match {
    /// Whether the goals listed add up to the score.
    package var hasAllGoals: Bool { score == Score { side in goals.count { $0.side == side } } }

    /// The score that a goal made; nil where goals are missing from the list, which may have come before it.
    package func runningScore(after goal: Goal) -> Score? { hasAllGoals ? goal.score : nil }

    /// The match with no more goals listed for a side than it has scored. An awarded score has no scorers.
    package var withoutExtraGoals: Match {
        let score = detail == .awarded ? nil : score
        let kept = Sides { indicesOfGoals(for: $0, atMost: score?[$0] ?? 0) }
        guard kept.home.count + kept.away.count < goals.count else { return self }
        var running = Score.goalless
        var match = self
        match.goals = (kept.home + kept.away).sorted().map { index in
            let goal = goals[index]
            running[goal.side] += 1
            return Goal(
                side: goal.side, minute: goal.minute, player: goal.player, assist: goal.assist, kind: goal.kind,
                score: running)
        }
        return match
    }

    private func indicesOfGoals(for side: Side, atMost limit: Int) -> [Int] {
        let listed = goals.indices.filter { goals[$0].side == side }
        guard listed.count > limit else { return listed }
        let distinct = listed.uniqued { [goals[$0].minute?.description, goals[$0].player] }
        // In play the last is the one that the score lacks. After the end, any of them may have been disallowed.
        return distinct.count > limit && status.isFinished ? [] : Array(distinct.prefix(limit))
    }
}
