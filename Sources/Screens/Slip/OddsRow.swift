import Betting
import Kiosk
import Layout
import Sport

/// A match and its prices in the chosen market. Its name leads to every bookmaker's.
struct OddsRow: View {
    let context: Context
    let match: Match
    let size: Size

    static func pages(of matches: [Match], in area: Size, context: Context) -> Pages {
        let least = context.shape == .portrait && area.width < 900 ? 210.0 : context.shape == .compact ? 124 : 136
        let capacity = area.height.rows(of: least, gap: Metrics.gap)
        // The rows of a part-filled page keep the height of a full one's, so a price is in the same place on each.
        let perPage = matches.count.dividedRoundingUp(by: matches.count.dividedRoundingUp(by: capacity))
        let height = area.height.shared(among: perPage, gap: Metrics.gap, atMost: 440)
        return Pages(matches, perPage: capacity) { page in
            column(gap: Metrics.gap) {
                for match in page {
                    OddsRow(context: context, match: match, size: Size(width: area.width, height: height)).body
                }
            }
            .align(y: .start)
        }
    }

    private var isStacked: Bool { shape == .portrait && size.width < 900 }
    private var isBroad: Bool { size.width > 1400 }
    private var isLarge: Bool { isBroad && size.height >= 200 }
    private var body: Node {
        let odds = kiosk.odds(on: match)
        let quote = odds.quotes(in: kiosk.slipEditor.market, near: kiosk.slipEditor.line).first
        let buttons =
            quote.map { prices(of: $0, on: match, isStale: odds.isStale, isLarge: isLarge) }
            ?? text(whyUnpriced(match), style: medium(28), lines: 2).centred()
        let height: Double = isStacked ? 92 : isLarge ? 160 : size.height >= 170 ? 136 : 104
        return card(
            stack(isStacked ? .vertical : .horizontal, gap: isStacked ? 6 : 20) {
                row(gap: 16) {
                    standing.width(112)
                    fixture(quote, isStale: odds.isStale).width(.grow)
                    figure(Icon.chevron(.right), theme.muted, size: 26)
                }
                .width(.grow).height(.fixed(height)).rounded(Metrics.buttonRadius).does(.compare(match.id))
                buttons.width(isStacked ? .grow : isBroad ? 600 : 456).height(.fixed(height))
            }
            .padding(x: 24).height(.fixed(size.height)))
    }

    private var standing: Node {
        column {
            text(
                timeOrStatus(of: match),
                style: bold(40, colour(of: match.status)))
            if let score = words.score(of: match) { text(score, style: bold(32)) }
        }
    }

    private func fixture(_ quote: Quote?, isStale: Bool) -> Node {
        let teams = match.sport.inOrder(match.teams)
        return column(gap: isBroad ? 10 : 0) {
            if isBroad {
                row(gap: 16) {
                    name(of: teams.first, size: isLarge ? 64 : 44)
                    text(match.sport.putsVisitorsFirst ? "@" : "–", style: bold(44, theme.muted))
                    name(of: teams.second, size: isLarge ? 64 : 44)
                }
                if let quote, quote.market != .doubleChance, case let chances = quote.chances, !chances.isEmpty {
                    let colours =
                        quote.market == .result ? [theme.blue, theme.muted, theme.red] : [theme.blue, theme.red]
                    bar(
                        Array(zip(selections(of: quote, on: match).map { Double(chances[$0.pick] ?? 0) }, colours)),
                        height: isLarge ? 14 : 8)
                }
            } else {
                for side in match.sport.sides {
                    name(
                        of: match.teams[side], size: size.height >= 170 && !isStacked ? 44 : shape == .compact ? 32 : 36
                    )
                }
            }
            if !isStacked {
                let facts = [quote.map { source(of: $0, isStale: isStale) }, words.translated(match.league.name)]
                text(facts.compactMap { $0 }.joined(separator: " · "), style: regular(26))
            }
        }
    }
}
