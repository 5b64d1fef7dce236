import Betting
import Football

extension ESPN {
    private static let pickNames: [(pick: Pick, name: String, holder: String)] = [
        (.home, "Home", "homeTeamOdds"), (.draw, "Draw", "drawOdds"), (.away, "Away", "awayTeamOdds"),
    ]

    /// One quote a bookmaker. The entries' affiliate links are never read.
    static func quotes(in entries: [Fields], for match: Match) -> [Quote] {
        var seen: Set<String> = []
        return entries.compactMap { entry in
            guard let bookmaker = entry.object("provider")?.prose("name"),
                let (prices, isInPlay) = prices(in: entry, for: match),
                // Some bookmakers come with the draw alone, which is no market.
                prices.count >= 2 || isInPlay && !prices.isEmpty, seen.insert(bookmaker).inserted
            else { return nil }
            return Quote(match: match.id, bookmaker: bookmaker, market: .result, prices: prices, isInPlay: isInPlay)
        }
    }

    /// The first of ESPN's shapes that the entry has supplies all the prices, so that one that is `OFF` is not
    /// filled in from an older shape.
    private static func prices(in entry: Fields, for match: Match) -> (prices: [Pick: Price], isInPlay: Bool)? {
        typealias Shape = (text: (_ name: String, _ holder: Fields?) -> String?, isAmerican: Bool, isInPlay: Bool)
        func phase(_ phase: String, isInPlay: Bool = false) -> Shape {
            (
                { name, _ in entry.object("moneyline")?.object(name.lowercased())?.object(phase)?["odds"] }, true,
                isInPlay
            )
        }
        let inPlay = match.status.isInPlay ? [phase("current", isInPlay: true), phase("live", isInPlay: true)] : []
        let shapes: [Shape] =
            inPlay + [
                phase("close"), phase("current"),
                (
                    { _, holder in holder?["moneyLine"] ?? holder?.object("current")?.object("moneyLine")?["american"]
                    }, true, false
                ),
                (
                    { name, _ in
                        entry.object("bettingOdds")?.object("teamOdds")?.object("preMatchFullTimeResult\(name)")?[
                            "value"]
                    }, false, false
                ),
                // These go on moving after kick-off.
                (
                    { _, holder in (holder?.object("odds") ?? holder).flatMap { $0["summary"] ?? $0["value"] } }, false,
                    match.score != nil
                ),
                phase("open"),
            ]
        for shape in shapes {
            let texts = pickNames.compactMap { pick, name, holder in
                shape.text(name, entry.object(holder)).map { (pick, $0) }
            }
            guard texts.count > 1 else { continue }
            var prices: [Pick: Price] = [:]
            for (pick, text) in texts { prices[pick] = price(text, isAmerican: shape.isAmerican) }
            return (prices, shape.isInPlay)
        }
        return nil
    }

    /// A positive American price loses its sign when it is sent as a number.
    private static func price(_ text: String, isAmerican: Bool) -> Price? {
        if ["EVEN", "EVS", "EVENS"].contains(text.uppercased()) { return try? Price(text: "+100") }
        return try? Price(text: isAmerican && text.first?.isNumber == true ? "+" + text : text)
    }
}
