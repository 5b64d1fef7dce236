import CQREncode

/// The squares of a QR code, without its quiet border.
package struct QRCode: Sendable {
    private static let utf8Designator: UInt32 = 26

    /// Squares along one side.
    package let side: Int
    private let squares: [Bool]

    /// Nil when the text is too long for any code.
    package init?(_ text: String) {
        guard let input = QRinput_new2(0, QR_ECLEVEL_L) else { return nil }
        defer { QRinput_free(input) }
        // Unless the code says that it holds UTF-8, scanners guess, and turn accents into Chinese.
        if !text.utf8.allSatisfy({ $0 < 0x80 }) { QRinput_appendECIheader(input, Self.utf8Designator) }
        guard QRinput_append(input, QR_MODE_8, Int32(clamping: text.utf8.count), Array(text.utf8)) == 0,
            let code = QRcode_encodeInput(input)
        else { return nil }
        defer { QRcode_free(code) }
        side = Int(code.pointee.width)
        squares = UnsafeBufferPointer(start: code.pointee.data, count: side * side).map { $0 & 1 == 1 }
    }

    package func isDark(column: Int, row: Int) -> Bool { squares[row * side + column] }
}
