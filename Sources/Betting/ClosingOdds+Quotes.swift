import Sport

extension ClosingOdds {
    /// From one match's quotes in order of preference; nil unless one from before kick-off prices every result.
    package init?(_ quotes: [Quote]) {
        let whole = quotes.filter { !$0.isInPlay && $0.priceCount == $0.market.picks.count }
        guard let result = whole.first(where: { $0.market == .result }) else { return nil }
        let total = MatchOdds(quotes: whole).quotes(in: .total).first
        self.init(result: result.prices, total: total?.prices ?? [:], line: total?.line)
    }

    /// Nil unless every result has a price. The total may be missing.
    package init?(result: [Pick: Price], total: [Pick: Price], line: MarketLine?) {
        let decimals = result.merging(total) { first, _ in first }.mapValues { 1 / $0.impliedChance }
        guard let home = decimals[.home], let draw = decimals[.draw], let away = decimals[.away] else { return nil }
        guard let line, let over = decimals[.over], let under = decimals[.under] else {
            self.init(home: home, draw: draw, away: away)
            return
        }
        self.init(
            home: home, draw: draw, away: away, total: Total(line: Double(line.halves) / 2, over: over, under: under))
    }
}
