import Pictures

extension HTML {
    /// A drawing of a QR code; nil when one cannot be made.
    static func qrCode(_ text: String, label: String) -> HTML? {
        guard let code = QRCode(text) else { return nil }
        let border = 4
        let side = code.side + 2 * border
        let squares = (0..<code.side).flatMap { row in
            (0..<code.side).filter { code.isDark(column: $0, row: row) }.map {
                "M\($0 + border) \(row + border)h1v1h-1z"
            }
        }
        return """
            <svg class="qr" role="img" aria-label="\(label)" viewBox="0 0 \(side) \(side)" shape-rendering="crispEdges">\
            <path d="\(squares.joined())"/></svg>
            """
    }
}
