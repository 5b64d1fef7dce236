import Betting
import Polling
import Sport

extension APIFootball {
    /// The markets that a row can hold.
    static let marketFields: [(market: Market, line: MarketLine?, fields: [(pick: Pick, name: String)])] =
        [
            (.result, nil, [(.home, "odd_1"), (.draw, "odd_x"), (.away, "odd_2")]),
            (.doubleChance, nil, [(.homeOrDraw, "odd_1x"), (.homeOrAway, "odd_12"), (.drawOrAway, "odd_x2")]),
            (.bothScore, nil, [(.yes, "bts_yes"), (.no, "bts_no")]),
        ] + (1...11).map(MarketLine.init(halves:)).map { (.total, $0, [(.over, "o+\($0)"), (.under, "u+\($0)")]) }

    /// Reads `get_odds`, a row for each match and bookmaker. A price that is blank or impossible is not offered.
    static func odds(in rows: [JSONObject], for matches: Set<MatchID>, inPlay: Set<MatchID> = []) -> ParsedReply {
        var seen: Set<[String]> = []
        // Should a bookmaker come twice, the newer row is the one that counts.
        let newestFirst = rows.enumerated().compactMap { position, row in
            matchID(of: row, among: matches).map {
                (position: position, row: row, match: $0, date: row["odd_date"] ?? "")
            }
        }
        .sorted { $0.date > $1.date }
        let kept = newestFirst.compactMap { position, row, match, _ -> (position: Int, quotes: [Quote])? in
            guard let bookmaker = row.prose("odd_bookmakers") else { return nil }
            let quotes = marketFields.compactMap { market, line, fields -> Quote? in
                var prices: [Pick: Price] = [:]
                for (pick, name) in fields { prices[pick] = row[name].flatMap { try? Price(text: $0) } }
                guard !prices.isEmpty else { return nil }
                return Quote(
                    match: match, bookmaker: bookmaker, market: market, line: line, prices: prices,
                    isInPlay: inPlay.contains(match))
            }
            return !quotes.isEmpty && seen.insert([match.rawValue, bookmaker]).inserted ? (position, quotes) : nil
        }
        return ParsedReply(content: .odds(kept.sorted { $0.position < $1.position }.flatMap(\.quotes)))
    }

    /// Reads `get_predictions`. Its kick-off times disagree with those of `get_events` and are ignored.
    static func predictions(in rows: [JSONObject], for matches: Set<MatchID>) -> ParsedReply {
        var predictions: [MatchID: Prediction] = [:]
        for row in rows {
            guard let match = matchID(of: row, among: matches) else { continue }
            let percents = ["prob_HW", "prob_D", "prob_AW"].compactMap { row[$0].flatMap(Double.init) }
                .filter((0...100).contains).map { Int($0.rounded()) }
            guard percents.count == 3, percents != [0, 0, 0] else { continue }
            predictions[match] = Prediction(home: percents[0], draw: percents[1], away: percents[2])
        }
        return ParsedReply(content: .predictions(predictions))
    }

    private static func matchID(of row: JSONObject, among matches: Set<MatchID>) -> MatchID? {
        row["match_id"].map(MatchID.init(rawValue:)).flatMap { matches.contains($0) ? $0 : nil }
    }
}
