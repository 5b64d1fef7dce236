import Layout
import Pictures

/// How much of each pixel a shape covers, from 0 to 255, ready to be painted in any colour.
struct Stencil {
    /// From the top left of the shape's frame; for text, from the bottom left.
    let frame: Frame
    let coverage: [UInt8]
}

extension Stencil {
    init(_ figure: Figure, size: PixelSize) {
        let outline = FigureOutline(figure, in: Frame(size))
        var coverage = [UInt8](repeating: 0, count: size.width * size.height)
        for y in 0..<size.height {
            var x = 0
            while x < size.width {
                let distance = outline.distance(to: Point(x: Double(x) + 0.5, y: Double(y) + 0.5))
                coverage[y * size.width + x] = UInt8(max(0, min(1, 0.5 - distance)) * 255 + 0.5)
                // Nothing nearer than the distance is covered, which makes a chart's long line cheap.
                x += Int(max(1, min(distance - 0.5, Double(size.width))))
            }
        }
        self.init(frame: Frame(size), coverage: coverage)
    }

    /// Whole pixels to a square and a border of at least two squares keep the code easy to scan.
    init?(_ code: QRCode, size: PixelSize) {
        let square = min(size.width, size.height) / (code.side + 4)
        guard square > 0 else { return nil }
        let side = square * code.side
        let rows = (0..<code.side).map { row in
            (0..<side).map { code.isDark(column: $0 / square, row: row) ? UInt8.max : 0 }
        }
        self.init(
            frame: Frame(x: (size.width - side) / 2, y: (size.height - side) / 2, width: side, height: side),
            coverage: Array((0..<side).lazy.flatMap { rows[$0 / square] }))
    }
}

/// The stencils that were used recently. When the newer half is full the older is dropped, so what is in use stays.
final class StencilCache {
    enum Key: Hashable {
        case text(String, Font)
        case figure(Figure, PixelSize)
        case qrCode(String, PixelSize)
    }

    /// About what one 1080p screen's text takes.
    private static let bytesInAHalf = 3 << 18

    private var newer: [Key: [Stencil]] = [:]
    private var older: [Key: [Stencil]] = [:]
    private var bytes = 0

    func stencils(for key: Key, make: () -> [Stencil]) -> [Stencil] {
        if let known = newer[key] { return known }
        let stencils = older.removeValue(forKey: key) ?? make()
        if bytes > Self.bytesInAHalf {
            older = newer
            newer = [:]
            bytes = 0
        }
        newer[key] = stencils
        bytes += stencils.reduce(64) { $0 + $1.coverage.count }
        return stencils
    }
}
