import Layout
import Sport

/// Matches in pages, with a heading wherever the league or the date changes and again at the top of each page.
struct MatchList: View {
    let context: Context
    let matches: [Match]
    let heading: (Match) -> String
    /// Whether two matches are sure to have the same heading, which on a long list saves writing most of them.
    var shareHeading: (Match, Match) -> Bool = { _, _ in false }

    private static let headingHeight: Double = 34

    private var leastRowHeight: Double { shape == .portrait ? 184 : shape == .compact ? 96 : 108 }

    func pages(in area: Size) -> Pages {
        var titles: [String] = []
        for (index, match) in matches.enumerated() {
            titles.append(index > 0 && shareHeading(matches[index - 1], match) ? titles[index - 1] : heading(match))
        }
        let pages = split(titles, height: area.height)
        let shortest = pages.map { rowHeight(on: $0, in: area.height) }.min() ?? 0
        return Pages(count: pages.count) { number in
            // Rows grow to fill a page, but not so far that the pages stop looking alike.
            let rows = pages[number].rows
            let height = min(rowHeight(on: pages[number], in: area.height), shortest * 1.25)
            return column(gap: Metrics.gap) {
                for index in rows {
                    if index == rows.first || titles[index] != titles[index - 1] {
                        caption(titles[index]).height(.fixed(Self.headingHeight))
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
    }

    private func rowHeight(on page: Page, in height: Double) -> Double {
        (height - Double(page.headings) * (Self.headingHeight + Metrics.gap)).shared(
            among: page.rows.count, gap: Metrics.gap, atMost: shape == .portrait ? 420 : height)
    }

    /// The fewest pages, with the matches spread as evenly as that allows.
    private func split(_ titles: [String], height: Double) -> [Page] {
        let startsSection = titles.indices.map { $0 == 0 || titles[$0] != titles[$0 - 1] }
        let least = leastRowHeight
        func fill(atMost limit: Int) -> [Page] {
            var pages: [Page] = []
            for index in titles.indices {
                let longer = pages.last.map {
                    Page(rows: $0.rows.lowerBound..<index + 1, headings: $0.headings + (startsSection[index] ? 1 : 0))
                }
                if let longer, longer.rows.count <= limit, rowHeight(on: longer, in: height) >= least {
                    pages[pages.count - 1] = longer
                } else {
                    pages.append(Page(rows: index..<index + 1, headings: 1))
                }
            }
            return pages
        }
        let tight = fill(atMost: .max)
        let even = fill(atMost: matches.count.dividedRoundingUp(by: max(1, tight.count)))
        return even.count == tight.count ? even : tight
    }
}
