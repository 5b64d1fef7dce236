import Betting
import Core
import FoundationEssentials
import Sport
import Updates

package enum PriceMove: Sendable {
    case up, down
}

/// Every price that is known, where it came from and which way it last moved.
struct OddsIndex: Sendable {
    private struct Key: Hashable {
        let match: MatchID
        let bookmaker: String
    }

    private struct PriceKey: Hashable {
        let match: MatchID
        let bookmaker: String
        let selection: Selection
    }

    /// How long a price keeps its arrow.
    private static let secondsOfMove: TimeInterval = 5 * .minute

    /// In the providers' order.
    private(set) var all: [Quote] = []
    /// In order of preference.
    private(set) var byMatch: [MatchID: [Quote]] = [:]
    /// Each match's last quotes from before kick-off, kept when the provider withdraws them.
    private(set) var closing: [MatchID: [Quote]] = [:]
    /// The updates that the quotes came from, and for each bookmaker on a match an index into them.
    private var updateKeys: [DataKey] = []
    private var sources: [Key: Int] = [:]
    private var moves: [PriceKey: (move: PriceMove, until: TimeInterval)] = [:]

    func key(of quote: Quote) -> DataKey? {
        sources[Key(match: quote.match, bookmaker: quote.bookmaker)].map { updateKeys[$0] }
    }

    func move(of selection: Selection, in quote: Quote, at time: TimeInterval) -> PriceMove? {
        moves[PriceKey(match: quote.match, bookmaker: quote.bookmaker, selection: selection)].flatMap {
            time < $0.until ? $0.move : nil
        }
    }

    /// A bookmaker's prices for a match all come from the first update that has any and `isTrusted` with it.
    mutating func rebuild(
        from updates: [Update], preferring bookmaker: String?, at time: TimeInterval,
        isTrusted: (Update, MatchID) -> Bool
    ) {
        updateKeys = updates.map(\.key)
        sources = [:]
        var quotes: [Quote] = []
        for (index, update) in updates.enumerated() {
            for run in update.content.quotes?.runs ?? [] {
                let key = Key(match: run.match, bookmaker: run.bookmaker)
                if sources[key] == nil, isTrusted(update, run.match) { sources[key] = index }
                if sources[key] == index { quotes += run.quotes }
            }
        }
        guard quotes != all else { return }
        all = quotes
        let before = byMatch
        byMatch = quotes.byMatch(preferring: bookmaker)
        moves = moves.filter { time < $0.value.until }
        for (match, new) in byMatch {
            if let old = before[match], old != new { noteMoves(from: old, to: new, at: time) }
        }
    }

    /// Call it after `rebuild`. `status` is nil for a match that is no longer known.
    mutating func keepClosingQuotes(status: (MatchID) -> MatchStatus?) {
        closing = closing.filter { status($0.key) != nil }
        for (match, quotes) in byMatch where closing[match] == nil || status(match) == .scheduled {
            let hasResult = quotes.contains { !$0.isInPlay && $0.isWholeResult }
            if hasResult { closing[match] = quotes }
        }
    }

    private mutating func noteMoves(from old: [Quote], to new: [Quote], at time: TimeInterval) {
        func prices(_ quotes: [Quote]) -> [(PriceKey, Price)] {
            quotes.flatMap { quote in
                quote.selections.compactMap { selection in
                    quote.price(of: selection).map {
                        (PriceKey(match: quote.match, bookmaker: quote.bookmaker, selection: selection), $0)
                    }
                }
            }
        }
        let earlier = Dictionary(prices(old)) { first, _ in first }
        for (key, price) in prices(new) {
            guard let was = earlier[key], was != price else { continue }
            moves[key] = (price > was ? .up : .down, time + Self.secondsOfMove)
        }
    }
}
