extension Match {
    /// Whether it is in play, nearly over and still open.
    package var isCloseFinish: Bool {
        guard status.isInPlay, let score, let scorecard, scorecard.stoppage == nil else { return false }
        return abs(score.home - score.away) <= sport.closeMargin && sport.isLate(self)
    }

    func rise(of side: Side, since old: Match) -> Int { (score?[side] ?? 0) - (old.score?[side] ?? 0) }

    /// A delay before the start is reported as a break in play.
    package var isWaitingToStart: Bool {
        status == .scheduled || status == .paused && scorecard?.stoppage != nil && periodScores == nil
    }

    /// The side that gave up.
    package var retired: Side? { scorecard?.stoppage == .retirement ? winner?.opposite : nil }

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

    /// The status in a sport whose clock counts down: `Q4 2:41`, `End Q1`, `Final/OT`.
    var countdownStatus: Term? {
        guard let card = scorecard else { return nil }
        let overtime = card.overtimeName(ofPeriod: card.period)
        if status.isFinished { return overtime.map { Term.final.followed(by: $0, after: "/") } ?? .final }
        guard card.period > 0 else { return nil }
        let period = sport.name(ofPeriod: card.period, in: self)
        switch status {
        case .live: return card.clock.map { period.followed(by: Term($0), after: " ") } ?? period
        case .paused: return Term.endOfPeriod.with(period)
        default: return nil
        }
    }
}

extension Scorecard {
    /// The scorecard with what a fuller version adds, which may be older or newer. It gives away no later score.
    func addingDetails(from details: Scorecard, madeAt detailsScore: Score?, to score: Score?) -> Scorecard {
        var card = self
        if plays.isEmpty, let score {
            card.plays = details.plays.filter { $0.score.map { score.less($0) != nil } ?? (detailsScore == score) }
        }
        if !details.leaders.isEmpty, detailsScore == score || leaders.isEmpty { card.leaders = details.leaders }
        if detailsScore == score, details.period == period { card.chances = chances ?? details.chances }
        return card
    }

    /// Without what only its match's own screen shows.
    var inBrief: Scorecard {
        var card = self
        card.plays = []
        card.leaders = []
        return card
    }
}
