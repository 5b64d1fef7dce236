import Layout
import Sport

/// Every figure as a pair of bars, in two columns when one will not hold them.
struct StatsTab: MatchTab {
    let context: Context
    let match: Match

    func pages(in area: Size) -> Pages {
        let statistics = match.statistics.displayable
        guard !statistics.isEmpty else {
            return Pages(single: message(match.status == .scheduled ? words.hasNotStarted(match) : words.noStats))
        }
        let height = area.height - 32
        let perColumn = height.rows(of: StatisticBar.leastHeight)
        let columns = shape == .portrait || statistics.count <= min(4, perColumn) ? 1 : 2

        return Pages(statistics, perPage: perColumn * columns) { page in
            let rows = page.count.dividedRoundingUp(by: columns)
            let rowHeight = height.shared(among: rows, atMost: kiosk.showsWallFace ? 240 : 150)
            return row(gap: Metrics.gap) {
                for start in stride(from: 0, to: page.count, by: rows) {
                    card(
                        column {
                            for statistic in page.dropFirst(start).prefix(rows) {
                                StatisticBar(
                                    context: context, statistic: statistic, sport: match.sport,
                                    isLarge: rowHeight >= 120
                                ).body
                                    .height(.fixed(rowHeight))
                            }
                        }
                        .padding(x: 36, y: 16).align(y: .start).grow())
                }
            }
        }
    }
}

struct StatisticBar: View {
    static let leastHeight: Double = 82

    let context: Context
    let statistic: Statistic
    let sport: any SportRules
    var isLarge = false

    var body: Node {
        let sides = sport.sides
        return column(gap: 6) {
            row(gap: 12) {
                text(words.figure(of: statistic, for: sides[0]), style: bold(isLarge ? 56 : 40)).width(130)
                text(words.name(statistic, in: sport), style: medium(isLarge ? 36 : 32)).centred().width(.grow)
                text(words.figure(of: statistic, for: sides[1]), style: bold(isLarge ? 56 : 40)).align(x: .end).width(
                    130)
            }
            bar(sides.map { (statistic.numbers[$0], theme.sides[$0]) }, height: isLarge ? 18 : 14)
        }
    }
}
