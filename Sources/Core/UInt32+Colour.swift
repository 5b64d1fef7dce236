/// A colour as `0xRRGGBB`.
extension UInt32 {
    /// Reads `e63946` or `#E63946`.
    package init?(hexColour text: String) {
        let digits = text.trimmingPrefix("#")
        guard digits.count == 6, digits.allSatisfy(\.isHexDigit) else { return nil }
        self.init(digits, radix: 16)
    }

    package var asHexColour: String { String(String(self | 1 << 24, radix: 16).dropFirst()) }
}
