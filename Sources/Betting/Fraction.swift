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
        // A day's odds are a hundred thousand of these, so they are read byte by byte.
        var (digits, power, run, isPastPoint) = (UInt64(0), UInt64(1), 0, false)
        for byte in text.utf8 {
            if byte == UInt8(ascii: ".") || byte == UInt8(ascii: ","), run > 0, !isPastPoint {
                (run, isPastPoint) = (0, true)
                continue
            }
            guard (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte), run < 9 else { return nil }
            (digits, power, run) = (
                digits * 10 + UInt64(byte - UInt8(ascii: "0")), isPastPoint ? power * 10 : 1, run + 1
            )
        }
        guard run > 0 else { return nil }
        self.init(digits, over: power)
    }

    var plusOne: Fraction { Fraction(numerator + denominator, over: denominator) }

    static func < (left: Fraction, right: Fraction) -> Bool {
        UInt128(left.numerator) * UInt128(right.denominator) < UInt128(right.numerator) * UInt128(left.denominator)
    }
}
