import Kiosk
import Layout
import Sport

/// The live screen on a day with no matches: the last results, the next fixtures and the top of a table.
struct QuietDay: ScreenView {
    let context: Context

    private static let titleHeight: Double = 56

    func pages(in area: Size) -> Pages {
        let (results, fixtures) = kiosk.resultsAndFixtures(of: kiosk.leagues)
        let lists = [(words.lastResults, results), (words.nextFixtures, fixtures)].filter { !$0.1.isEmpty }
        let league = kiosk.featuredLeague?.id
        let table = kiosk.placedData.table(of: league).map { kiosk.data.table(of: league) ?? $0 }
        let panels = lists.map { list($0, matches: $1) } + [table.map(top(of:))].compactMap { $0 }
        guard !panels.isEmpty else { return Pages(single: noMatchesMessage) }

        let hasScores = kiosk.data.freshness(of: .all(.matches), at: kiosk.now) == .fresh
        return Pages(
            panels, perPage: context.isBroad || shape == .portrait && area.height > 1400 ? 3 : 1
        ) { page in
            column(gap: 4) {
                text(hasScores ? words.noMatches : words.scoresUnavailable, style: bold(40)).height(
                    .fixed(Self.titleHeight))
                stack(shape == .portrait ? .vertical : .horizontal, gap: Metrics.gap) { for panel in page { panel } }
                    .grow()
            }
        }
    }

    private func list(_ title: String, matches: [Match]) -> Node {
        measuring { MatchPanel(context: context, title: title, height: $0.height).body(listing: matches[...]) }
    }

    private func top(of table: LeagueTable) -> Node {
        measuring { area in
            let group = table.groups[0]
            let height = area.height - Standings.overhead
            let rows = Array(group.rows.prefix(height.rows(of: Standings.leastRowHeight + 6)))
            return Standings(context: context, table: table)
                .block(
                    rows, title: words.translated(group.name ?? table.league.name), width: area.width,
                    rowHeight: height.shared(among: rows.count, atMost: 110))
        }
    }
}
