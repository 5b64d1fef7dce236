/// What a total is over or under, or what a handicap adds to the home side's score: a whole or a half.
package struct MarketLine: Hashable, Comparable, CustomStringConvertible, Sendable {
    /// Of goals in football.
    package static let usual: MarketLine = MarketLine(halves: 5)
    /// In halves: the totals of goals that can be meant, and the lines of any sport.
    package static let goals: ClosedRange<Int> = 1...60
    package static let any: ClosedRange<Int> = -2000...2000

    package let halves: Int

    package init(halves: Int) { self.halves = halves }

    /// Reads `2.5`, `3`, `3.50` or `-1.5`. A quarter line splits the stake in two, and is not offered.
    package init?(text: some StringProtocol, within range: ClosedRange<Int> = goals) {
        let hasSign = text.first == "-" || text.first == "+"
        guard let size = Fraction(decimal: text.dropFirst(hasSign ? 1 : 0)), size.denominator <= 2 else { return nil }
        halves = Int(size.numerator * 2 / size.denominator) * (text.first == "-" ? -1 : 1)
        guard range.contains(halves) else { return nil }
    }

    /// Whether a result can land on the line, which voids the bet.
    package var isWhole: Bool { halves.isMultiple(of: 2) }

    /// The same handicap, for the other side.
    package var negated: MarketLine { MarketLine(halves: -halves) }

    package var description: String { "\(halves < 0 ? "-" : "")\(abs(halves) / 2)\(isWhole ? "" : ".5")" }

    package static func < (left: MarketLine, right: MarketLine) -> Bool { left.halves < right.halves }
}

extension MarketLine: Codable {
    package init(from decoder: any Decoder) throws {
        guard let line = MarketLine(text: try String(from: decoder), within: Self.any) else {
            throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: "not a line"))
        }
        self = line
    }

    package func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
