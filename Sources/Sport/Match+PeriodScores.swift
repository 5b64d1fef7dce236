extension Match {
    /// The score of each period so far; nil where it is not known.
    package var periodScores: Sides<[Int]>? {
        if let periods = scorecard?.periods { return periods.home.isEmpty && periods.away.isEmpty ? nil : periods }
        guard let score, detail != .awarded else { return nil }
        return periodScoresByGoals ?? periodScoresByHalfTime(making: score)
    }

    private var periodScoresByGoals: Sides<[Int]>? {
        let minutes = goals.compactMap(\.minute?.regular)
        guard hasAllGoals, minutes.count == goals.count, let reached = lastMinuteReached else { return nil }
        let ends = format.periodEnds
        func period(of minute: Int) -> Int { ends.firstIndex { minute <= $0 } ?? ends.count - 1 }
        return Sides { side in
            (0...period(of: minutes.reduce(reached, max))).map { number in
                zip(goals, minutes).count { $0.side == side && period(of: $1) == number }
            }
        }
    }

    private func periodScoresByHalfTime(making score: Score) -> Sides<[Int]>? {
        guard format.periods == 2, let reached = lastMinuteReached, reached <= format.endOfNormalTime else {
            return nil
        }
        if reached <= format.halfTime { return Sides { [score[$0]] } }
        guard let halfTimeScore, let second = score.less(halfTimeScore) else { return nil }
        return Sides { [halfTimeScore[$0], second[$0]] }
    }

    /// Nil where the status does not say which period it is.
    private var lastMinuteReached: Int? {
        switch status {
        case .live(let minute): minute?.regular
        case .halfTime: format.halfTime
        case .finished(let afterExtraTime): afterExtraTime ? format.periodEnds.last : format.endOfNormalTime
        default: nil
        }
    }
}
