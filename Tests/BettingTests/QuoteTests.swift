import Betting
import FoundationEssentials
import Sport
import TestSupport
import Testing

/// The expected figures are those published with mberk/shin.
@Test(arguments: [
    (["2.6", "2.4", "4.3"], [0.372_994_060_332, 0.404_779_410_920, 0.222_226_528_747]),
    (["1.5", "2.74"], [0.650_851_581_509, 0.349_148_418_491]), (["2.5", "2.5"], [0.5, 0.5]),
])
func theMarginIsTakenOutByShinsMethod(prices: [String], expected: [Double]) throws {
    let chances = Chances.fair(try prices.map(Price.init(text:)))
    #expect(chances.count == expected.count)
    #expect(zip(chances, expected).allSatisfy { abs($0 - $1) < 1e-9 })
}

@Test(arguments: 1...100)
func chancesAlwaysSumToAHundred(seed: Int) {
    var random = SeededRandom(seed: seed)
    let prices = (1...3).map { _ in
        Money(cents: random.number(101...(seed.isMultiple(of: 2) ? 500 : 1_000_000))).description
    }
    #expect(Quote.example("1", prices).chances.values.reduce(0, +) == 100)
}

@Test func theBestCoveredBookmakerIsShownUnlessAnotherIsPreferred() {
    let quotes = [
        Quote.example("1", by: "Acorn"), .example("1", by: "Birch"), .example("2", by: "Birch"),
        .example("3", by: "Cedar"),
    ]
    #expect(quotes.byMatch(preferring: nil).mapValues(\.[0].bookmaker) == ["1": "Birch", "2": "Birch", "3": "Cedar"])
    #expect(
        quotes.byMatch(preferring: "acorn").mapValues(\.[0].bookmaker) == ["1": "Acorn", "2": "Birch", "3": "Cedar"])
}

@Test func aDoubleChanceHasTheChancesOfItsTwoResults() {
    // Fair prices for results of 50, 30 and 20 %.
    let quote = Quote.example("1", ["1/4", "3/7", "1/1"], market: .doubleChance)
    #expect(quote.chances == [.homeOrDraw: 80, .homeOrAway: 70, .drawOrAway: 50])
    #expect(abs(quote.margin ?? 1) < 1e-12)
    #expect(abs((Quote.example("1", ["2.6", "2.4", "4.3"]).margin ?? 0) - 0.03384) < 1e-6)
}

@Test(arguments: [
    ("2.00", "1/1", "+100"), ("2.20", "6/5", "+120"), ("1.80", "4/5", "-125"), ("2.75", "7/4", "+175"),
    ("-110", "10/11", "-110"), ("2.5", "6/4", "+150"), ("1.85", "17/20", "-118"),
])
func aPriceShowsInEachFormat(given: String, fractional: String, american: String) throws {
    let price = try Price(text: given)
    #expect(price.text(in: .fractional) == fractional)
    #expect(price.text(in: .american) == american)
    #expect(try Price(text: fractional) == price)
}

@Test func aLineIsAWholeOrAHalf() {
    #expect(
        ["2.5", "3", "3.50", "2.25", "0", "-1", "FF"].map { MarketLine(text: $0)?.description } == [
            "2.5", "3", "3.5", nil, nil, nil, nil,
        ])
}

@Test func aQuoteIsReadFromItsReleasedFormUnlessAPickIsAnotherMarkets() throws {
    func quote(_ prices: String) throws -> Quote {
        let json = #"{"match":"1","bookmaker":"Birch","market":"result","prices":{\#(prices)},"isInPlay":false}"#
        return try JSONDecoder().decode(Quote.self, from: Data(json.utf8))
    }
    #expect(try quote(#""1":"17/20","2":"8/5""#) == Quote.example("1", ["1.85", "", "2.60"]))
    #expect(try quote(#""1":"17/20","2":"8/5""#) != Quote.example("1", ["1.85", "2.60", ""]))
    #expect(throws: DecodingError.self) { try quote(#""over":"17/20""#) }
}
