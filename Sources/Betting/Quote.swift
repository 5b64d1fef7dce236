import Sport

/// One bookmaker's prices for one market of one match. A pick with no price is suspended.
package struct Quote: Equatable, Codable, Sendable {
    package let match: MatchID
    package let bookmaker: String
    package let market: Market
    /// Only a total and a handicap have one. A handicap's is the home side's.
    package let line: MarketLine?
    package let prices: [Pick: Price]
    /// Whether the prices were set after kick-off.
    package let isInPlay: Bool

    package init(
        match: MatchID, bookmaker: String, market: Market, line: MarketLine? = nil, prices: [Pick: Price],
        isInPlay: Bool = false
    ) {
        self.match = match
        self.bookmaker = bookmaker
        self.market = market
        self.line = line
        self.prices = prices
        self.isInPlay = isInPlay
    }

    /// The same prices on another provider's version of the match.
    package func moved(to match: MatchID, swappingSides: Bool) -> Quote {
        let picks = prices.map { (swappingSides ? selection($0.key).swapped.pick : $0.key, $0.value) }
        return Quote(
            match: match, bookmaker: bookmaker, market: market,
            line: swappingSides && market == .handicap ? line?.negated : line,
            prices: Dictionary(picks) { first, _ in first }, isInPlay: isInPlay)
    }

    package var selections: [Selection] { market.picks.map(selection) }

    package func selection(_ pick: Pick) -> Selection { Selection(pick, in: market, line: line) }

    package func price(of selection: Selection) -> Price? {
        selection.market == market && selection.line == line ? prices[selection.pick] : nil
    }

    /// Each pick's chance in whole percent; empty unless every pick has a price.
    package var chances: [Pick: Int] {
        guard let outcomes, outcomes.allSatisfy({ $0 > 0 }) else { return [:] }
        let percents = Chances.percents(Chances.fair(implied: outcomes))
        let ofPicks = market == .doubleChance ? percents.reversed().map { 100 - $0 } : percents
        return Dictionary(uniqueKeysWithValues: zip(market.picks, ofPicks))
    }

    /// How far the prices fall short of fair: 0.05 is 5 %. Nil unless every pick has a price.
    package var margin: Double? { outcomes.map { $0.reduce(-1, +) } }

    /// The chance that the prices imply for each outcome that excludes the others.
    ///
    /// Double chances overlap: together they count each result twice, and each leaves one out.
    private var outcomes: [Double]? {
        let implied = market.picks.compactMap { prices[$0]?.impliedChance }
        guard implied.count == market.picks.count else { return nil }
        return market == .doubleChance ? implied.reversed().map { implied.reduce(0, +) / 2 - $0 } : implied
    }
}

extension [Quote] {
    /// Each match's quotes with the one to show first: the preferred bookmaker's, or else that of whoever covers the
    /// most matches. Prices from before kick-off give way to those set in play.
    package func byMatch(preferring preferred: String?) -> [MatchID: [Quote]] {
        var coverage: [String: Int] = [:]
        for quote in self {
            coverage[quote.bookmaker, default: 0] += quote.market == .result && quote.prices.count == 3 ? 1 : 0
        }
        let favourite = coverage.keys.first { $0.lowercased() == preferred?.lowercased() }
        // The widest coverage first, then by name.
        let bookmakers = coverage.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map(\.key)
        let places = Dictionary(uniqueKeysWithValues: zip(bookmakers, 0...))
        return Dictionary(grouping: self, by: \.match).mapValues { quotes in
            quotes.map { quote in
                let isFavourite = quote.bookmaker == favourite && !quote.prices.isEmpty
                let place = places[quote.bookmaker] ?? 0
                return (rank: (quote.isInPlay ? 0 : 1, isFavourite ? 0 : 1, -quote.prices.count, place), quote: quote)
            }
            .sorted { $0.rank < $1.rank }.map(\.quote)
        }
    }
}
