import Betting
import Kiosk
import Layout
import Sport

/// The prices on each match's result, over the notice that goes with them.
struct WallOdds: ScreenView {
    let context: Context

    private static let noticeHeight: Double = 44

    func pages(in area: Size) -> Pages {
        let market: Market = kiosk.choices.markets.contains(.winner) ? .winner : .result
        return titled(words.odds, words.name(market), in: area) { below in
            let isStacked = below.width < 1100
            let height = below.height - Self.noticeHeight
            let capacity = height.rows(of: isStacked ? 200 : context.isSpacious ? 124 : 100, gap: wallGap)
            return Pages(kiosk.lists.priced, perPage: capacity) { page in
                let rowHeight = height.shared(among: page.count, gap: wallGap, atMost: isStacked ? 380 : 300)
                return column {
                    column(gap: wallGap) {
                        if page.isEmpty { OddsScreen(context: context).empty }
                        for match in page { line(for: match, isStacked: isStacked).height(.fixed(rowHeight)) }
                    }
                    .align(y: .start).grow()
                    text(words.calculatorOnly, or: words.noBetPlaced, style: medium(28))
                        .height(.fixed(Self.noticeHeight))
                }
            }
        }
    }

    private func line(for match: Match, isStacked: Bool) -> Node {
        let odds = kiosk.odds(on: match)
        let quote = odds.quotes(in: .result).first
        let kits = kits(of: match)
        let state = timeOrStatus(of: match)
        let facts = [state, words.tightScore(of: match), quote.map { source(of: $0, isStale: odds.isStale) }]
        func team(_ side: Side) -> Node {
            layers {
                wash(kits[side], from: edge(of: side, in: match), reach: 80)
                wallName(of: match.teams[side], size: context.isSpacious ? 48 : 36).centred().padding(x: 12)
            }
            .grow()
        }
        return stack(isStacked ? .vertical : .horizontal, gap: 2) {
            column {
                row { for side in match.sport.sides { team(side) } }.grow()
                text(
                    facts.compactMap { $0 }.joined(separator: " · "),
                    style: bold(28, odds.isStale ? theme.pick : theme.muted)
                )
                .centred().height(38).fill(theme.card)
            }
            .grow()
            row(gap: 2) {
                if let quote {
                    for selection in selections(of: quote, on: match) {
                        price(of: selection, in: quote, on: match, isStale: odds.isStale)
                    }
                } else {
                    text(whyUnpriced(match), style: medium(28), lines: 2).centred().grow().fill(theme.card)
                }
            }
            .grow().length(.percent(isStacked ? 48 : 36), along: isStacked ? .vertical : .horizontal)
        }
        .moving(.slide(key: match.id.rawValue))
    }

    private func price(of selection: Selection, in quote: Quote, on match: Match, isStale: Bool) -> Node {
        let size: Double = context.isSpacious ? 64 : 48
        return column {
            row(gap: 6) {
                text(quote.price(of: selection).map(words.price) ?? "–", style: bold(size, isStale ? theme.muted : nil))
                if !isStale, let move = kiosk.data.move(of: selection, in: quote, at: kiosk.now) {
                    arrow(move, size: 24)
                }
            }
            .centred().height(.fixed(size * 1.05))
            text(
                words.label(selection, on: match)
                    + (quote.chances[selection.pick].map { " · " + words.percent(whole: $0) } ?? ""),
                style: bold(28, theme.muted)
            )
            .centred()
        }
        .padding(x: 4).grow().fill(theme.raised)
    }
}
