import Layout
import Sport

/// A provider's chances of each outcome, as figures over a bar.
struct ForecastBar: View {
    static let height: Double = 128

    let context: Context
    let match: Match
    let prediction: Prediction
    var isLarge = false

    private typealias Outcome = (name: Node, percent: Int, colour: Colour, align: Alignment)

    var body: Node {
        let outcomes = outcomes
        return column(gap: isLarge ? 24 : 6) {
            caption(match.sport.hasScorecard ? words.winChances : words.prediction).centred()
            row(gap: 16) { for outcome in outcomes { figure(of: outcome) } }
            bar(outcomes.map { (Double($0.percent), $0.colour) }, height: isLarge ? 24 : 14)
        }
    }

    private var outcomes: [Outcome] {
        let style = medium(isLarge ? 36 : 28)
        var outcomes = zip(match.sport.sides, [Alignment.start, .end]).map { side, align -> Outcome in
            (label(for: match.teams[side], style: style), prediction.percent(for: side), theme.sides[side], align)
        }
        if match.sport.hasDraws {
            outcomes.insert((text(words.draw, style: style), prediction.draw, theme.muted, .centre), at: 1)
        }
        return outcomes
    }

    /// A team's own colour may not read as text.
    private func figure(of outcome: Outcome) -> Node {
        let hasScorecard = match.sport.hasScorecard
        let percent = hasScorecard ? words.chance(percent: outcome.percent) : words.percent(whole: outcome.percent)
        return stack(isLarge ? .vertical : .horizontal, gap: isLarge ? 0 : 10) {
            text(percent, style: bold(isLarge ? 80 : 36, hasScorecard ? nil : outcome.colour)).align(x: outcome.align)
            outcome.name.align(x: outcome.align)
        }
        .align(x: outcome.align).width(outcome.align == .centre ? .fit : .grow)
    }
}
