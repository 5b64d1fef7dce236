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
            func quote(_ market: Market, _ line: MarketLine?, _ prices: [Pick: Price], isInPlay: Bool) -> Quote {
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

    /// The same for a sport with a scorecard, where an entry may give only the id of its bookmaker.
    static func pointsQuotes(in entries: [JSONObject], for match: Match, bookmakers: [String: String]) -> [Quote] {
        let inPlay = match.status.isInPlay
        return entries.flatMap { entry -> [Quote] in
            let provider = entry.object("provider")
            let bookmaker = provider?.prose("name") ?? bookmakers[provider?["id"] ?? ""] ?? name
            func quote(_ market: Market, _ line: MarketLine?, _ prices: [Pick: Price], isInPlay: Bool) -> Quote {
                Quote(
                    match: match.id, bookmaker: bookmaker, market: market, line: line,
                    prices: prices, isInPlay: isInPlay)
            }
            return [
                prices(in: entry, for: match, inPlay: inPlay).map {
                    quote($0[.draw] != nil && match.sport.hasDraws ? .result : .winner, nil, $0, isInPlay: $1)
                },
                handicap(in: entry, inPlay: inPlay).map { quote(.handicap, $0, $1, isInPlay: $2) },
                total(in: entry, for: match, inPlay: inPlay).map { quote(.total, $0, $1, isInPlay: $2) },
            ]
            .compactMap { $0 }
        }
        .uniqued { [$0.bookmaker, $0.market.rawValue] }
    }

    /// By id.
    static func bookmakerNames(in entries: some Sequence<JSONObject>) -> [String: String] {
        entries.compactMap { $0.object("provider") }.reduce(into: [:]) { names, provider in
            if let id = provider["id"], let name = provider.prose("name") { names[id] = name }
        }
    }

    /// `spread` is the home side's line. `details` and `favorite` are never read, as they can contradict it.
    private static func handicap(in entry: JSONObject, inPlay: Bool) -> (MarketLine, [Pick: Price], isInPlay: Bool)? {
        typealias Shape = (line: String?, odds: Sides<String?>, isInPlay: Bool)
        func phase(_ phase: String, isInPlay: Bool = false) -> Shape {
            let sides = Sides { entry.object("pointSpread")?.object($0.rawValue)?.object(phase) }
            return (sides.home?["line"], Sides { sides[$0]?["odds"] }, isInPlay)
        }
        let older: Shape = (entry["spread"], Sides { entry.object("\($0)TeamOdds")?["spreadOdds"] }, false)
        let live = inPlay ? [phase("current", isInPlay: true), phase("live", isInPlay: true)] : []
        guard
            let shape = (live + [phase("close"), phase("current"), older, phase("open")]).first(where: {
                $0.odds.home != nil
            }),
            let line = shape.line.flatMap({
                MarketLine(text: ["PK", "EVEN"].contains($0) ? "0" : $0, within: MarketLine.any)
            })
        else { return nil }
        let texts: [Pick: String?] = [.home: shape.odds.home, .away: shape.odds.away]
        return (line, texts.compactMapValues { $0.flatMap { price($0, isAmerican: true) } }, shape.isInPlay)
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
        MarketLine, [Pick: Price], isInPlay: Bool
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
        let current = entry.object("current")
        let oldest: Shape = (
            entry["overUnder"], current?.object("over")?["american"], current?.object("under")?["american"], true, false
        )
        let hasPoints = match.sport.hasScorecard
        let shapes =
            live + [phase("close"), phase("current", isInPlay: match.status.isInPlay)] + older
            + (hasPoints ? [oldest] : []) + [phase("open")]
        let lines = hasPoints ? 1...MarketLine.any.upperBound : MarketLine.goals
        guard let shape = shapes.first(where: { $0.over != nil }),
            let line = shape.line.flatMap({ MarketLine(text: $0, within: lines) })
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
