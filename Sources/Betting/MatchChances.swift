import Sport

/// A match's chances so far.
package struct MatchChances: Sendable {
    /// For each minute that has been played, from 0; empty unless every goal and red card is listed with its minute.
    package let history: [WinChances]
    /// Nil once normal time is over, and while the minute is not known.
    package let current: WinChances?

    /// Nil where there is neither, and for a match of another length than the model was fitted on.
    package init?(_ match: Match, odds: ClosingOdds) {
        guard match.format == .football, match.detail != .awarded else { return nil }
        let model = WinModel(odds)
        let isOver = match.status.isFinished || match.status.isInPlay && match.isPastNormalTime
        let minute: Minute? =
            switch match.status {
            case .scheduled: Minute(0)
            case .halfTime: Minute(match.format.halfTime)
            default: match.status.minute
            }
        current = (isOver ? nil : minute).map {
            model.chances(
                at: $0, score: match.score ?? Score { _ in 0 }, redCards: Sides { match.sendingsOff($0).count })
        }

        let goals = match.goals.compactMap { goal in goal.minute.map { (goal.side, $0) } }
        let reds = match.cards.filter { $0.colour == .red }
        let timedReds = reds.compactMap { card in card.minute.map { (card.side, $0) } }
        let isComplete = match.hasAllGoals && goals.count == match.goals.count && timedReds.count == reds.count
        let played = isOver ? WinModel.minutes : minute.map { $0.regular + 1 } ?? 0
        history = isComplete ? Array(model.byMinute(goals: goals, redCards: timedReds).prefix(played)) : []
        if history.isEmpty, current == nil { return nil }
    }
}
