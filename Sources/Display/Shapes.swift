import Layout

struct RoundedBox {
    private let frame: Frame
    private let radius: Double

    init(_ frame: Frame, radius: Double) {
        self.frame = frame
        self.radius = max(0, min(radius, Double(min(frame.width, frame.height)) / 2))
    }

    /// The columns of a row that are certainly covered whole; empty for a row outside the box.
    func solidColumns(inRow y: Int) -> Range<Int> {
        guard (frame.y..<frame.maxY).contains(y) else { return frame.x..<frame.x }
        let corner = Int(radius.rounded(.up))
        let inset = y < frame.y + corner || y >= frame.maxY - corner ? corner : 0
        return frame.x + inset..<max(frame.x + inset, frame.maxX - inset)
    }

    func coverage(x: Int, y: Int) -> Double {
        let point = Point(x: Double(x) + 0.5, y: Double(y) + 0.5)
        guard frame.contains(point) else { return 0 }
        let beyondX = abs(point.x - frame.centre.x) - (Double(frame.width) / 2 - radius)
        let beyondY = abs(point.y - frame.centre.y) - (Double(frame.height) / 2 - radius)
        guard beyondX > 0, beyondY > 0 else { return 1 }
        return max(0, min(1, radius + 0.5 - (beyondX * beyondX + beyondY * beyondY).squareRoot()))
    }
}

/// A figure's line segments, in pixels.
struct FigureOutline {
    private let segments: [(start: Point, end: Point)]
    /// Nil for a solid.
    private let halfThickness: Double?

    init(_ figure: Figure, in frame: Frame) {
        func segments(_ path: [Point]) -> [(Point, Point)] {
            let points = path.map {
                Point(x: Double(frame.x) + $0.x * Double(frame.width), y: Double(frame.y) + $0.y * Double(frame.height))
            }
            return Array(zip(points, points.dropFirst()))
        }
        switch figure {
        case .strokes(let paths, let thickness):
            self.segments = paths.flatMap(segments)
            halfThickness = thickness * Double(frame.width) / 2
        case .solid(let corners):
            self.segments = segments(corners + corners.prefix(1))
            halfThickness = nil
        }
    }

    /// Negative inside the figure.
    func distance(to point: Point) -> Double {
        var (nearest, farthestOutside) = (Double.infinity, -Double.infinity)
        for (start, end) in segments {
            let (edge, offset) = (
                Point(x: end.x - start.x, y: end.y - start.y), Point(x: point.x - start.x, y: point.y - start.y)
            )
            let lengthSquared = max(edge.x * edge.x + edge.y * edge.y, 1e-9)
            let along = max(0, min(1, (offset.x * edge.x + offset.y * edge.y) / lengthSquared))
            let away = Point(x: offset.x - along * edge.x, y: offset.y - along * edge.y)
            nearest = min(nearest, (away.x * away.x + away.y * away.y).squareRoot())
            farthestOutside = max(farthestOutside, (offset.x * edge.y - offset.y * edge.x) / lengthSquared.squareRoot())
        }
        return halfThickness.map { nearest - $0 } ?? farthestOutside
    }
}
