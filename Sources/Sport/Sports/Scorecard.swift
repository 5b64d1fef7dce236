import Core
import FoundationEssentials

/// What is known of a match besides its score, in a sport that is told period by period.
///
/// It is stored and sent as JSON, so a field added later must be optional.
package struct Scorecard: Equatable, Codable, Sendable {
    /// Where an inning has got to.
    package enum Half: Int, Codable, Sendable {
        case top, middle, bottom, end
    }

    /// Why play has stopped, where that is not the end of a period.
    package enum Stoppage: String, Codable, Sendable {
        case rain, delay
        /// A player gave up, and the other has won.
        case retirement
    }

    /// A player with the best figure of a side in a category.
    package struct Leader: Equatable, Codable, Sendable {
        package var side: Side
        /// The English of one of the sport's `terms`.
        package let category: String
        package let player: String
        /// As the provider writes it: `26`, `12 CAR, 53 YDS`.
        package let figure: String

        /// Nil where the figure is more than a number, and so has its own units.
        package var number: Int? { Int(figure) }

        package init(side: Side, category: String, player: String, figure: String) {
            self.side = side
            self.category = category
            self.player = player
            self.figure = figure
        }
    }

    /// More periods than any match has had.
    package static let mostPeriods: Int = 40
    /// Only the latest are kept, since a game of basketball has over a hundred.
    package static let mostPlays: Int = 30

    /// The number of periods without overtime.
    package var regulation: Int
    /// The period under way or last played, from 1; 0 before the start.
    package var period: Int = 0
    /// Of a clock that counts down, in play.
    package var secondsLeft: Double?
    package var half: Half?
    package var stoppage: Stoppage?
    /// Each period's score so far; empty where it is not known.
    package var periods: Sides<[Int]> = Sides(home: [], away: [])
    /// The points of each period's tie-break, where it had one.
    package var tieBreaks: [Score?] = []
    package var seeds: Sides<Int?> = Sides(home: nil, away: nil)
    /// Which of a tournament's competitions it is in, as the English of one of the sport's `terms`.
    package var competition: String?
    package var situation: Situation?
    /// Oldest first.
    package var plays: [ScoringPlay] = []
    /// The latest play of all, if it scored. A scoreboard names it before any list has it.
    package var lastPlay: ScoringPlay?
    package var leaders: [Leader] = []
    /// The provider's, as of this score.
    package var chances: Prediction?

    package init(regulation: Int) { self.regulation = regulation }

    /// `2:41`, and in a last minute that is timed in tenths, `30.9`.
    package var clock: String? {
        secondsLeft.map { seconds in
            let tenths = Int((seconds * 10).rounded())
            if tenths < 600, tenths % 10 != 0 { return "\(tenths / 10).\(tenths % 10)" }
            return "\(tenths / 600):\((tenths / 10 % 60).twoDigits)"
        }
    }

    package var isInOvertime: Bool { period > regulation }

    /// The sum of each side's periods.
    package var total: Score { Score { periods[$0].reduce(0, +) } }

    /// Figures that only grow as the match goes on, the weightiest first.
    package var progress: [Int] {
        [period, half?.rawValue ?? 0, -Int((secondsLeft ?? 0) * 10), total.home + total.away]
    }

    /// Whether it is in overtime, or no more than this is left of the last period.
    func isInLast(_ seconds: TimeInterval) -> Bool {
        isInOvertime || period == regulation && secondsLeft.map { $0 <= seconds } == true
    }

    /// `OT`, `2OT`; nil for a period of regulation time.
    func overtimeName(ofPeriod period: Int) -> Term? {
        guard period > regulation else { return nil }
        return period == regulation + 1
            ? .overtime : Term(figure: period - regulation).followed(by: .overtime, after: "")
    }

    var swapped: Scorecard {
        var card = self
        card.periods = periods.swapped
        card.tieBreaks = tieBreaks.map { $0?.swapped }
        card.seeds = seeds.swapped
        card.situation?.possession = situation?.possession?.opposite
        card.plays = plays.map(\.swapped)
        card.lastPlay = lastPlay?.swapped
        for index in leaders.indices { card.leaders[index].side = leaders[index].side.opposite }
        card.chances = chances.map { Prediction(home: $0.away, draw: $0.draw, away: $0.home) }
        return card
    }
}

/// How the play stands between two scores. Each sport fills in its own part.
package struct Situation: Equatable, Codable, Sendable {
    /// Who has the ball, or is serving.
    package var possession: Side?
    package var down: Int?
    /// Yards to a first down; nil when the goal line is nearer.
    package var distance: Int?
    /// The ball's place, in the provider's words: `ATL 12`.
    package var spot: String?
    package var outs: Int?
    package var balls: Int?
    package var strikes: Int?
    /// Whether there is a runner on first, second and third.
    package var bases: [Bool]?

    package init() {}
}
