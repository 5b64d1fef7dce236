import Betting
import Kiosk
import Layout
import Sport

/// Every bookmaker's prices for one match, by name, under the best of them.
struct PricesScreen: ScreenView {
    let context: Context

    private static let leastRowHeight: Double = 84
    private static let gap: Double = 8

    func pages(in area: Size) -> Pages {
        guard let match = kiosk.featuredMatch else {
            return Pages(
                single: titled(words.odds, over: emptyMessage(for: .all(.odds), title: words.noOdds, detail: nil)))
        }
        let odds = kiosk.odds(on: match)
        let tabs = marketTabs(width: area.width)
        let quotes = kiosk.quotesToCompare.sorted {
            $0.bookmaker.lowercased() < $1.bookmaker.lowercased()
        }
        let headHeight: Double = shape == .portrait ? 112 : 80
        let height = area.height - headHeight - Self.gap - (tabs == nil ? 0 : Metrics.target + Self.gap)
        let list =
            quotes.isEmpty
            ? Pages(single: message(whyUnpriced(match)))
            : table(of: quotes, in: odds, on: match, area: Size(width: area.width, height: height))
        return list.map { page in
            column(gap: Self.gap) {
                heading(match, isStale: odds.isStale).height(.fixed(headHeight))
                if let tabs { tabs }
                page.grow()
            }
        }
    }

    private func heading(_ match: Match, isStale: Bool) -> Node {
        let standing =
            words.score(of: match).map { "\(words.status(of: match)) \($0)" }
            ?? words.dateAndTime(of: match, in: kiosk.options.calendar, separator: " ")
        let pick = kiosk.slip.leg(on: match.id).map {
            "\(words.yourPick): \(words.label($0.selection, on: match)) \(words.markedPrice($0.price)), \($0.bookmaker)"
        }
        let details = [isStale ? words.stalePrices : nil, standing, words.name(match.league), pick].compactMap { $0 }
        return row(gap: 20) {
            column {
                text(words.title(of: match), or: words.fixture(of: match, by: \.shortName), style: bold(40))
                text(details.joined(separator: " · "), style: regular(26), lines: shape == .portrait ? 2 : 1)
            }
            .width(.grow)
            button(words.done, isLit: true).width(160).does(.back)
        }
    }

    private func table(of quotes: [Quote], in odds: MatchOdds, on match: Match, area: Size) -> Pages {
        let across = area.width >= 1700 && quotes.count > 6 ? 2 : 1
        let leading = quotes.count > 1 ? 1 : 0
        let down = max(1, area.height.rows(of: Self.leastRowHeight, gap: Self.gap) - leading)
        let used = min(down, quotes.count.dividedRoundingUp(by: across))
        let height = area.height.shared(among: used + leading, gap: Self.gap, atMost: 150)
        let width = area.width.shared(among: across, gap: Self.gap, atMost: .infinity)
        return Pages(quotes, perPage: down * across) { page in
            let perColumn = page.count.dividedRoundingUp(by: across)
            return column(gap: Self.gap) {
                if leading > 0 {
                    bestRow(among: quotes, in: odds, on: match, size: Size(width: area.width, height: height))
                }
                row(gap: Self.gap) {
                    for start in (0..<across).map({ $0 * perColumn }) {
                        column(gap: Self.gap) {
                            for quote in page.dropFirst(start).prefix(perColumn) {
                                line(
                                    for: quote, in: odds, on: match, marksBest: leading > 0,
                                    size: Size(width: width, height: height))
                            }
                        }
                        .align(y: .start).grow()
                    }
                }
                .grow()
            }
        }
    }

    private func bestRow(among quotes: [Quote], in odds: MatchOdds, on match: Match, size: Size) -> Node {
        line(words.bestPrices, detail: words.bookmakers(quotes.count), colour: theme.live, size: size) {
            for selection in selections(of: quotes[0], on: match) {
                let quote = odds.best(for: selection)?.quote ?? quotes[0]
                let label = words.label(selection, on: match)
                priceButton(
                    selection, of: quote, from: .best, isStale: odds.isStale,
                    captions: ("\(label) · \(quote.bookmaker)", label), size: size.height >= 110 ? 48 : 40)
            }
        }
    }

    private func line(for quote: Quote, in odds: MatchOdds, on match: Match, marksBest: Bool, size: Size) -> Node {
        line(quote.bookmaker, detail: quote.margin.map(words.margin) ?? "", colour: theme.text, size: size) {
            for selection in selections(of: quote, on: match) {
                let label = words.label(selection, on: match)
                let price = quote.price(of: selection)
                let isBest = marksBest && price != nil && price == odds.best(for: selection)?.price
                priceButton(
                    selection, of: quote, from: .bookmaker(quote.bookmaker), isStale: odds.isStale,
                    captions: isBest ? ("\(label) · \(words.best)", words.best) : (label, label),
                    size: size.height >= 110 ? 48 : 40
                )
                .border(isBest ? theme.live : nil, thickness: 3)
            }
        }
    }

    private func line(_ title: String, detail: String, colour: Colour, size: Size, @NodeBuilder buttons: () -> [Node])
        -> Node
    {
        card(
            row(gap: 12) {
                column {
                    text(title, style: bold(36, colour))
                    text(detail, style: regular(26))
                }
                .padding(x: 14).width(.grow)
                row(gap: Self.gap, buttons).width(.percent(size.width < 1000 ? 60 : 66)).height(.grow)
            }
            .padding(x: 5, y: 4).height(.fixed(size.height)))
    }
}
