import Football
import Kiosk
import Layout

/// What fills a match's screen below its tabs.
protocol MatchTab: ScreenView {
    init(context: Context, match: Match)
}

/// One match: the score, the tabs, and whichever tab is open.
struct MatchScreen<Tab: MatchTab>: ScreenView {
    let context: Context

    private var heroHeight: Double { [.wide: 180, .compact: 88][shape] ?? 260 }

    func pages(in room: Size) -> Pages {
        guard let match = kiosk.featuredMatch else { return Pages(single: noMatchesMessage) }
        let below = Size(width: room.width, height: room.height - heroHeight - Metrics.target - 2 * Metrics.gap)
        return Tab(context: context, match: match).pages(in: below).map { page in
            column(gap: Metrics.gap) {
                hero(match).height(.fixed(heroHeight))
                tabs
                page.grow()
            }
        }
    }

    private func hero(_ match: Match) -> Node {
        let canStep = kiosk.rows.matches.count > 1
        return card(
            row(gap: shape == .wide ? 28 : 10) {
                if canStep { button(Icon.chevron(.left), fill: theme.card).does(.stepMatch(by: -1)) }
                team(match.teams.home, isHome: true)
                column {
                    let size: Double = [.wide: 120, .compact: 48][shape] ?? (context.canvas.width < 900 ? 64 : 96)
                    text(match.score.map(words.score) ?? kickoffTime(of: match), style: bold(size)).centred().height(
                        .fixed(size * 1.04))
                    standing(of: match)
                }
                team(match.teams.away, isHome: false)
                if canStep { button(Icon.chevron(.right), fill: theme.card).does(.stepMatch(by: 1)) }
            }
            .padding(x: 8))
    }

    private func team(_ team: Team, isHome: Bool) -> Node {
        guard shape != .portrait else {
            return column(gap: 10) {
                badge(team, size: 110)
                text(team.name, or: team.shortName, style: bold(40), lines: 2).centred().height(96)
            }
            .centred().width(.grow)
        }
        return row(gap: shape == .wide ? 28 : 14, reversed: isHome) {
            badge(team, size: shape == .wide ? 110 : 68)
            name(of: team, size: shape == .wide ? 64 : 44)
        }
        .align(x: isHome ? .end : .start).width(.grow)
    }

    /// `67' · HT 1 – 1`
    private func standing(of match: Match) -> Node {
        let size: Double = shape == .wide ? 32 : 26
        let halfTime = match.status == .halfTime ? nil : match.halfTimeScore.map(words.halfTime)
        return row(gap: 8) {
            text(
                match.status == .scheduled ? date(of: match) : words.status(match.status),
                style: bold(size, colour(of: match.status)))
            if let detail = match.shootout.map(words.shootout) ?? halfTime { text("· \(detail)", style: medium(size)) }
        }
        .centred()
    }

    private var tabs: Node {
        row(gap: Metrics.gap) {
            for (tab, title) in zip(
                Screen.matchTabs, [words.summary, words.goals, words.cards, words.lineups, words.stats])
            {
                button(title, isLit: tab == kiosk.place.screen).does(.showTab(tab))
            }
        }
    }
}
