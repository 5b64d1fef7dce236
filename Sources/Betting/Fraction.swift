/// A ratio of whole numbers, in lowest terms.
struct Fraction: Hashable, Comparable, Sendable {
    let numerator: UInt64
    let denominator: UInt64

    /// The denominator must not be 0.
    init(_ numerator: UInt64, over denominator: UInt64 = 1) {
        var (divisor, rest) = (numerator, denominator)
        while rest != 0 { (divisor, rest) = (rest, divisor % rest) }
        self.numerator = numerator / divisor
        self.denominator = denominator / divisor
    }

    /// Reads `1.85` or `1,85`, with up to nine digits on each side.
    init?(decimal text: some StringProtocol) {
        let parts = text.split(omittingEmptySubsequences: false) { ".,".contains($0) }
        guard parts.count <= 2, parts.allSatisfy({ (1...9).contains($0.count) && $0.allSatisfy(\.isDigit) }),
            let digits = UInt64(parts.joined())
        else { return nil }
        self.init(digits, over: parts.dropFirst().joined().reduce(1) { power, _ in power * 10 })
    }

    var plusOne: Fraction { Fraction(numerator + denominator, over: denominator) }

    static func < (left: Fraction, right: Fraction) -> Bool {
        UInt128(left.numerator) * UInt128(right.denominator) < UInt128(right.numerator) * UInt128(left.denominator)
    }
}
