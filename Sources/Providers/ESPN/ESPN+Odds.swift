import Betting
import Core
import Sport

extension ESPN {
    private static let pickNames: [(pick: Pick, name: String, holder: String)] = [
        (.home, "Home", "homeTeamOdds"), (.draw, "Draw", "drawOdds"), (.away, "Away", "awayTeamOdds"),
    ]

    /// One quote for each bookmaker and market. The entries' affiliate links are never read.
    static func quotes(in entries: [JSONObject], for match: Match) -> [Quote] {
        quotes(in: entries, for: match, inPlay: match.status.isInPlay)
    }

    private static func quotes(in entries: [JSONObject], for match: Match, inPlay: Bool) -> [Quote] {
        entries.flatMap { entry -> [Quote] in
            guard let bookmaker = entry.object("provider")?.prose("name") else { return [] }
            func quote(_ market: Market, _ line: GoalLine?, _ prices: [Pick: Price], isInPlay: Bool) -> Quote {
                Quote(
                    match: match.id, bookmaker: bookmaker, market: market, line: line, prices: prices,
                    isInPlay: isInPlay)
            }
            return [
                prices(in: entry, for: match, inPlay: inPlay).map { quote(.result, nil, $0, isInPlay: $1) },
                doubleChance(in: entry).map { quote(.doubleChance, nil, $0, isInPlay: false) },
                total(in: entry, for: match, inPlay: inPlay).map { quote(.total, $0, $1, isInPlay: $2) },
            ]
            .compactMap { $0 }
        }
        .uniqued { [$0.bookmaker, $0.market.rawValue] }
    }

    /// The entries keep their prices from before kick-off beside those in play. Until then the quotes have them.
    static func closingOdds(in entries: [JSONObject], for match: Match) -> ClosingOdds? {
        guard match.score != nil else { return nil }
        return ClosingOdds(quotes(in: entries, for: match, inPlay: false))
    }

    private static func doubleChance(in entry: JSONObject) -> [Pick: Price]? {
        let names: [Pick: String] = [.homeOrDraw: "HomeOrDraw", .homeOrAway: "HomeOrAway", .drawOrAway: "DrawOrAway"]
        let prices = names.compactMapValues { name in
            preMatch("DoubleChance\(name)", in: entry).flatMap { price($0, isAmerican: false) }
        }
        return prices.isEmpty ? nil : prices
    }

    /// As with the result, the first shape found is the only one read.
    private static func total(in entry: JSONObject, for match: Match, inPlay: Bool) -> (
        GoalLine, [Pick: Price], isInPlay: Bool
    )? {
        typealias Shape = (line: String?, over: String?, under: String?, isAmerican: Bool, isInPlay: Bool)
        func phase(_ phase: String, isInPlay: Bool = false) -> Shape {
            let over = entry.object("total")?.object("over")?.object(phase)
            let under = entry.object("total")?.object("under")?.object(phase)
            return (over?["line"].map { String($0.dropFirst()) }, over?["odds"], under?["odds"], true, isInPlay)
        }
        let live = inPlay ? [phase("current", isInPlay: true), phase("live", isInPlay: true)] : []
        let older: [Shape] = [
            (entry["overUnder"], entry["overOdds"], entry["underOdds"], true, false),
            (
                preMatch("OverUnderHandicap", in: entry), preMatch("GoalLineOver", in: entry),
                preMatch("GoalLineUnder", in: entry), false, false
            ),
        ]
        let shapes =
            live + [phase("close"), phase("current", isInPlay: match.status.isInPlay)] + older + [phase("open")]
        guard let shape = shapes.first(where: { $0.over != nil }), let line = shape.line.flatMap({ GoalLine(text: $0) })
        else { return nil }
        let texts: [Pick: String?] = [.over: shape.over, .under: shape.under]
        return (line, texts.compactMapValues { $0.flatMap { price($0, isAmerican: shape.isAmerican) } }, shape.isInPlay)
    }

    private static func preMatch(_ name: String, in entry: JSONObject) -> String? {
        entry.object("bettingOdds")?.object("teamOdds")?.object("preMatch\(name)")?["value"]
    }

    /// The first of ESPN's shapes that the entry has supplies all the prices, so that one that is `OFF` is not
    /// filled in from an older shape.
    private static func prices(in entry: JSONObject, for match: Match, inPlay: Bool) -> (
        prices: [Pick: Price], isInPlay: Bool
    )? {
        typealias Shape = (text: (_ name: String, _ holder: JSONObject?) -> String?, isAmerican: Bool, isInPlay: Bool)
        func phase(_ phase: String, isInPlay: Bool = false) -> Shape {
            (
                { name, _ in entry.object("moneyline")?.object(name.lowercased())?.object(phase)?["odds"] }, true,
                isInPlay
            )
        }
        let live = inPlay ? [phase("current", isInPlay: true), phase("live", isInPlay: true)] : []
        let moneyLine: Shape = (
            text: { _, holder in holder?["moneyLine"] ?? holder?.object("current")?.object("moneyLine")?["american"] },
            isAmerican: true, isInPlay: false
        )
        let fullTimeResult: Shape = (
            text: { name, _ in preMatch("FullTimeResult\(name)", in: entry) }, isAmerican: false, isInPlay: false
        )
        // These go on moving after kick-off.
        let summary: Shape = (
            text: { _, holder in (holder?.object("odds") ?? holder).flatMap { $0["summary"] ?? $0["value"] } },
            isAmerican: false, isInPlay: match.score != nil
        )
        let current = phase("current", isInPlay: match.status.isInPlay)
        let shapes = live + [phase("close"), current, moneyLine, fullTimeResult, summary, phase("open")]
        for shape in shapes {
            let texts = pickNames.compactMap { pick, name, holder in
                shape.text(name, entry.object(holder)).map { (pick, $0) }
            }
            // Some bookmakers come with the draw alone, which is no market.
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
