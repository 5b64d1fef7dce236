import Layout

/// One of the ways in which a display can be driven.
struct VideoMode: Equatable {
    private static let fullHD = PixelSize(width: 1920, height: 1080)

    let size: PixelSize
    var hertz = 60
    var isPreferred = false
    var isInterlaced = false

    /// The index of the mode to use: the wanted size, or else the display's own.
    ///
    /// A display with more pixels than 1080p gets the most that it offers up to that, in its own shape. At 4K each
    /// picture would take 33 MB, and a Pi four times as long to paint.
    static func best(among modes: [VideoMode], wanted: PixelSize?) -> Int? {
        guard let own = modes.first(where: \.isPreferred) ?? modes.first else { return nil }
        let smaller = modes.filter { !$0.isInterlaced && $0.area <= fullHD.width * fullHD.height }
        let reduced = smaller.filter { $0.size == fullHD || abs($0.shape - own.shape) < 0.05 }.max { $0.area < $1.area }
        // A little more, such as 1920x1200, is not worth a blurred picture.
        let usual = own.area * 4 <= fullHD.width * fullHD.height * 5 ? own.size : reduced?.size ?? own.size
        let size = modes.first { $0.size == wanted }?.size ?? usual
        return modes.indices.filter { modes[$0].size == size }.min { modes[$0].drawbacks < modes[$1].drawbacks }
    }

    private var area: Int { size.width * size.height }
    private var shape: Double { Double(size.width) / Double(max(1, size.height)) }
    private var drawbacks: (Int, Int, Int) { (isInterlaced ? 1 : 0, isPreferred ? 0 : 1, abs(hertz - 60)) }
}
