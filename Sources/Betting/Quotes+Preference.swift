import Sport

extension [Quote] {
    /// Each match's quotes with the one to show first: the preferred bookmaker's, or else that of whoever covers the
    /// most matches. Prices from before kick-off give way to those set in play.
    package func byMatch(preferring preferred: String?) -> [MatchID: [Quote]] {
        let runs = runs
        var coverage: [String: Int] = [:]
        for run in runs { coverage[run.bookmaker, default: 0] += run.quotes.count(where: \.isWholeResult) }
        let favourite = coverage.keys.first { $0.lowercased() == preferred?.lowercased() }
        // The widest coverage first, then by name.
        let bookmakers = coverage.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map(\.key)
        let places = Dictionary(uniqueKeysWithValues: zip(bookmakers, 0...))
        return Dictionary(grouping: runs, by: \.match).mapValues { runs in
            var ranked: [(rank: (Int, Int, Int, Int), quote: Quote)] = []
            for run in runs {
                let place = places[run.bookmaker] ?? 0
                for quote in run.quotes {
                    let isFavourite = run.bookmaker == favourite && quote.priceCount > 0
                    ranked.append(((quote.isInPlay ? 0 : 1, isFavourite ? 0 : 1, -quote.priceCount, place), quote))
                }
            }
            return ranked.sorted { $0.rank < $1.rank }.map(\.quote)
        }
    }

    /// The list cut wherever the match or the bookmaker changes. Providers list such quotes together, so a look-up for
    /// each run costs a fraction of one for each quote.
    package var runs: [QuoteRun] {
        var runs: [QuoteRun] = []
        var start = startIndex
        while start < endIndex {
            let first = self[start]
            let end =
                self[start...].firstIndex { $0.match != first.match || $0.bookmaker != first.bookmaker } ?? endIndex
            runs.append(QuoteRun(match: first.match, bookmaker: first.bookmaker, quotes: self[start..<end]))
            start = end
        }
        return runs
    }
}

/// Neighbouring quotes of one bookmaker on one match.
package struct QuoteRun: Sendable {
    package let match: MatchID
    package let bookmaker: String
    package let quotes: ArraySlice<Quote>
}
