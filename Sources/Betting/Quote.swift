import Football

/// A question about a match that bookmakers price.
package enum Market: String, Codable, Sendable {
    case result

    /// The market's answers, in the order in which they are shown.
    package var picks: [Pick] {
        switch self {
        case .result: [.home, .draw, .away]
        }
    }
}

/// One answer to a market.
package enum Pick: String, Codable, CodingKeyRepresentable, Sendable {
    case home = "1"
    case draw = "X"
    case away = "2"
}

/// One bookmaker's prices for one market of one match.
package struct Quote: Equatable, Codable, Sendable {
    package let match: MatchID
    package let bookmaker: String
    package let market: Market
    package let prices: [Pick: Price]
    /// Whether the prices were set after kick-off.
    package let isInPlay: Bool

    package init(match: MatchID, bookmaker: String, market: Market, prices: [Pick: Price], isInPlay: Bool = false) {
        self.match = match
        self.bookmaker = bookmaker
        self.market = market
        self.prices = prices
        self.isInPlay = isInPlay
    }

    package var isComplete: Bool { market.picks.allSatisfy { prices[$0] != nil } }

    /// Each pick's chance in whole percent, summing to 100; empty unless every pick has a price.
    package var chances: [Pick: Int] {
        guard isComplete else { return [:] }
        let percents = Chances.percents(Chances.fair(market.picks.compactMap { prices[$0] }))
        return Dictionary(uniqueKeysWithValues: zip(market.picks, percents))
    }
}

extension [Quote] {
    /// One quote a match: the preferred bookmaker's, or else that of the one who covers the most matches.
    ///
    /// Prices from before kick-off give way to those set in play.
    package func onePerMatch(preferring preferred: String?) -> [MatchID: Quote] {
        let coverage = Dictionary(grouping: filter(\.isComplete), by: \.bookmaker).mapValues(\.count)
        func rank(_ quote: Quote) -> (Int, Int, Int, Int, String) {
            let isPreferred = quote.bookmaker.lowercased() == preferred?.lowercased()
            return (
                quote.isInPlay ? 0 : 1, isPreferred ? 0 : 1, -quote.prices.count,
                -coverage[quote.bookmaker, default: 0], quote.bookmaker
            )
        }
        return Dictionary(map { ($0.match, $0) }) { rank($1) < rank($0) ? $1 : $0 }
    }
}
