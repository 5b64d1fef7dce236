import Betting
import Football
import Kiosk
import Layout

/// A match and its three prices.
struct OddsRow: View {
    let context: Context
    let match: Match
    let size: Size

    static func pages(of matches: [Match], in room: Size, context: Context) -> Pages {
        let least = context.shape == .portrait && room.width < 900 ? 210.0 : context.shape == .compact ? 124 : 136
        let capacity = room.height.rows(of: least, gap: Metrics.gap)
        // The rows of a part-filled page keep the height of a full one's, so a price is in the same place on each.
        let perPage = matches.count.dividedRoundingUp(by: matches.count.dividedRoundingUp(by: capacity))
        let height = room.height.shared(among: perPage, gap: Metrics.gap, atMost: 440)
        return Pages(matches, perPage: capacity) { page in
            column(gap: Metrics.gap) {
                for match in page {
                    OddsRow(context: context, match: match, size: Size(width: room.width, height: height)).body
                }
            }
            .align(y: .start)
        }
    }

    private var isStacked: Bool { shape == .portrait && size.width < 900 }
    private var isBroad: Bool { size.width > 1400 }
    private var isLarge: Bool { isBroad && size.height >= 200 }
    private var quote: Quote? { kiosk.offer(on: match) }

    private var body: Node {
        card(
            stack(isStacked ? .vertical : .horizontal, gap: isStacked ? 6 : 28) {
                row(gap: 20) {
                    standing.width(112)
                    fixture.width(.grow)
                }
                .width(.grow)
                prices(of: quote, isLarge: isLarge).width(isStacked ? .grow : isBroad ? 600 : 456).height(
                    isStacked ? 92 : isLarge ? 160 : 104)
            }
            .padding(x: 24).height(.fixed(size.height)))
    }

    private var standing: Node {
        column {
            text(
                match.status == .scheduled ? kickoffTime(of: match) : words.status(match.status),
                style: bold(40, colour(of: match.status)))
            if let score = match.score { text(words.score(score), style: bold(32)) }
        }
    }

    private var fixture: Node {
        column(gap: isBroad ? 10 : 0) {
            if isBroad {
                row(gap: 16) {
                    name(of: match.teams.home, size: isLarge ? 64 : 44)
                    text("–", style: bold(44, theme.muted))
                    name(of: match.teams.away, size: isLarge ? 64 : 44)
                }
                let chances = quote?.chances ?? [:]
                bar(
                    Array(
                        zip(Market.result.picks.map { Double(chances[$0] ?? 0) }, [theme.blue, theme.muted, theme.red])),
                    height: isLarge ? 14 : 8)
            } else {
                for side in Side.allCases {
                    name(
                        of: match.teams[side], size: size.height >= 170 && !isStacked ? 44 : shape == .compact ? 32 : 36
                    )
                }
            }
            if !isStacked {
                text(
                    [quote.map { source(of: $0, on: match) }, match.league.name].compactMap { $0 }.joined(
                        separator: " · "), style: regular(26))
            }
        }
    }
}

extension View {
    /// Whose prices they are, with a warning when they are from before a kick-off that has passed.
    func source(of quote: Quote, on match: Match) -> String {
        // The demo's prices follow the score, although its format cannot say so.
        let isOutdated = match.status.isInPlay && !quote.isInPlay && kiosk.options.demo == nil
        return isOutdated ? "\(words.preMatchPrices) · \(quote.bookmaker)" : quote.bookmaker
    }

    /// The buttons that put a pick on the slip, each with its chance.
    func prices(of quote: Quote?, isLarge: Bool = false) -> Node {
        let chances = quote?.chances ?? [:]
        return row(gap: Metrics.gap) {
            for pick in Market.result.picks {
                if let quote, let price = quote.prices[pick] {
                    let isLit = kiosk.slip.leg(on: quote.match)?.pick == pick
                    column {
                        text(words.price(price), style: bold(isLarge ? 64 : 48, isLit ? theme.ground : theme.text))
                            .centred().height(isLarge ? 76 : 50)
                        row(gap: 8) {
                            if isLit { figure(Icon.tick, theme.ground, size: 22) }
                            text(
                                pick.rawValue + (chances[pick].map { " · \($0)%" } ?? ""),
                                style: medium(isLarge ? 32 : 26, isLit ? theme.ground : theme.muted))
                        }
                        .centred()
                    }
                    .padding(x: 6).grow().fill(isLit ? theme.pick : theme.raised, radius: Metrics.buttonRadius)
                    .does(.pick(quote.match, quote.market, pick))
                } else {
                    text("–", style: bold(48, theme.muted)).centred().grow()
                }
            }
        }
    }
}
