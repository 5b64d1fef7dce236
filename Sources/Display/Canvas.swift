import Layout
import Pictures

/// Opaque `0xXXRRGGBB` pixels to draw on, within a clip.
///
/// SDL does not anti-alias, so shapes are drawn from their distance to each pixel's centre: a pixel whose centre
/// is on the edge is half covered, and one half a pixel inside is wholly so.
struct Canvas {
    let pixels: UnsafeMutablePointer<UInt32>
    /// Pixels from one row to the next.
    let stride: Int
    var clip: Frame

    func fill(_ frame: Frame, radius: Double = 0, with colour: Colour) {
        let shape = RoundedBox(frame, radius: radius)
        let (area, alpha) = (frame.intersection(clip), Self.alpha(colour.opacity))
        for y in area.y..<area.maxY {
            let solid = shape.solidColumns(inRow: y).clamped(to: area.x..<area.maxX)
            if alpha == 255 {
                (pixels + y * stride + solid.lowerBound).update(repeating: colour.rgb, count: solid.count)
            } else {
                for x in solid { blend(colour.rgb, alpha: alpha, x: x, y: y) }
            }
            for edge in [area.x..<solid.lowerBound, solid.upperBound..<area.maxX] {
                for x in edge {
                    blend(colour.rgb, alpha: Self.alpha(shape.coverage(x: x, y: y) * colour.opacity), x: x, y: y)
                }
            }
        }
    }

    func outline(_ frame: Frame, radius: Double, thickness: Double, with colour: Colour) {
        let inset = Int(thickness.rounded())
        let (outer, hole) = (
            RoundedBox(frame, radius: radius), RoundedBox(frame.grown(by: -inset), radius: radius - Double(inset))
        )
        let area = frame.intersection(clip)
        for y in area.y..<area.maxY {
            let clear = hole.solidColumns(inRow: y).clamped(to: area.x..<area.maxX)
            for edge in [area.x..<clear.lowerBound, clear.upperBound..<area.maxX] {
                for x in edge {
                    let coverage = outer.coverage(x: x, y: y) - hole.coverage(x: x, y: y)
                    blend(colour.rgb, alpha: Self.alpha(coverage * colour.opacity), x: x, y: y)
                }
            }
        }
    }

    func draw(_ figure: Figure, in frame: Frame, with colour: Colour) {
        let area = frame.intersection(clip)
        let outline = FigureOutline(figure, in: frame)
        for y in area.y..<area.maxY {
            var x = area.x
            while x < area.maxX {
                let distance = outline.distance(to: Point(x: Double(x) + 0.5, y: Double(y) + 0.5))
                blend(colour.rgb, alpha: Self.alpha(min(1, 0.5 - distance) * colour.opacity), x: x, y: y)
                // Nothing nearer than the distance is covered, which makes a chart's long line cheap.
                x += Int(max(1, min(distance - 0.5, Double(area.width))))
            }
        }
    }

    func draw(_ mask: Mask, x left: Int, y top: Int, with colour: Colour) {
        let area = Frame(x: left, y: top, width: mask.width, height: mask.height).intersection(clip)
        let opacity = Self.alpha(colour.opacity)
        for y in area.y..<area.maxY {
            let row = mask.bytes + (y - top) * mask.pitch
            for x in area.x..<area.maxX where row[x - left] != 0 {
                blend(colour.rgb, alpha: UInt32(row[x - left]) * opacity / 255, x: x, y: y)
            }
        }
    }

    /// Centres the bitmap in the frame.
    func draw(_ bitmap: Bitmap, in frame: Frame, radius: Double) {
        let place = Frame(
            x: frame.x + (frame.width - bitmap.width) / 2, y: frame.y + (frame.height - bitmap.height) / 2,
            width: bitmap.width, height: bitmap.height)
        let (shape, area) = (RoundedBox(place, radius: radius), place.intersection(clip))
        bitmap.pixels.withUnsafeBufferPointer { source in
            for y in area.y..<area.maxY {
                let solid = shape.solidColumns(inRow: y)
                for x in area.x..<area.maxX {
                    let pixel = source[(y - place.y) * place.width + x - place.x]
                    let clear = 255 - pixel >> 24
                    let over = clear == 0 ? pixel : pixel &+ Self.mix(pixels[y * stride + x], 0, alpha: clear)
                    blend(over, alpha: solid.contains(x) ? 255 : Self.alpha(shape.coverage(x: x, y: y)), x: x, y: y)
                }
            }
        }
    }

    /// Mixes a share of part of a picture into these pixels, turning it on the way.
    func mix(in picture: Bitmap, region: Frame, turned turn: Turn, share: Double) {
        let size = PixelSize(width: picture.width, height: picture.height)
        guard turn.size(on: clip.size) == size else { return }
        func offset(x: Int, y: Int) -> Int {
            let pixel = turn.frameOnPanel(Frame(x: x, y: y, width: 1, height: 1), of: size)
            return pixel.y * stride + pixel.x
        }
        let (alpha, step) = (Self.alpha(share), offset(x: 1, y: 0) - offset(x: 0, y: 0))
        picture.pixels.withUnsafeBufferPointer { source in
            for y in region.y..<region.maxY {
                guard let row = source.baseAddress?.advanced(by: y * size.width + region.x) else { return }
                let target = pixels + offset(x: region.x, y: y)
                for x in 0..<region.width { target[x &* step] = Self.mix(row[x], target[x &* step], alpha: alpha) }
            }
        }
    }

    @inline(__always)
    private func blend(_ rgb: UInt32, alpha: UInt32, x: Int, y: Int) {
        let pixel = pixels + y * stride + x
        pixel.pointee = alpha == 255 ? rgb & 0xFF_FFFF : Self.mix(rgb, pixel.pointee, alpha: alpha)
    }

    /// Mixes red and blue in one multiplication and green in another.
    @inline(__always)
    private static func mix(_ front: UInt32, _ back: UInt32, alpha: UInt32) -> UInt32 {
        let weight = alpha &+ alpha >> 7
        let redAndBlue = (front & 0xFF00FF) &* weight &+ (back & 0xFF00FF) &* (256 &- weight)
        let green = (front & 0xFF00) &* weight &+ (back & 0xFF00) &* (256 &- weight)
        return (redAndBlue & 0xFF00_FF00 | green & 0xFF0000) >> 8
    }

    private static func alpha(_ share: Double) -> UInt32 { UInt32(max(0, min(1, share)) * 255 + 0.5) }
}
