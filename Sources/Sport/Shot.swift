/// An attempt at goal, and where it was made.
package struct Shot: Equatable, Codable, Sendable {
    package enum Outcome: String, Codable, CaseIterable, Sendable {
        case goal, saved
        /// Wide, blocked, or against the woodwork.
        case missed
    }

    package let side: Side
    package let minute: Minute
    package let outcome: Outcome
    /// From 0 at the side's own goal line to 1 at the one that it attacks.
    package let along: Double
    /// From 0 on the attacker's left to 1 on their right.
    package let across: Double

    package init(side: Side, minute: Minute, outcome: Outcome, along: Double, across: Double) {
        self.side = side
        self.minute = minute
        self.outcome = outcome
        self.along = along
        self.across = across
    }

    package var isOnThePitch: Bool { (0...1).contains(along) && (0...1).contains(across) }

    var swapped: Shot { Shot(side: side.opposite, minute: minute, outcome: outcome, along: along, across: across) }
}

extension Match {
    /// The shots, with no more goals among a side's than it has scored. The list can be ahead of the score.
    package var confirmedShots: [Shot] {
        var left = Score { side in (score?[side] ?? 0) - goals.count { $0.side == side && $0.kind == .ownGoal } }
        return shots.filter { shot in
            guard shot.outcome == .goal else { return true }
            let isListed = goals.contains {
                $0.side == shot.side && abs(($0.minute ?? shot.minute).regular - shot.minute.regular) <= 1
            }
            guard left[shot.side] > 0, isListed || !hasAllGoals else { return false }
            left[shot.side] -= 1
            return true
        }
    }

    /// Whether each of a side's kicks went in. The shoot-out's score rules, and with no list it gives only the goals.
    package func shootoutKicks(of side: Side) -> [Bool] {
        var left = shootout?[side] ?? 0
        let listed = (kicks?[side] ?? []).prefix { isScored in
            if isScored { left -= 1 }
            return left >= 0
        }
        return listed + Array(repeating: true, count: max(0, left))
    }
}
