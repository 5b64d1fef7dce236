import Betting
import Football
import TestSupport
import Testing

/// The expected figures are those published with mberk/shin.
@Test(arguments: [
    (["2.6", "2.4", "4.3"], [0.372_994_060_332, 0.404_779_410_920, 0.222_226_528_747]),
    (["1.5", "2.74"], [0.650_851_581_509, 0.349_148_418_491]), (["2.5", "2.5"], [0.5, 0.5]),
])
func theMarginIsTakenOutByShinsMethod(prices: [String], expected: [Double]) throws {
    let chances = Chances.fair(try prices.map(Price.init(text:)))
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
    #expect(quotes.onePerMatch(preferring: nil).mapValues(\.bookmaker) == ["1": "Birch", "2": "Birch", "3": "Cedar"])
    #expect(
        quotes.onePerMatch(preferring: "acorn").mapValues(\.bookmaker) == ["1": "Acorn", "2": "Birch", "3": "Cedar"])
}
