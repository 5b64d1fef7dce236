import Kiosk
import Layout
import Sport

/// What fills a match's screen below its tabs.
protocol MatchTab: ScreenView {
    init(context: Context, match: Match)
}

/// A tab that football has one of, and the sports with a scorecard another.
struct EitherTab<ForGoals: MatchTab, ForScorecard: MatchTab>: MatchTab {
    let context: Context
    let match: Match

    func pages(in area: Size) -> Pages {
        match.sport.hasScorecard
            ? ForScorecard(context: context, match: match).pages(in: area)
            : ForGoals(context: context, match: match).pages(in: area)
    }
}

/// One match: the score, the tabs, and whichever tab is open.
struct MatchScreen<Tab: MatchTab>: ScreenView {
    let context: Context

    private static var tieHeight: Double { 34 }

    private func scoreHeaderHeight(of match: Match) -> Double {
        if match.sport.hasScorecard { return context.isSpacious ? 264 : 196 }
        return switch shape {
        case .wide: 180
        case .compact: 88
        case .portrait: context.isSpacious ? 260 : 206
        }
    }

    func pages(in area: Size) -> Pages {
        guard let match = kiosk.featuredMatch else { return Pages(single: noMatchesMessage) }
        let hasTie = (kiosk.placedData.match(match.id, at: kiosk.now) ?? match).leg != nil
        let headerHeight = scoreHeaderHeight(of: match)
        let above = headerHeight + Metrics.target + 2 * Metrics.gap + (hasTie ? Self.tieHeight + Metrics.gap : 0)
        let below = Size(width: area.width, height: area.height - above)
        // The score panel is in the teams' colours, so what is under it must be too.
        let dressed = match.sport.hasScorecard ? context(dressedFor: match) : context
        return Tab(context: dressed, match: match).pages(in: below).map { page in
            column(gap: Metrics.gap) {
                scoreHeader(match).height(.fixed(headerHeight))
                if hasTie { tieLine(of: match).height(.fixed(Self.tieHeight)) }
                tabs(of: match)
                page.grow()
            }
        }
    }

    private func scoreHeader(_ match: Match) -> Node {
        let canStep = kiosk.lists.matches.count > 1
        return card(
            row(gap: context.isBroad ? 28 : 10) {
                if canStep { button(Icon.chevron(.left), fill: theme.card).does(.stepMatch(by: -1)) }
                teamsAndScore(of: match).grow()
                if canStep { button(Icon.chevron(.right), fill: theme.card).does(.stepMatch(by: 1)) }
            }
            .padding(x: 8))
    }

    private func teamsAndScore(of match: Match) -> Node {
        guard match.sport.hasScorecard else { return shape == .portrait ? stacked(match) : sideBySide(match) }
        return measuring { ScorePanel(context: context, match: match, size: $0) { link(to: $0, in: match) }.body }
            .padding(y: 4)
    }

    private func sideBySide(_ match: Match) -> Node {
        let isLarge = context.isBroad
        let scoreSize: Double = shape == .compact ? 48 : isLarge ? 120 : 96
        func team(_ side: Side) -> Node {
            row(gap: isLarge ? 28 : 14, reversed: side == .home) {
                badge(match.teams[side], size: isLarge ? 110 : 68)
                name(of: match.teams[side], size: isLarge ? 64 : shape == .wide ? 44 : 40)
            }
            .align(x: side == .home ? .end : .start).grow().rounded(Metrics.buttonRadius).withPayload(
                link(to: side, in: match))
        }
        return row(gap: isLarge ? 28 : 14) {
            team(.home)
            column {
                text(match.score.map(words.score) ?? kickoffTime(of: match), style: bold(scoreSize)).centred().height(
                    .fixed(scoreSize * 1.04))
                clockLine(of: match)
            }
            team(.away)
        }
    }

    private func stacked(_ match: Match) -> Node {
        column {
            for side in Side.allCases {
                row(gap: 16) {
                    badge(match.teams[side], size: context.isSpacious ? 88 : 68)
                    name(of: match.teams[side], size: context.isSpacious ? 56 : 40).width(.grow)
                    if let score = match.score { text("\(score[side])", style: bold(context.isSpacious ? 80 : 56)) }
                }
                .grow().rounded(Metrics.buttonRadius).withPayload(link(to: side, in: match))
            }
            clockLine(of: match).height(40)
        }
        .padding(y: 8)
    }

    /// Two teams that are still to be drawn can have one placeholder name, which links nowhere.
    private func link(to side: Side, in match: Match) -> TargetActions? {
        let names = Sides { kiosk.uniqueName(of: match.teams[$0]) }
        return names.home == names.away ? nil : TargetActions(.openTeam(name: names[side]))
    }

    /// `67' · HT 1 – 1`
    private func clockLine(of match: Match) -> Node {
        let size: Double = shape == .wide ? 32 : 26
        let halfTime = match.status == .halfTime ? nil : match.halfTimeScore.map(words.halfTime)
        let details = [match.shootout.map(words.shootout), match.aggregate.map(words.shortAggregate), halfTime]
        let start = shape == .portrait ? kickoff(of: match) : date(of: match)
        return row(gap: 8) {
            text(
                match.status == .scheduled ? start : words.status(of: match),
                style: bold(size, colour(of: match.status)))
            if let detail = details.compactMap({ $0 }).first { text("· \(detail)", style: medium(size)) }
        }
        .centred()
    }

    /// `Quarter-final · Second leg · 3 – 2 on aggregate · Oakhollow go through`
    private func tieLine(of match: Match) -> Node {
        let parts = [words.round(of: match), words.tie(of: match)].compactMap { $0 }
        return text(parts.joined(separator: " · "), or: parts.last ?? "", style: bold(28, theme.pick)).centred()
    }

    private func tabs(of match: Match) -> Node {
        let isNarrow = context.canvas.width < 900
        let tabs: [(Screen, String)] =
            match.sport.hasScorecard
            ? [(.match, words.summary)] + match.sport.sections.map(tab(for:))
            : Array(zip(Screen.matchTabs, [words.summary, words.goals, words.cards, words.lineups, words.stats]))
        return row(gap: isNarrow ? 4 : Metrics.gap) {
            for (tab, title) in tabs {
                button(title, isLit: tab == kiosk.place.screen, size: isNarrow ? 26 : 36).padding(x: 2).does(
                    .showTab(tab))
            }
        }
    }

    private func tab(for section: MatchSection) -> (Screen, String) {
        switch section {
        case .scoring: (.goals, words.scoring)
        case .leaders: (.lineups, words.leaders)
        case .cards: (.cards, words.cards)
        case .statistics: (.stats, words.stats)
        }
    }
}
