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
