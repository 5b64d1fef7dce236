import Football
import Layout

/// Matches in pages, with a heading wherever the league or the date changes and again at the top of each page.
struct MatchList: View {
    let context: Context
    let matches: [Match]
    let heading: (Match) -> String

    private static let headingHeight: Double = 34

    private var leastRowHeight: Double { shape == .portrait ? 184 : shape == .compact ? 96 : 108 }

    func pages(in room: Size) -> Pages {
        let pages = split(height: room.height)
        let shortest = pages.map { rowHeight(on: $0, in: room.height) }.min() ?? 0
        return Pages(count: pages.count) { index in
            // Rows grow to fill a page, but not so far that the pages stop looking alike.
            let height = min(rowHeight(on: pages[index], in: room.height), shortest * 1.25)
            return column(gap: Metrics.gap) {
                for entry in pages[index] {
                    if let title = entry.heading { caption(title).height(.fixed(Self.headingHeight)) }
                    MatchRow(context: context, match: entry.match, height: height).body
                }
            }
            .align(y: .start)
        }
    }

    private typealias Page = [(match: Match, heading: String?)]

    private func rowHeight(on page: Page, in height: Double) -> Double {
        let headings = Double(page.count { $0.heading != nil }) * (Self.headingHeight + Metrics.gap)
        return (height - headings).shared(
            among: page.count, gap: Metrics.gap, atMost: shape == .portrait ? 420 : height)
    }

    /// The fewest pages, with the matches spread as evenly as that allows.
    private func split(height: Double) -> [Page] {
        let titles = matches.map(heading)
        func fill(atMost limit: Int) -> [Page] {
            var pages: [Page] = []
            for (index, match) in matches.enumerated() {
                let entry = (match, index > 0 && titles[index - 1] == titles[index] ? nil : titles[index])
                if let last = pages.last, last.count < limit,
                    rowHeight(on: last + [entry], in: height) >= leastRowHeight
                {
                    pages[pages.count - 1].append(entry)
                } else {
                    pages.append([(match, titles[index])])
                }
            }
            return pages
        }
        let tight = fill(atMost: .max)
        let even = fill(atMost: matches.count.dividedRoundingUp(by: max(1, tight.count)))
        return even.count == tight.count ? even : tight
    }
}
