import Layout
import Sport

/// A few of a match's main figures, as many as fit.
struct StatisticBars: View {
    let context: Context
    let match: Match
    /// Which few, where two runs stand side by side.
    var run = 0
    var most = 3

    var body: Node {
        measuring { area in
            let count = min(most, area.height.rows(of: 72))
            let height = area.height / Double(count)
            return column {
                for statistic in match.statistics.displayable.dropFirst(run * count).prefix(count) {
                    StatisticBar(context: context, statistic: statistic, sport: match.sport, isLarge: height >= 110)
                        .body.height(.fixed(height))
                }
            }
            .align(y: .start)
        }
    }
}
