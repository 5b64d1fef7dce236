import Betting
import Kiosk
import Layout
import Sport

/// One match: its teams and score, over the chances and the main figures.
struct WallMatch: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        guard let match = kiosk.featuredMatch else { return inset(area) { _ in Pages(single: noMatchesMessage) } }
        guard match.status != .scheduled else {
            return Pages(single: PreviewScreen(context: context).body(of: match, in: area))
        }
        let dressed = context(dressedFor: match)
        if match.sport.hasScorecard {
            return Pages(
                single: WallScorecard(context: dressed, match: match).body(in: inside(area)).padding(
                    x: wallMargin, y: wallMargin / 2))
        }
        let chart = chances(of: match).map { ChancesChart(context: dressed, match: match, chances: $0).body }
        let statistics = match.statistics.displayable
        let isPortrait = shape == .portrait
        let share = chart == nil && statistics.isEmpty ? 1 : isPortrait ? 0.54 : 0.58
        let top = Size(width: area.width, height: (area.height * share).rounded())
        // With no chart, a second run of figures takes its place.
        let runs = statistics.isEmpty ? 0 : chart == nil && statistics.count > 3 ? 2 : 1
        return Pages(
            single: column {
                MatchBanner(context: context, match: match, size: top).body
                stack(isPortrait ? .vertical : .horizontal, gap: isPortrait ? 16 : wallMargin) {
                    if let chart { chart.grow().width(isPortrait || runs == 0 ? .grow : .percent(58)) }
                    for run in 0..<runs { StatisticBars(context: dressed, match: match, run: run).body }
                }
                .padding(x: wallMargin, y: context.isSpacious ? 24 : 10).grow()
            })
    }
}

/// One of a match's other screens, under its score.
struct WallMatchTab<Tab: MatchTab>: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        underScore(in: area) { match, below in Tab(context: context(dressedFor: match), match: match).pages(in: below) }
    }
}

extension View {
    /// Nil with no prices from before kick-off, and wherever betting is off.
    func chances(of match: Match) -> MatchChances? {
        guard kiosk.options.allows(.odds) else { return nil }
        return kiosk.data.closingOdds(of: match).flatMap { MatchChances(match, odds: $0) }
    }

    /// Pages about the featured match, each under its score.
    func underScore(in area: Size, content: (Match, Size) -> Pages) -> Pages {
        inset(area) { inside in
            guard let match = kiosk.featuredMatch else { return Pages(single: noMatchesMessage) }
            let height: Double = shape == .portrait ? (context.isSpacious ? 260 : 200) : context.isBroad ? 150 : 84
            let below = Size(width: inside.width, height: inside.height - height - Metrics.gap)
            return content(match, below).map { page in
                column(gap: Metrics.gap) {
                    ScoreRow(context: context, match: match, size: Size(width: inside.width, height: height)).body
                        .does(.openMatch(match.id))
                    page.grow()
                }
            }
        }
    }
}
