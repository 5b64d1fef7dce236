/// Something worth announcing that happened between two polls of a match.
package enum MatchEvent: Equatable, Sendable {
    case kickoff
    /// `score` is the one that the goal made.
    case goal(Side, score: Score)
    /// In another sport: the id of one of its `scoringKinds`, and the score that it made.
    case scored(String, Side, score: Score)
    /// A side has gone ahead, late in the match.
    case leadChange(Side, score: Score)
    /// A goal, or another score that was news, has been taken back.
    case goalDisallowed(Side)
    case redCard(Card)
    case fullTime
}

extension Match {
    /// What has happened since an earlier version of this match, in the order of play.
    ///
    /// Goals are detected from the score and not from the list of scorers, which lags behind it and gets corrected.
    /// A match with a scorecard has only its start and its end here.
    package func events(since old: Match) -> [MatchEvent] {
        guard let score,
            var running = old.status == .scheduled ? Score.goalless : old.score
        else { return [] }
        var events: [MatchEvent] = old.isWaitingToStart && status.isInPlay && !isWaitingToStart ? [.kickoff] : []
        let end: [MatchEvent] = status.isFinished && !old.status.isFinished ? [.fullTime] : []
        if sport.hasScorecard { return events + end }
        for side in Side.allCases where score[side] < running[side] {
            events.append(.goalDisallowed(side))
            running[side] = score[side]
        }
        while true {
            let sidesToScore = Side.allCases.filter { running[$0] < score[$0] }
            guard let fallback = sidesToScore.first else { break }
            let nextListed = goals.first { sidesToScore.contains($0.side) && $0.score[$0.side] > running[$0.side] }
            let side = nextListed?.side ?? fallback
            running[side] += 1
            events.append(.goal(side, score: running))
        }
        for side in Side.allCases {
            events += sendingsOff(side).dropFirst(old.sendingsOff(side).count).map(MatchEvent.redCard)
        }
        return events + end
    }

    package func sendingsOff(_ side: Side) -> [Card] { cards.filter { $0.side == side && $0.colour == .red } }

    /// The last listed score that could have taken the screen.
    package var lastBigScore: MatchEvent? {
        if let goal = goals.last { return .goal(goal.side, score: runningScore(after: goal) ?? score ?? goal.score) }
        guard let score, let play = lastBigPlay else { return nil }
        return .scored(play.kind, play.side, score: play.score ?? score)
    }

    /// The goal that brought a side to its total in a score, once the provider has listed it.
    package func goal(for side: Side, making score: Score) -> Goal? { goal(for: side, number: score[side]) }

    /// A side's goals are numbered from 1.
    package func goal(for side: Side, number: Int) -> Goal? {
        goals.first { $0.side == side && $0.score[side] == number }
    }
}

extension MatchEvent {
    /// Who scored, and the score that it made; nil for any other event.
    package var scoring: (side: Side, score: Score)? {
        switch self {
        case .goal(let side, let score), .scored(_, let side, let score): (side, score)
        case .kickoff, .leadChange, .goalDisallowed, .redCard, .fullTime: nil
        }
    }

    /// Whether it is large enough news in its sport to take the whole screen.
    package func mayTakeScreen(in sport: any SportRules) -> Bool {
        if case .scored(let kind, _, _) = self { sport.scoringKind(kind)?.news == .takeover } else { scoring != nil }
    }
}
