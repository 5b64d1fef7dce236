import Layout
import Sport

/// One match with a scorecard: its score by period, over the chances, the scoring plays, the leaders and the figures.
struct WallScorecard: View {
    let context: Context
    let match: Match

    func body(in area: Size) -> Node {
        let isPortrait = shape == .portrait
        let panels = panels
        let chances = kiosk.data.prediction(for: match).flatMap { context.isSpacious || panels.isEmpty ? $0 : nil }
        let rest = area.height - (chances == nil ? 0 : ForecastBar.height)
        let height =
            panels.isEmpty
            ? min(rest, 640) : isPortrait ? min(rest * 0.36, 440) : max(rest * 0.52, ScorePanel.leastHeight)
        let across = isPortrait ? (context.isSpacious ? 3 : 2) : context.isBroad ? 3 : 2
        // With no line of their own, the chances take the last panel's place.
        let inPanel = chances == nil ? kiosk.data.prediction(for: match).map(forecast) : nil
        return column {
            ScorePanel(context: context, match: match, size: Size(width: area.width, height: height.rounded())).body
            if let chances { forecast(chances).align(y: .start).height(.fixed(ForecastBar.height)) }
            if !panels.isEmpty {
                stack(isPortrait ? .vertical : .horizontal, gap: isPortrait ? 16 : 48) {
                    for panel in panels.prefix(across - (inPanel == nil ? 0 : 1)) { panel.grow() }
                    if let inPanel { inPanel.grow() }
                }
                .grow()
            }
        }
        .grow()
    }

    private var panels: [Node] {
        let statistics =
            match.statistics.displayable.isEmpty ? nil : StatisticBars(context: context, match: match, most: 4).body
        return [
            ScoringTab(context: context, match: match).list.panel,
            LeadersTab(context: context, match: match).list.panel,
            statistics,
        ].compactMap { $0 }
    }

    private func forecast(_ chances: Prediction) -> Node {
        ForecastBar(context: context, match: match, prediction: chances).body
    }
}
