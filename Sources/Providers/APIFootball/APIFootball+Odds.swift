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
        var kept: [(date: String, quotes: [Quote])] = []
        var places: [[String]: Int] = [:]
        for row in rows {
            guard let match = matchID(of: row, among: matches), let bookmaker = row.prose("odd_bookmakers") else {
                continue
            }
            let quotes = quotes(in: row, on: match, from: bookmaker, isInPlay: inPlay.contains(match))
            guard !quotes.isEmpty else { continue }
            let date = row["odd_date"] ?? ""
            let key = [match.rawValue, bookmaker]
            // Should a bookmaker come twice, the newer row is the one that counts.
            if let earlier = places[key] {
                guard date > kept[earlier].date else { continue }
                kept[earlier].quotes = []
            }
            places[key] = kept.count
            kept.append((date, quotes))
        }
        return ParsedReply(content: .odds(kept.flatMap(\.quotes)))
    }

    private static func quotes(in row: JSONObject, on match: MatchID, from bookmaker: String, isInPlay: Bool) -> [Quote]
    {
        marketFields.compactMap { market, line, fields in
            let quote = Quote(match: match, bookmaker: bookmaker, market: market, line: line, isInPlay: isInPlay) {
                pick in
                fields.first { $0.pick == pick }.flatMap { row[$0.name] }.flatMap { try? Price(text: $0) }
            }
            return quote.priceCount > 0 ? quote : nil
        }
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
