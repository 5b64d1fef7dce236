import CQREncode

/// The squares of a QR code, without its quiet border.
package struct QRCode: Sendable {
    /// Squares along one side.
    package let side: Int
    private let squares: [Bool]

    /// Nil when the text is too long for any code.
    package init?(_ text: String) {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1) else { return nil }
        defer { QRcode_free(code) }
        side = Int(code.pointee.width)
        squares = UnsafeBufferPointer(start: code.pointee.data, count: side * side).map { $0 & 1 == 1 }
    }

    package func isDark(column: Int, row: Int) -> Bool { squares[row * side + column] }
}
