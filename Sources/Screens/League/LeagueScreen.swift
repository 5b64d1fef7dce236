import Kiosk
import Layout
import Sport

/// What fills a league's screen below its tabs.
protocol LeagueTab: ScreenView {
    init(context: Context, league: League)
}

/// One league: its name, its tabs, and whichever tab is open.
struct LeagueScreen<Tab: LeagueTab>: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        guard let league = kiosk.featuredLeague else {
            return Pages(single: emptyMessage(for: .all(.leagues), title: words.noLeagues, detail: nil))
        }
        let headHeight = shape == .portrait ? 2 * Metrics.target + Metrics.gap : Metrics.target
        let below = Size(width: area.width, height: area.height - headHeight - Metrics.gap)
        return Tab(context: context, league: league).pages(in: below).map { page in
            column(gap: Metrics.gap) {
                stack(shape == .portrait ? .vertical : .horizontal, gap: Metrics.gap) {
                    title(of: league).grow()
                    row(gap: Metrics.gap) {
                        for (tab, title) in zip(Screen.leagueTabs, [words.table, words.fixtures, words.results]) {
                            button(title, isLit: tab == kiosk.place.screen).does(.showTab(tab))
                        }
                    }
                    .grow()
                }
                .height(.fixed(headHeight))
                page.grow()
            }
        }
    }

    private func title(of league: League) -> Node {
        let canStep = kiosk.leagues.contains { $0 != league.id }
        return card(
            row {
                if canStep { button(Icon.chevron(.left), fill: theme.card).does(.stepLeague(by: -1)) }
                text(words.translated(league.name), style: bold(44)).centred().padding(x: 12).width(.grow)
                if canStep { button(Icon.chevron(.right), fill: theme.card).does(.stepLeague(by: 1)) }
            })
    }
}
