import Betting
import Ingest
import Kiosk
import Layout
import Sport

extension View {
    /// A price as a button, lit while it is on the slip. One that is out of date is only shown.
    func priceButton(
        _ selection: Selection, of quote: Quote, from source: SlipCommand.PriceChoice = .usual, isStale: Bool,
        captions: (full: String, short: String), size: Double = 48
    ) -> Node {
        let small = size >= 64 ? 32.0 : 26
        guard let price = quote.price(of: selection) else {
            return text(words.suspended, or: "–", style: medium(small)).centred().padding(x: 6).grow()
        }
        let leg = kiosk.slip.leg(on: quote.match)
        let isLit = leg?.selection == selection && (source == .usual || leg?.bookmaker == quote.bookmaker)
        let ink = isLit ? theme.ground : isStale ? theme.muted : theme.text
        let face = column {
            row(gap: 6) {
                text(words.price(price), style: bold(size, ink))
                if !isStale, let move = kiosk.data.move(of: selection, in: quote, at: kiosk.now) {
                    arrow(move, size: size * 0.4, colour: isLit ? ink : nil)
                }
            }
            .centred().height(.fixed(size * 1.05))
            row(gap: 8) {
                if isLit { figure(Icon.tick, ink, size: 22) }
                text(captions.full, or: captions.short, style: medium(small, isLit ? ink : theme.muted))
            }
            .centred()
        }
        .padding(x: 6).grow().fill(isLit ? theme.pick : isStale ? nil : theme.raised, radius: Metrics.buttonRadius)
        let terms = "\(price.exactText) \(quote.bookmaker) \(kiosk.match(quote.match)?.teams.home.name ?? "")"
        return isStale ? face : face.does(.pick(quote.match, selection, from: source), on: terms)
    }

    /// A quote's buttons, each with its chance.
    func prices(of quote: Quote, on match: Match, isStale: Bool, isLarge: Bool = false) -> Node {
        let chances = quote.chances
        return row(gap: Metrics.gap) {
            for selection in selections(of: quote, on: match) {
                let label = words.label(selection, on: match)
                priceButton(
                    selection, of: quote, isStale: isStale,
                    captions: (label + (chances[selection.pick].map { " · " + words.percent(whole: $0) } ?? ""), label),
                    size: isLarge ? 64 : 48)
            }
        }
    }

    /// In the order in which the match's sides are shown.
    func selections(of quote: Quote, on match: Match) -> [Selection] {
        let selections = quote.selections
        return match.sport.putsVisitorsFirst && selections[0].side != nil ? selections.reversed() : selections
    }

    /// Whose prices they are, and whether they can be trusted.
    func source(of quote: Quote, isStale: Bool) -> String {
        [isStale ? words.stalePrices : quote.isInPlay ? words.inPlay : nil, quote.bookmaker].compactMap { $0 }
            .joined(separator: " · ")
    }

    /// Why a match has no price in the chosen market.
    func whyUnpriced(_ match: Match) -> String {
        guard match.kickoff <= kiosk.now.date, kiosk.odds(on: match).quotes.isEmpty else {
            return words.marketNotPriced
        }
        return match.sport.hasScorecard ? words.closedAtTheStart : words.pricesClosed
    }

    func arrow(_ move: PriceMove, size: Double, colour: Colour? = nil) -> Node {
        figure(
            move == .up ? Icon.comingOn : Icon.goingOff, colour ?? (move == .up ? theme.live : theme.red), size: size)
    }

    /// A tab for each market that has prices; nil when there is no choice. The total's tab also steps through its lines.
    func marketTabs(width: Double) -> Node? {
        let (markets, lines) = kiosk.choices
        guard markets.contains(where: { !$0.isListed(with: kiosk.slipEditor.market) }) || lines.count > 1 else {
            return nil
        }
        let line = kiosk.shownLine
        let isNarrow = width < 900
        func tab(_ market: Market, suffix: String = "") -> Node {
            let isLit = market.isListed(with: kiosk.slipEditor.market)
            return text(
                words.name(market) + suffix, or: words.shortName(market) + suffix,
                style: bold(isNarrow ? 28 : 32, isLit ? theme.ground : theme.text)
            )
            .centred().padding(x: 6).grow().fill(isLit ? theme.pick : theme.raised, radius: Metrics.buttonRadius)
            .does(.showMarket(market))
        }
        return row(gap: isNarrow ? 4 : Metrics.gap) {
            for market in markets {
                if market == .total, lines.count > 1 {
                    row(gap: 4) {
                        button(Icon.chevron(.left), isDimmed: line == lines.first).does(.stepLine(by: -1))
                        tab(market, suffix: " " + words.line(line))
                        button(Icon.chevron(.right), isDimmed: line == lines.last).does(.stepLine(by: 1))
                    }
                    .width(.percent(isNarrow ? 42 : 38)).height(.grow)
                } else {
                    tab(market)
                }
            }
        }
        .height(.fixed(Metrics.target))
    }
}
