import Betting
import Sport

/// One price as a provider lists it, before it is put with the others of its market.
struct ListedPrice {
    fileprivate let pick: Pick
    fileprivate let line: MarketLine?
    fileprivate let price: Price

    /// Nil for a price that is blank or impossible, and for a total on a quarter line.
    init?(_ pick: Pick, line: String?, price: String?) {
        self.pick = pick
        self.line = pick.market == .total ? line.flatMap { MarketLine(text: $0) } : nil
        guard let price = price.flatMap({ try? Price(text: $0) }), pick.market != .total || self.line != nil else {
            return nil
        }
        self.price = price
    }
}

extension [ListedPrice] {
    /// One quote for each line.
    func quotes(in market: Market, on match: MatchID, from bookmaker: String, isInPlay: Bool) -> [Quote] {
        Dictionary(grouping: filter { $0.pick.market == market }, by: \.line)
            .sorted { $0.key?.halves ?? 0 < $1.key?.halves ?? 0 }
            .map { line, listed in
                let prices = Dictionary(listed.map { ($0.pick, $0.price) }) { first, _ in first }
                return Quote(
                    match: match, bookmaker: bookmaker, market: market, line: line, prices: prices, isInPlay: isInPlay)
            }
    }
}
