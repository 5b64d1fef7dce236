import Core
import Layout
import Sport

/// Matches as `ScoreRow`s that fill an area, in one column or two, with a heading wherever it changes.
struct ScoreGrid: View {
    let context: Context
    let area: Size
    /// The most headings that a page can need, where that is known.
    var headingCount: Int?
    let heading: (Match) -> String

    private static let columnGap: Double = 32
    /// A full day's matches, which are worth lower rows to keep on one page.
    private static let fullPage: Int = 12

    var capacity: Int { perColumn * columnCount }
    private var columnCount: Int { area.width >= 1600 ? 2 : 1 }

    /// So many fit even when each has a heading of its own, or else with all the headings that there are.
    private var perColumn: Int {
        let row = (context.isSpacious ? 80 : 56) + wallGap
        let withAllHeadings = headingCount.map { (area.height - Double($0) * headingHeight).rows(of: row) } ?? 0
        return max(area.height.rows(of: row + headingHeight), min(withAllHeadings, Self.fullPage / columnCount))
    }

    func body(_ matches: [Match]) -> Node {
        let columns = columns(of: matches)
        let width = area.width.shared(among: columns.count, gap: Self.columnGap, atMost: area.width)
        let height = columns.map(rowHeight(in:)).min() ?? 0
        let size = Size(width: width, height: min(height, columns.count > 1 ? 190 : shape == .portrait ? 720 : height))
        return row(gap: Self.columnGap) {
            for matches in columns {
                column {
                    for (match, startsSection) in zip(matches, matches.startsOfRuns(by: heading)) {
                        if startsSection { heading(heading(match)) }
                        ScoreRow(context: context, match: kiosk.latest(match), size: size).body
                        box().height(.fixed(wallGap))
                    }
                }
                .align(y: .start).grow()
            }
        }
    }

    /// It parts them between two sections where that leaves the columns about even.
    private func columns(of matches: [Match]) -> [[Match]] {
        guard capacity > perColumn, matches.count > min(4, perColumn) else { return [matches] }
        let half = matches.count.dividedRoundingUp(by: 2)
        let startsSection = matches.startsOfRuns(by: heading)
        let cut = [half, matches.count - half, half + 1, matches.count - half - 1].first {
            max($0, matches.count - $0) <= perColumn && matches.indices.dropFirst().contains($0)
                && startsSection[$0]
        }
        return [Array(matches.prefix(cut ?? half)), Array(matches.dropFirst(cut ?? half))]
    }

    private func rowHeight(in matches: [Match]) -> Double {
        let headings = matches.startsOfRuns(by: heading).count { $0 }
        let forRows = area.height - Double(headings) * headingHeight
        return (forRows / Double(max(1, matches.count)) - wallGap).rounded(.down)
    }
}
