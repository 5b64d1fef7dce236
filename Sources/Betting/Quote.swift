import Sport

/// One bookmaker's prices for one market of one match. A pick with no price is suspended.
///
/// A large day has tens of thousands, each in several lists. So it is a class, which never changes, and the lists share it.
package final class Quote: Sendable {
    package let match: MatchID
    package let bookmaker: String
    /// Only a total and a handicap have one. A handicap's is the home side's.
    package let line: MarketLine?
    package let market: Market
    /// Whether the prices were set after kick-off.
    package let isInPlay: Bool
    /// In the order of the market's picks, of which there are at most three.
    private let orderedPrices: (Price?, Price?, Price?)

    /// `price` is asked about each of the market's picks.
    package init(
        match: MatchID, bookmaker: String, market: Market, line: MarketLine? = nil, isInPlay: Bool = false,
        price: (Pick) -> Price?
    ) {
        self.match = match
        self.bookmaker = bookmaker
        self.market = market
        self.line = line
        self.isInPlay = isInPlay
        let picks = market.picks
        orderedPrices = (price(picks[0]), price(picks[1]), picks.count > 2 ? price(picks[2]) : nil)
    }

    /// Picks of other markets are left out.
    package convenience init(
        match: MatchID, bookmaker: String, market: Market, line: MarketLine? = nil, prices: [Pick: Price],
        isInPlay: Bool = false
    ) {
        self.init(match: match, bookmaker: bookmaker, market: market, line: line, isInPlay: isInPlay) { prices[$0] }
    }

    package subscript(pick: Pick) -> Price? {
        switch market.picks.firstIndex(of: pick) {
        case 0: orderedPrices.0
        case 1: orderedPrices.1
        case 2: orderedPrices.2
        default: nil
        }
    }

    package var prices: [Pick: Price] { market.picks.reduce(into: [:]) { $0[$1] = self[$1] } }

    /// How many picks have a price.
    package var priceCount: Int {
        (orderedPrices.0 == nil ? 0 : 1) + (orderedPrices.1 == nil ? 0 : 1) + (orderedPrices.2 == nil ? 0 : 1)
    }

    /// Whether it is on the result, with a price for all three picks.
    package var isWholeResult: Bool { market == .result && priceCount == 3 }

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
        selection.market == market && selection.line == line ? self[selection.pick] : nil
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
        let implied = market.picks.compactMap { self[$0]?.impliedChance }
        guard implied.count == market.picks.count else { return nil }
        return market == .doubleChance ? implied.reversed().map { implied.reduce(0, +) / 2 - $0 } : implied
    }
}

extension Quote: Equatable {
    package static func == (left: Quote, right: Quote) -> Bool {
        left === right
            || left.match == right.match && left.bookmaker == right.bookmaker && left.market == right.market
                && left.line == right.line && left.isInPlay == right.isInPlay
                && left.orderedPrices == right.orderedPrices
    }
}

extension Quote: Codable {
    /// The released form, in stored updates and hub messages.
    private struct Stored: Codable {
        let match: MatchID
        let bookmaker: String
        let market: Market
        let line: MarketLine?
        let prices: [Pick: Price]
        let isInPlay: Bool
    }

    package convenience init(from decoder: any Decoder) throws {
        let stored = try Stored(from: decoder)
        guard stored.prices.keys.allSatisfy(stored.market.picks.contains) else {
            throw DecodingError.dataCorrupted(
                .init(codingPath: decoder.codingPath, debugDescription: "a pick of another market"))
        }
        self.init(
            match: stored.match, bookmaker: stored.bookmaker, market: stored.market, line: stored.line,
            prices: stored.prices, isInPlay: stored.isInPlay)
    }

    package func encode(to encoder: any Encoder) throws {
        try Stored(match: match, bookmaker: bookmaker, market: market, line: line, prices: prices, isInPlay: isInPlay)
            .encode(to: encoder)
    }
}
