import Core
import FoundationEssentials
import Sport

/// What the bookmakers are quoting on one match at this moment.
package struct MatchOdds: Equatable, Sendable {
    package static let nothing: MatchOdds = MatchOdds(quotes: [])

    /// In order of preference.
    package let quotes: [Quote]
    /// Whether the prices are overdue for a refresh. They may then be shown, but not picked.
    package let isStale: Bool

    package init(quotes: [Quote], isStale: Bool = false) {
        self.quotes = quotes
        self.isStale = isStale
    }

    package var markets: [Market] {
        Market.allCases.filter { market in quotes.contains { $0.market == market } }.uniqued(by: \.heading)
    }

    /// Those of the totals.
    package var lines: [MarketLine] { Set(quotes.filter { $0.market == .total }.compactMap(\.line)).sorted() }

    /// Every bookmaker's quote in a market: for a total on the nearest line that is priced, and for a handicap on the first.
    package func quotes(in market: Market, near wanted: MarketLine = .usual) -> [Quote] {
        let listed = quotes.filter { $0.market.isListed(with: market) }
        let line =
            market == .total
            ? lines.min { abs($0.halves - wanted.halves) < abs($1.halves - wanted.halves) } : listed.first?.line
        return listed.filter { $0.market == listed.first?.market && $0.line == line }
    }

    /// These odds with the bookmakers in the order of some earlier quotes, and any new ones last.
    package func keepingOrder(of earlier: [Quote]) -> MatchOdds {
        guard !earlier.isEmpty else { return self }
        let places = Dictionary(zip(earlier.map(\.offer), 0...)) { first, _ in first }
        let ordered = quotes.map { (quote: $0, place: places[$0.offer] ?? .max) }.sorted { $0.place < $1.place }
        return MatchOdds(quotes: ordered.map(\.quote), isStale: isStale)
    }

    /// What has become of an earlier quote. One that was withdrawn has no prices.
    package func successor(of earlier: Quote) -> Quote {
        quotes.first { $0.offer == earlier.offer }
            ?? Quote(
                match: earlier.match, bookmaker: earlier.bookmaker, market: earlier.market, line: earlier.line,
                prices: [:])
    }

    /// The quote with the longest price for a selection.
    package func best(for selection: Selection) -> (quote: Quote, price: Price)? {
        quotes.compactMap { quote in quote.price(of: selection).map { (quote, $0) } }.max { $0.1 < $1.1 }
    }

    /// What the leg's own bookmaker now offers for it, if that is a different price and is not stale.
    package func newPrice(for leg: Leg) -> Price? {
        let price = quotes.lazy.filter { $0.bookmaker == leg.bookmaker }.compactMap { $0.price(of: leg.selection) }
            .first
        return isStale || price == leg.price ? nil : price
    }
}

extension Quote {
    /// What stays the same while a quote's prices move.
    fileprivate struct Offer: Hashable {
        let bookmaker: String
        let market: Market
        let line: MarketLine?
    }

    fileprivate var offer: Offer { Offer(bookmaker: bookmaker, market: market, line: line) }
}

extension Match {
    /// Whether a quote is still available: pre-match prices until kick-off, and in-play prices during normal time.
    package func accepts(_ quote: Quote, at now: Date) -> Bool {
        guard status.isInPlay else { return status == .scheduled && now < kickoff && !quote.isInPlay }
        return quote.isInPlay && !isPastNormalTime
    }
}
