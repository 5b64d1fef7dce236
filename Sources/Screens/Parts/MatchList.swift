import Core
import Layout
import Sport

/// Matches in pages, with a heading wherever the league or the date changes and again at the top of each page.
struct MatchList: View {
    let context: Context
    let matches: [Match]
    /// For each match, whether it has another heading than the one before it.
    let startsSection: [Bool]
    let heading: (Match) -> String

    private static let headingHeight: Double = 34

    private var leastRowHeight: Double { shape == .portrait ? 184 : shape == .compact ? 96 : 108 }

    func pages(in area: Size) -> Pages {
        let pages = split(height: area.height)
        let tallest = shape == .portrait ? 420 : area.height
        let shortest = pages.map { $0.rowHeight(in: area.height, atMost: tallest) }.min() ?? 0
        return Pages(count: pages.count) { number in
            // Rows grow to fill a page, but not so far that the pages stop looking alike.
            let rows = pages[number].rows
            let height = pages[number].rowHeight(in: area.height, atMost: min(tallest, shortest * 1.25))
            return column(gap: Metrics.gap) {
                for index in rows {
                    if index == rows.first || startsSection[index] {
                        caption(heading(matches[index])).height(.fixed(Self.headingHeight))
                    }
                    MatchRow(context: context, match: kiosk.latest(matches[index]), height: height).body
                }
            }
            .align(y: .start)
        }
    }

    private struct Page {
        let rows: Range<Int>
        let headings: Int

        func rowHeight(in height: Double, atMost limit: Double) -> Double {
            (height - Double(headings) * (headingHeight + Metrics.gap)).shared(
                among: rows.count, gap: Metrics.gap, atMost: limit)
        }
    }

    /// The fewest pages, with the matches spread as evenly as that allows.
    private func split(height: Double) -> [Page] {
        let least = leastRowHeight
        func fill(atMost limit: Int) -> [Page] {
            var pages: [Page] = []
            var page = Page(rows: 0..<1, headings: 1)
            for index in matches.indices.dropFirst() {
                let longer = Page(
                    rows: page.rows.lowerBound..<index + 1, headings: page.headings + (startsSection[index] ? 1 : 0))
                if longer.rows.count <= limit, longer.rowHeight(in: height, atMost: height) >= least {
                    page = longer
                } else {
                    pages.append(page)
                    page = Page(rows: index..<index + 1, headings: 1)
                }
            }
            return matches.isEmpty ? [] : pages + [page]
        }
        let tight = fill(atMost: .max)
        let even = fill(atMost: matches.count.dividedRoundingUp(by: max(1, tight.count)))
        return even.count == tight.count ? even : tight
    }
}

extension MatchList {
    /// Finds the sections by writing every match's heading, which suits a list that is never long.
    init(context: Context, matches: [Match], heading: @escaping (Match) -> String) {
        self.init(
            context: context, matches: matches, startsSection: matches.startsOfRuns(by: heading), heading: heading)
    }
}
