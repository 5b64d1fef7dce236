import Layout
import Sport

/// A match's score by period, in columns that line up under their headings. Of too many, it keeps the latest.
struct PeriodColumns: View {
    let context: Context
    private let match: Match
    private let scores: Sides<[Int]>
    private let size: Double
    private let columnWidth: Double
    /// Numbered from 1.
    private let periods: [Int]

    init(context: Context, match: Match, size: Double, room: Double) {
        self.context = context
        self.match = match
        self.size = size
        scores = match.periodScores ?? Sides(home: [], away: [])
        let played = max(scores.home.count, scores.away.count)
        // The periods still to come keep their places, unless it is not known that they will be played.
        let planned =
            match.status.isInPlay && played > 0 && !match.sport.countsPeriodsWon ? match.scorecard?.regulation : nil
        let count = max(played, planned ?? 0)
        let hasTieBreak = match.scorecard?.tieBreaks.contains { $0 != nil } == true
        let isNarrow = count > 6 && (scores.home + scores.away).allSatisfy { $0 < 10 }
        columnWidth = max(size * (isNarrow ? 1.05 : 1.55), 40) + (hasTieBreak ? max(size * 0.5, 24) : 0)
        let fitting = max(0, Int(room / columnWidth))
        periods = Array((0..<max(played, min(count, fitting))).map { $0 + 1 }.suffix(fitting))
    }

    /// Whether none has been left out. With no headings, the rest could not be read rightly.
    var hasEveryPeriod: Bool { periods.first == 1 }

    var headings: Node {
        row {
            for period in periods {
                text(words.text(match.sport.heading(ofPeriod: period, in: match)), style: bold(28, theme.muted))
                    .centred()
                    .width(.fixed(columnWidth))
            }
        }
    }

    func figures(of side: Side) -> Node {
        row { for period in periods { figure(of: side, at: period - 1).centred().width(.fixed(columnWidth)) } }
    }

    /// The period under way stands out and, where periods are won, so does each winner's figure.
    private func figure(of side: Side, at index: Int) -> Node {
        guard let own = scores[side].dropFirst(index).first else { return box() }
        let isUnderWay = match.status.isLive && index + 1 == max(scores.home.count, scores.away.count)
        let isWon = match.sport.countsPeriodsWon && own > scores[side.opposite].dropFirst(index).first ?? 0
        return row(gap: 2) {
            text("\(own)", style: isUnderWay ? bold(size, theme.live) : isWon ? bold(size) : medium(size))
            if let tieBreak = match.scorecard?.tieBreaks.dropFirst(index).first ?? nil {
                text("\(tieBreak[side])", style: medium(28), shrinks: false).shiftingContent(x: 0, y: -size / 5)
            }
        }
    }
}
