import Betting
import Football

extension APIFootball {
    static let priceFields: [(pick: Pick, name: String)] = [(.home, "odd_1"), (.draw, "odd_x"), (.away, "odd_2")]

    /// Reads `get_odds`, a row for each match and bookmaker. A price that is blank or impossible is not offered.
    static func odds(in rows: [Fields], for matches: Set<MatchID>) -> Reading {
        var seen: Set<[String]> = []
        // Should a bookmaker come twice, the newer row is the one that counts.
        let newestFirst = rows.enumerated().compactMap { position, row in
            matchID(of: row, among: matches).map {
                (position: position, row: row, match: $0, date: row["odd_date"] ?? "")
            }
        }
        .sorted { $0.date > $1.date }
        let quotes = newestFirst.compactMap { position, row, match, _ -> (position: Int, quote: Quote)? in
            var prices: [Pick: Price] = [:]
            for (pick, name) in priceFields { prices[pick] = row[name].flatMap { try? Price(text: $0) } }
            guard let bookmaker = row.prose("odd_bookmakers"), !prices.isEmpty,
                seen.insert([match.rawValue, bookmaker]).inserted
            else { return nil }
            return (position, Quote(match: match, bookmaker: bookmaker, market: .result, prices: prices))
        }
        return Reading(content: .odds(quotes.sorted { $0.position < $1.position }.map(\.quote)))
    }

    /// Reads `get_predictions`. Its kick-off times disagree with those of `get_events` and are ignored.
    static func predictions(in rows: [Fields], for matches: Set<MatchID>) -> Reading {
        var predictions: [MatchID: Prediction] = [:]
        for row in rows {
            guard let match = matchID(of: row, among: matches) else { continue }
            let percents = ["prob_HW", "prob_D", "prob_AW"].compactMap { row[$0].flatMap(Double.init) }
                .filter((0...100).contains).map { Int($0.rounded()) }
            guard percents.count == 3, percents != [0, 0, 0] else { continue }
            predictions[match] = Prediction(home: percents[0], draw: percents[1], away: percents[2])
        }
        return Reading(content: .predictions(predictions))
    }

    private static func matchID(of row: Fields, among matches: Set<MatchID>) -> MatchID? {
        row["match_id"].map(MatchID.init(rawValue:)).flatMap { matches.contains($0) ? $0 : nil }
    }
}
