import CSDL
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
    /// How many pixels would come before the first, if the rows and columns began at 0.
    private let origin: Int

    /// `area` is the part of the picture that the pixels cover.
    init(pixels: UnsafeMutablePointer<UInt32>, stride: Int, area: Frame) {
        self.pixels = pixels
        self.stride = stride
        clip = area
        origin = area.y * stride + area.x
    }

    func fill(_ frame: Frame, radius: Double = 0, with colour: Colour) {
        let shape = RoundedBox(frame, radius: radius)
        let area = frame.intersection(clip)
        let alpha = Self.alpha(colour.opacity)
        for y in area.y..<area.maxY {
            let solid = shape.solidColumns(inRow: y).clamped(to: area.x..<area.maxX)
            if alpha == 255 {
                // The C library's fill uses the widest instructions that this processor has.
                UnsafeMutableRawPointer(pixel(x: solid.lowerBound, y: y)).withMemoryRebound(
                    to: wchar_t.self, capacity: solid.count
                ) {
                    _ = wmemset($0, wchar_t(truncatingIfNeeded: colour.rgb), solid.count)
                }
            } else {
                let target = pixel(x: solid.lowerBound, y: y)
                let rgb = colour.rgb
                for x in 0..<solid.count { target[x] = Self.mix(rgb, target[x], alpha: alpha) }
            }
            forEachColumn(of: area, beside: solid) { x in
                blend(colour.rgb, alpha: Self.alpha(shape.coverage(x: x, y: y) * colour.opacity), x: x, y: y)
            }
        }
    }

    /// Works out the top row, and copies it down.
    func fill(_ frame: Frame, from left: Colour, to right: Colour) {
        let area = frame.intersection(clip)
        guard !area.isEmpty else { return }
        let top = pixel(x: area.x, y: area.y)
        for x in 0..<area.width {
            top[x] = Self.mix(
                right.rgb, left.rgb, alpha: UInt32(255 * (area.x + x - frame.x) / max(1, frame.width - 1)))
        }
        for y in area.y + 1..<area.maxY { pixel(x: area.x, y: y).update(from: top, count: area.width) }
    }

    func outline(_ frame: Frame, radius: Double, thickness: Double, with colour: Colour) {
        let inset = Int(thickness.rounded())
        let outer = RoundedBox(frame, radius: radius)
        let hole = RoundedBox(frame.grown(by: -inset), radius: radius - Double(inset))
        let area = frame.intersection(clip)
        for y in area.y..<area.maxY {
            let clear = hole.solidColumns(inRow: y).clamped(to: area.x..<area.maxX)
            forEachColumn(of: area, beside: clear) { x in
                let coverage = outer.coverage(x: x, y: y) - hole.coverage(x: x, y: y)
                blend(colour.rgb, alpha: Self.alpha(coverage * colour.opacity), x: x, y: y)
            }
        }
    }

    @inline(__always)
    private func forEachColumn(of area: Frame, beside middle: Range<Int>, _ body: (Int) -> Void) {
        for x in area.x..<middle.lowerBound { body(x) }
        for x in middle.upperBound..<area.maxX { body(x) }
    }

    func draw(_ stencil: Stencil, x: Int, y: Int, with colour: Colour) {
        let place = Frame(
            x: x + stencil.frame.x, y: y + stencil.frame.y, width: stencil.frame.width, height: stencil.frame.height)
        let area = place.intersection(clip)
        let opacity = UInt16(Self.alpha(colour.opacity) + 1)
        let rgb = colour.rgb
        guard !area.isEmpty else { return }
        stencil.coverage.withUnsafeBufferPointer { coverage in
            for y in area.y..<area.maxY {
                guard let source = coverage.baseAddress?.advanced(by: (y - place.y) * place.width + area.x - place.x)
                else { return }
                let target = pixel(x: area.x, y: y)
                for x in 0..<area.width {
                    target[x] = Self.mix(rgb, target[x], alpha: UInt32((UInt16(source[x]) &* opacity) >> 8))
                }
            }
        }
    }

    /// Centres the bitmap in the frame.
    func draw(_ bitmap: Bitmap, in frame: Frame, radius: Double) {
        let place = Frame(
            x: frame.x + (frame.width - bitmap.width) / 2, y: frame.y + (frame.height - bitmap.height) / 2,
            width: bitmap.width, height: bitmap.height)
        let shape = RoundedBox(place, radius: radius)
        let area = place.intersection(clip)
        bitmap.pixels.withUnsafeBufferPointer { source in
            for y in area.y..<area.maxY {
                guard let row = source.baseAddress?.advanced(by: (y - place.y) * place.width) else { return }
                let solid = shape.solidColumns(inRow: y).clamped(to: area.x..<area.maxX)
                let from = row + solid.lowerBound - place.x
                let target = pixel(x: solid.lowerBound, y: y)
                for x in 0..<solid.count { target[x] = Self.composite(from[x], over: target[x]) }
                forEachColumn(of: area, beside: solid) { x in
                    blend(
                        Self.composite(row[x - place.x], over: pixel(x: x, y: y).pointee),
                        alpha: Self.alpha(shape.coverage(x: x, y: y)), x: x, y: y)
                }
            }
        }
    }

    /// The front's colours are already multiplied by its alpha.
    @inline(__always)
    private static func composite(_ front: UInt32, over back: UInt32) -> UInt32 {
        (front &+ mix(back, 0, alpha: 255 &- front >> 24)) & 0xFF_FFFF
    }

    @inline(__always)
    func pixel(x: Int, y: Int) -> UnsafeMutablePointer<UInt32> { pixels + (y &* stride &+ x &- origin) }

    @inline(__always)
    private func blend(_ rgb: UInt32, alpha: UInt32, x: Int, y: Int) {
        let pixel = pixel(x: x, y: y)
        pixel.pointee = alpha == 255 ? rgb & 0xFF_FFFF : Self.mix(rgb, pixel.pointee, alpha: alpha)
    }

    /// The arithmetic is in 16 bits, so that the compiler can make a loop over a row do eight pixels at a time.
    @inline(__always)
    private static func mix(_ front: UInt32, _ back: UInt32, alpha: UInt32) -> UInt32 {
        let weight = UInt16(truncatingIfNeeded: alpha) &+ UInt16(truncatingIfNeeded: alpha) >> 7
        func channel(at shift: UInt32) -> UInt32 {
            let front = UInt16(UInt8(truncatingIfNeeded: front &>> shift))
            let back = UInt16(UInt8(truncatingIfNeeded: back &>> shift))
            return UInt32((front &* weight &+ back &* (256 &- weight)) >> 8) &<< shift
        }
        return channel(at: 0) | channel(at: 8) | channel(at: 16)
    }

    private static func alpha(_ share: Double) -> UInt32 { UInt32(max(0, min(1, share)) * 255 + 0.5) }
}
