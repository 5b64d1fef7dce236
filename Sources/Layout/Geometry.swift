/// A size in design units, which are pixels on a 1080p display.
package struct Size: Equatable, Sendable {
    package var width: Double
    package var height: Double

    package init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    subscript(axis: Axis) -> Double {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

package struct Point: Hashable, Sendable {
    package var x: Double
    package var y: Double

    package init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    subscript(axis: Axis) -> Double {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

package enum Axis: Sendable {
    case horizontal, vertical

    package var across: Axis { self == .horizontal ? .vertical : .horizontal }
}

/// A size in the display's own pixels.
package struct PixelSize: Hashable, Sendable {
    package let width: Int
    package let height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }
}

/// A rectangle in the display's own pixels.
package struct Frame: Hashable, Sendable {
    package let x: Int
    package let y: Int
    package let width: Int
    package let height: Int

    package init(x: Int, y: Int, width: Int, height: Int) {
        self.x = x
        self.y = y
        self.width = max(0, width)
        self.height = max(0, height)
    }

    package init(_ size: PixelSize) { self.init(x: 0, y: 0, width: size.width, height: size.height) }

    private init(left: Int, top: Int, right: Int, bottom: Int) {
        self.init(x: left, y: top, width: right - left, height: bottom - top)
    }

    package var maxX: Int { x + width }
    package var maxY: Int { y + height }
    package var size: PixelSize { PixelSize(width: width, height: height) }
    package var isEmpty: Bool { width == 0 || height == 0 }
    package var centre: Point { Point(x: Double(x + maxX) / 2, y: Double(y + maxY) / 2) }

    package func contains(_ point: Point) -> Bool {
        (Double(x)..<Double(maxX)).contains(point.x) && (Double(y)..<Double(maxY)).contains(point.y)
    }

    package func intersection(_ other: Frame) -> Frame {
        Frame(left: max(x, other.x), top: max(y, other.y), right: min(maxX, other.maxX), bottom: min(maxY, other.maxY))
    }

    package func intersects(_ other: Frame) -> Bool { !intersection(other).isEmpty }

    package func union(_ other: Frame) -> Frame {
        Frame(left: min(x, other.x), top: min(y, other.y), right: max(maxX, other.maxX), bottom: max(maxY, other.maxY))
    }

    /// Frames that cover whatever is in only one of the two.
    func difference(_ other: Frame) -> [Frame] {
        guard y == other.y, height == other.height, intersects(other) else { return [self, other] }
        return [(x, other.x), (maxX, other.maxX)].map {
            Frame(x: min($0, $1), y: y, width: abs($0 - $1), height: height)
        }
    }

    func moved(x: Int = 0, y: Int = 0) -> Frame { Frame(x: self.x + x, y: self.y + y, width: width, height: height) }

    package func grown(by margin: Int) -> Frame {
        Frame(left: x - margin, top: y - margin, right: maxX + margin, bottom: maxY + margin)
    }
}
