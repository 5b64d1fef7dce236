import Layout

/// How far the picture is rotated clockwise on the panel.
package enum Orientation: Int, CaseIterable, Sendable {
    case none = 0
    case quarter = 90
    case half = 180
    case threeQuarters = 270

    /// The picture's size on a panel of this size, and vice versa.
    func size(on panel: PixelSize) -> PixelSize {
        self == .quarter || self == .threeQuarters ? PixelSize(width: panel.height, height: panel.width) : panel
    }

    /// Where a part of the picture lands on the panel.
    func frameOnPanel(_ frame: Frame, of picture: PixelSize) -> Frame {
        let fromRight = picture.width - frame.maxX
        let fromBottom = picture.height - frame.maxY
        switch self {
        case .none: return frame
        case .quarter: return Frame(x: fromBottom, y: frame.x, width: frame.height, height: frame.width)
        case .half: return Frame(x: fromRight, y: fromBottom, width: frame.width, height: frame.height)
        case .threeQuarters: return Frame(x: frame.y, y: fromRight, width: frame.height, height: frame.width)
        }
    }

    /// A step in the picture, as it runs on the panel.
    func stepOnPanel(x: Int, y: Int) -> (x: Int, y: Int) {
        switch self {
        case .none: (x, y)
        case .quarter: (-y, x)
        case .half: (-x, -y)
        case .threeQuarters: (y, -x)
        }
    }

    /// The point of the picture under a point on the panel, which is given from 0 to 1 each way.
    func pointInPicture(_ point: Point, of picture: PixelSize) -> Point {
        let (x, y) =
            switch self {
            case .none: (point.x, point.y)
            case .quarter: (point.y, 1 - point.x)
            case .half: (1 - point.x, 1 - point.y)
            case .threeQuarters: (1 - point.y, point.x)
            }
        return Point(x: x * Double(picture.width), y: y * Double(picture.height))
    }
}

extension Canvas {
    /// This part of a picture as it lies on the panel, written to other pixels.
    func rotated(_ orientation: Orientation, inPictureOf size: PixelSize, into pixels: UnsafeMutablePointer<UInt32>)
        -> Canvas
    {
        let area = orientation.frameOnPanel(clip, of: size)
        let result = Canvas(pixels: pixels, stride: area.width, area: area)
        func landing(x: Int, y: Int) -> UnsafeMutablePointer<UInt32> {
            let place = orientation.frameOnPanel(Frame(x: x, y: y, width: 1, height: 1), of: size)
            return result.pixel(x: place.x, y: place.y)
        }
        let step = landing(x: clip.x + 1, y: clip.y) - landing(x: clip.x, y: clip.y)
        for y in clip.y..<clip.maxY {
            let source = pixel(x: clip.x, y: y)
            let target = landing(x: clip.x, y: y)
            for x in 0..<clip.width { target[x &* step] = source[x] }
        }
        return result
    }

    func copy(_ part: Canvas) {
        for y in part.clip.y..<part.clip.maxY {
            pixel(x: part.clip.x, y: y).update(from: part.pixel(x: part.clip.x, y: y), count: part.clip.width)
        }
    }
}
