import Sport
import Wording

/// The keys that only the sports with a scorecard have. Each is empty for football.
extension JSON {
    init(scorecardOf match: Match) {
        self = [:]
        guard let card = match.scorecard else { return }
        let words = Wording()
        self = [
            "period": card.period == 0 ? nil : card.period, "status_text": words.status(of: match),
            "situation": match.status.isInPlay ? words.situation(in: match) : nil,
            "possession": match.runningScorecard?.situation?.possession,
            "bases": match.runningScorecard?.situation?.bases,
            "retired": match.retired, "competition": card.competition,
        ]
    }

    init(sideOf card: Scorecard?, _ side: Side) {
        self = card.map { ["seed": $0.seeds[side], "tie_breaks": $0.tieBreaks.map { $0?[side] }] } ?? [:]
    }

    init(playsOf card: Scorecard?) {
        self = [:]
        guard let card else { return }
        self = [
            "scoring_plays": card.plays.map { play -> JSON in
                [
                    "side": play.side, "kind": play.kind, "period": play.period, "clock": play.clock,
                    "player": play.player,
                    "text": play.text, "score": play.score.map { ["home": $0.home, "away": $0.away] },
                ]
            },
            "leaders": card.leaders.map {
                ["side": $0.side, "category": $0.category, "player": $0.player, "figure": $0.figure] as JSON
            },
        ]
    }

    init(figuresOf row: LeagueTable.Row) { self = row.figures.map { ["columns": $0] } ?? [:] }
}

extension Match {
    /// Nil while the clock and the situation mean nothing.
    var runningScorecard: Scorecard? { status.isLive ? scorecard : nil }
}
