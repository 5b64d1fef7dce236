import Betting
import Sport

extension APISports {
    /// By the id of a bet. The live prices number theirs differently.
    private static let markets: [String: Market] = ["1": .result, "12": .doubleChance, "5": .total, "8": .bothScore]
    private static let liveMarkets: [String: Market] = [
        "59": .result, "72": .doubleChance, "25": .total, "69": .bothScore,
    ]
    private static let picks: [String: Pick] = [
        "Home": .home, "Draw": .draw, "Away": .away, "Home/Draw": .homeOrDraw, "Home/Away": .homeOrAway,
        "Draw/Away": .drawOrAway, "Home or Draw": .homeOrDraw, "Home or Away": .homeOrAway,
        "Away or Draw": .drawOrAway, "Over": .over, "Under": .under, "Yes": .yes, "No": .no,
    ]

    /// Reads `/odds`, which are all from before kick-off.
    static func quotes(in rows: [JSONObject]) -> [Quote] {
        rows.flatMap { row -> [Quote] in
            guard let id = row.object("fixture")?["id"].map(MatchID.init(rawValue:)) else { return [] }
            return row.list("bookmakers").flatMap { bookmaker in
                bookmaker.prose("name").map { quotes(in: bookmaker.list("bets"), on: id, from: $0, isInPlay: false) }
                    ?? []
            }
        }
    }

    /// Reads `/odds/live`, which names no bookmaker. Prices that were set at another score are left out.
    static func liveQuotes(in rows: [JSONObject], on matches: [Match]) -> [Quote] {
        rows.flatMap { row -> [Quote] in
            let id = row.object("fixture")?["id"]
            guard let match = matches.first(where: { $0.id.rawValue == id }),
                !["stopped", "blocked", "finished"].contains(where: { row.object("status")?.flag($0) == true }),
                Side.allCases.allSatisfy({
                    row.object("teams")?.object($0.rawValue)?.integer("goals") == match.score?[$0]
                })
            else { return [] }
            // A captured reply has its half lines rounded to whole ones, so those cannot be trusted.
            return quotes(in: row.list("odds"), on: match.id, from: name, isInPlay: true).filter {
                $0.line?.isWhole != true
            }
        }
    }

    private static func quotes(in bets: [JSONObject], on match: MatchID, from bookmaker: String, isInPlay: Bool)
        -> [Quote]
    {
        bets.flatMap { bet -> [Quote] in
            guard let market = bet["id"].flatMap({ (isInPlay ? liveMarkets : markets)[$0] }) else { return [] }
            let listed = bet.list("values").filter { !$0.flag("suspended") }.compactMap { entry -> ListedPrice? in
                let words = (entry["value"] ?? "").split(separator: " ").map(String.init)
                guard let pick = picks[market == .total ? words.first ?? "" : words.joined(separator: " ")] else {
                    return nil
                }
                return ListedPrice(pick, line: entry["handicap"] ?? words.last, price: entry["odd"])
            }
            return listed.quotes(in: market, on: match, from: bookmaker, isInPlay: isInPlay)
        }
    }
}
