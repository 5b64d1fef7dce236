import Glibc
import Layout

/// A cross-fade that holds only the pixels which differ, and no copy of the old picture.
///
/// Mixing in 1/6 of the new pixels, then 1/5 and so on up to all of them, fades evenly.
struct Fade {
    static let steps = 6
    /// Pixels are compared so many at a time.
    private static let grain = 32

    private(set) var stepsLeft: Int
    /// The parts of the picture that are on their way.
    let regions: [Frame]
    private var runs: [(x: Int, y: Int, count: Int)] = []
    private var pixels: [UInt32] = []

    init(of regions: [Frame], steps: Int) {
        (self.regions, stepsLeft) = (regions, steps)
        // Memory that is only reserved costs nothing, whereas growing would copy.
        pixels.reserveCapacity(regions.reduce(0) { $0 + $1.width * $1.height })
    }

    /// Notes where a part of the new picture differs from what the panel shows.
    mutating func include(_ part: Canvas, over panel: Canvas) {
        let area = part.clip
        for y in area.y..<area.maxY {
            for x in stride(from: area.x, to: area.maxX, by: Self.grain) {
                let (count, new) = (min(Self.grain, area.maxX - x), part.pixel(x: x, y: y))
                guard memcmp(new, panel.pixel(x: x, y: y), 4 * count) != 0 else { continue }
                pixels += UnsafeBufferPointer(start: new, count: count)
                if let last = runs.last, (last.x + last.count, last.y) == (x, y) {
                    runs[runs.count - 1].count += count
                } else {
                    runs.append((x, y, count))
                }
            }
        }
    }

    mutating func step(on panel: Canvas) {
        let weight = UInt16(256 / stepsLeft)
        stepsLeft -= 1
        pixels.withUnsafeBytes { new in
            var start = 0
            for run in runs {
                // Every channel is mixed alike, so going by bytes lets the compiler do sixteen at once.
                let shown = UnsafeMutableRawBufferPointer(start: panel.pixel(x: run.x, y: run.y), count: 4 * run.count)
                for index in 0..<shown.count {
                    shown[index] = UInt8(
                        truncatingIfNeeded: (UInt16(new[start &+ index]) &* weight &+ UInt16(shown[index])
                            &* (256 &- weight)) >> 8)
                }
                start += shown.count
            }
        }
    }
}
