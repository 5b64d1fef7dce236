/// Something worth announcing that happened between two polls of a match.
package enum MatchEvent: Equatable, Sendable {
    case kickoff
    /// `score` is the one that the goal made.
    case goal(Side, score: Score)
    case goalDisallowed(Side)
    case redCard(Card)
    case fullTime
}

extension Match {
    /// What has happened since an earlier version of this match, in the order of play.
    ///
    /// Goals are detected from the score and not from the list of scorers, which lags behind it and gets corrected.
    package func events(since old: Match) -> [MatchEvent] {
        guard let score,
            var running = old.status == .scheduled ? Score.goalless : old.score
        else { return [] }
        var events: [MatchEvent] = old.status == .scheduled && status.isInPlay ? [.kickoff] : []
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
        return events + (status.isFinished && !old.status.isFinished ? [.fullTime] : [])
    }

    package func sendingsOff(_ side: Side) -> [Card] { cards.filter { $0.side == side && $0.colour == .red } }

    /// The goal that brought a side to its total in a score, once the provider has listed it.
    package func goal(for side: Side, making score: Score) -> Goal? { goal(for: side, number: score[side]) }

    /// A side's goals are numbered from 1.
    package func goal(for side: Side, number: Int) -> Goal? {
        goals.first { $0.side == side && $0.score[side] == number }
    }
}
