import Kiosk
import Layout
import Sport

/// A cup's rounds side by side, from the one that matters now. A round with too many ties is cut into pages.
struct BracketScreen: ScreenView {
    /// Some neighbouring stages, and which share of each one's ties.
    private struct Page {
        let stages: Range<Int>
        let part: Int
        let parts: Int

        func ties(among count: Int) -> Range<Int> {
            part * count / parts..<((part + 1) * count).dividedRoundingUp(by: parts)
        }
    }

    let context: Context

    private static let gap: Double = 56

    func pages(in area: Size) -> Pages {
        guard let bracket = kiosk.featuredBracket else {
            let scope = kiosk.options.pinnedLeague ?? kiosk.leagues.first ?? ""
            let reason = emptyMessage(for: .only(.fixtures(league: scope)), title: words.noBracket, detail: nil)
            return inset(area) { _ in Pages(single: reason) }
        }
        let final = bracket.stages.last { $0.round == .final }?.ties.first
        let winner = final.flatMap { tie in tie.winner.map { words.winTheCup(words.name(tie.teams[$0])) } }
        return titled(words.translated(bracket.league.name), winner ?? words.roadToTheFinal, in: area) { below in
            let height = below.height - headingHeight
            let fitting = height.rows(of: context.isSpacious ? 180 : 136)
            let capacity = [8, 4, 2].first { $0 <= fitting } ?? 1
            let across = min(bracket.stages.count, below.width >= 1600 ? 3 : below.width >= 900 ? 2 : 1)
            let pages = pages(of: bracket, across: across, capacity: capacity)
            return Pages(count: pages.count) { body(of: pages[$0], in: bracket, height: height, capacity: capacity) }
        }
    }

    /// The rotation keeps to the rounds that matter now. Whoever stays on the screen gets the others after them.
    private func pages(of bracket: Bracket, across: Int, capacity: Int) -> [Page] {
        let count = bracket.stages.count
        // The last three ties alone would leave most of a tall screen empty.
        let latest = shape == .portrait && across == 2 && bracket.currentStage < count - 1 ? count - 3 : count - across
        let current = max(0, min(bracket.currentStage, latest))
        let isStaying = kiosk.isInUse || kiosk.options.pinnedScreen != nil
        let later = stride(from: current + across, to: count, by: across).map { min($0, count - across) }
        let earlier = stride(from: current, to: 0, by: -across).map { max(0, $0 - across) }
        return ([current] + (isStaying ? later + earlier : [])).flatMap { start in
            let stages = start..<start + across
            let most = bracket.stages[stages].map(\.ties.count).max() ?? 1
            let parts = most.dividedRoundingUp(by: capacity)
            return (0..<parts).map { Page(stages: stages, part: $0, parts: parts) }
        }
    }

    private func body(of page: Page, in bracket: Bracket, height: Double, capacity: Int) -> Node {
        let most = bracket.stages[page.stages].map { page.ties(among: $0.ties.count).count }.max() ?? 1
        // The final leaves space under it for the third-place match, and on a tall screen a few ties grow.
        let usual = min(220, height / Double(max(3, capacity)))
        let tieHeight = shape == .portrait ? max(usual, min(400, height / Double(max(4, most + 1)))) : usual
        return row {
            for index in page.stages {
                let stage = bracket.stages[index]
                let earlier = index > 0 ? bracket.stages[index - 1].ties : []
                if index > page.stages.lowerBound {
                    connectors(to: stage.ties, from: earlier.count, on: page, height: height)
                }
                column {
                    heading(words.name(stage.round))
                    layers {
                        column {
                            for tie in stage.ties[page.ties(among: stage.ties.count)] {
                                column { TieCard(context: context, tie: tie, earlier: earlier, height: tieHeight).body }
                                    .grow()
                            }
                        }
                        if stage.round == .final, let tie = bracket.thirdPlace?.ties.first {
                            column { TieCard(context: context, tie: tie, earlier: [], height: tieHeight).body }
                                .align(y: .end)
                        }
                    }
                    .grow()
                }
                .grow()
            }
        }
    }

    /// A line to each tie from those that are known to feed it.
    private func connectors(to ties: [Tie], from earlierCount: Int, on page: Page, height: Double) -> Node {
        func level(of index: Int, in shown: Range<Int>) -> Double {
            (Double(index - shown.lowerBound) + 0.5) / Double(shown.count) - TieCard.noteHeight / 2 / height
        }
        let shown = page.ties(among: ties.count)
        let earlier = page.ties(among: earlierCount)
        let paths = shown.flatMap { index in
            Side.allCases.compactMap { side -> [(Double, Double)]? in
                guard let source = ties[index].sources[side], source.isCertain, earlier.contains(source.index) else {
                    return nil
                }
                let start = level(of: source.index, in: earlier)
                let end = level(of: index, in: shown)
                return [(0.15, start), (0.5, start), (0.5, end), (0.85, end)]
            }
        }
        return column {
            figure(Icon.strokes(paths, thickness: 0.06), theme.muted.opacity(0.6), size: Self.gap)
                .height(.fixed(height))
        }
        .align(y: .end).height(.grow)
    }
}
