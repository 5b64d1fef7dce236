import Layout
import Pictures

/// A surface, and the scene that its pixels show.
///
/// A scene is normally painted straight onto the surface. While it is rotated or fading in, it is painted off screen a
/// band at a time, so there is never a second whole picture.
final class Window {
    private let surface: any Surface
    private let orientation: Orientation
    private var shown: Scene?
    private var fade: Fade?

    init(on surface: any Surface, orientation: Orientation) {
        self.surface = surface
        self.orientation = orientation
    }

    var isFading: Bool { fade != nil }
    /// After rotation.
    var pictureSize: PixelSize { orientation.size(on: surface.size) }

    /// Makes the next scene repaint the whole window.
    func invalidate() {
        shown = nil
        fade = nil
    }

    /// Repaints what differs from the scene on screen. With no difference and no fade under way, no frame is drawn.
    func show(_ scene: Scene, with painter: Painter, transition: Displays.Transition) throws(DisplayError) {
        let changes = scene.changes(since: shown)
        guard !changes.isEmpty || isFading else { return }
        let panel = try surface.canvas()
        // The window has changed size since the scene was laid out, and its event is on the way.
        guard orientation.size(on: panel.clip.size) == scene.size else { return invalidate() }
        let regions = (changes + (fade?.regions ?? [])).merged()
        let steps = shown?.size == scene.size ? fadeSteps(for: transition) : 0

        if steps == 0 {
            fade = nil
            if orientation == .none {
                painter.repaint(scene, regions: regions, on: panel)
            } else {
                paintOffscreen(scene, regions, with: painter, panel.copy)
            }
        } else if !changes.isEmpty {
            fade = nil
            var new = Fade(of: regions, steps: steps)
            paintOffscreen(scene, regions, with: painter) { new.include($0, over: panel) }
            fade = new
        }
        fade?.step(on: panel)
        if fade?.stepsLeft == 0 { fade = nil }

        shown = surface.present(regions.map { orientation.frameOnPanel($0, of: scene.size) }) ? scene : nil
    }

    private func fadeSteps(for transition: Displays.Transition) -> Int {
        switch transition {
        case .cut: 0
        case .fade: Fade.steps
        case .none: fade?.stepsLeft ?? 0
        }
    }

    /// Paints one band at a time and passes it on, rotated to match the panel.
    private func paintOffscreen(_ scene: Scene, _ regions: [Frame], with painter: Painter, _ consume: (Canvas) -> Void)
    {
        let brush = painter.brush(for: scene, regions: regions)
        let bands = regions.flatMap(\.bands)
        let bandSize = bands.map { $0.width * $0.height }.max() ?? 0
        let pixels = UnsafeMutablePointer<UInt32>.allocate(capacity: 2 * bandSize)
        defer { pixels.deallocate() }
        for band in bands {
            let upright = Canvas(pixels: pixels, stride: band.width, area: band)
            brush(upright, band)
            consume(
                orientation == .none
                    ? upright : upright.rotated(orientation, inPictureOf: scene.size, into: pixels + bandSize))
        }
    }

    /// What is on screen, upright and at most 960 pixels a side. Each pixel is the mean of two, to keep thin strokes.
    func miniature() -> Bitmap? {
        guard let size = shown?.size, let canvas = try? surface.canvas(), orientation.size(on: canvas.clip.size) == size
        else {
            return nil
        }
        let step = (max(size.width, size.height) + 959) / 960
        func pixel(_ x: Int, _ y: Int) -> UInt32 {
            let place = orientation.frameOnPanel(Frame(x: x, y: y, width: 1, height: 1), of: size)
            return canvas.pixel(x: place.x, y: place.y).pointee >> 1 & 0x7F7F7F
        }
        var picture = Bitmap(width: size.width / step, height: size.height / step)
        for row in 0..<picture.height {
            for column in 0..<picture.width {
                let x = column * step
                let y = row * step
                picture.pixels[row * picture.width + column] = pixel(x, y) + pixel(x + step / 2, y + step / 2)
            }
        }
        return picture
    }
}
