import CSDL
import Layout
import Pictures

/// One window, and the scene that its pixels show.
///
/// A scene is normally painted straight onto the window. While it is turned or fading in, it is painted upright in a
/// buffer and copied from there.
final class Window {
    private static let fadeSteps = 6

    private let handle: OpaquePointer
    private let turn: Turn
    private var shown: Scene?
    private var buffer: Bitmap?
    /// For a display whose pixels are not 32-bit RGB, such as a 16-bit panel.
    private var scratch: UnsafeMutablePointer<SDL_Surface>?
    private var fadeStepsLeft = 0

    init(title: String, bounds: SDL_Rect, flags: SDL_WindowFlags, turn: Turn) throws(DisplayError) {
        guard let handle = SDL_CreateWindow(title, bounds.x, bounds.y, bounds.w, bounds.h, flags.rawValue) else {
            throw DisplayError(sdl: "open a window")
        }
        (self.handle, self.turn) = (handle, turn)
        SDL_SetWindowMinimumSize(handle, 320, 320)
    }

    deinit {
        SDL_FreeSurface(scratch)
        SDL_DestroyWindow(handle)
    }

    var id: UInt32 { SDL_GetWindowID(handle) }
    var isFading: Bool { fadeStepsLeft > 0 }

    var panelSize: PixelSize {
        var (width, height): (Int32, Int32) = (0, 0)
        SDL_GetWindowSize(handle, &width, &height)
        return PixelSize(width: Int(width), height: Int(height))
    }

    /// Has the next scene painted whole.
    func forget() { shown = nil }

    /// Repaints what differs from the scene on show. With no difference and no fade under way, no frame is drawn.
    func show(_ scene: Scene, with painter: Painter, transition: Displays.Transition) throws(DisplayError) {
        var regions = scene.changes(since: shown)
        guard !regions.isEmpty || isFading else { return }
        let wasFading = isFading
        if transition == .fade, shown?.size == scene.size { fadeStepsLeft = Self.fadeSteps }
        if transition == .cut { fadeStepsLeft = min(fadeStepsLeft, 1) }
        let (surface, canvas) = try surface()

        if turn == .none, !isFading {
            painter.repaint(scene, regions: regions, on: canvas)
        } else {
            var picture = exchange(&buffer, with: nil) ?? Bitmap(width: 0, height: 0)
            if PixelSize(width: picture.width, height: picture.height) == scene.size {
                painter.repaint(scene, regions: regions, on: &picture)
            } else {
                picture = painter.bitmap(of: scene)
            }
            if isFading || wasFading { regions = [Frame(scene.size)] }
            // Mixing in 1/6, then 1/5 and so on up to all of it fades evenly, with no copy of the old picture.
            for region in regions {
                canvas.mix(in: picture, region: region, turned: turn, share: 1 / Double(max(1, fadeStepsLeft)))
            }
            fadeStepsLeft = max(0, fadeStepsLeft - 1)
            if turn != .none || isFading { buffer = picture }
        }

        let rects = regions.map { turn.frameOnPanel($0, of: scene.size) }.map {
            SDL_Rect(x: Int32($0.x), y: Int32($0.y), w: Int32($0.width), h: Int32($0.height))
        }
        for var rect in rects where scratch != nil { SDL_UpperBlit(scratch, [rect], surface, &rect) }
        shown = SDL_UpdateWindowSurfaceRects(handle, rects, Int32(rects.count)) == 0 ? scene : nil
    }

    /// What is on show, upright and at most 960 pixels a side. Each pixel is the mean of two, to keep thin strokes.
    func miniature() -> Bitmap? {
        guard let size = shown?.size, let canvas = try? surface().canvas, turn.size(on: canvas.clip.size) == size else {
            return nil
        }
        let step = (max(size.width, size.height) + 959) / 960
        func pixel(_ x: Int, _ y: Int) -> UInt32 {
            let place = turn.frameOnPanel(Frame(x: x, y: y, width: 1, height: 1), of: size)
            return canvas.pixels[place.y * canvas.stride + place.x] >> 1 & 0x7F7F7F
        }
        var picture = Bitmap(width: size.width / step, height: size.height / step)
        for row in 0..<picture.height {
            for column in 0..<picture.width {
                let (x, y) = (column * step, row * step)
                picture.pixels[row * picture.width + column] = pixel(x, y) + pixel(x + step / 2, y + step / 2)
            }
        }
        return picture
    }

    private func surface() throws(DisplayError) -> (window: UnsafeMutablePointer<SDL_Surface>, canvas: Canvas) {
        guard let window = SDL_GetWindowSurface(handle) else { throw DisplayError(sdl: "draw in the window") }
        let (width, height, rgb) = (window.pointee.w, window.pointee.h, SDL_PIXELFORMAT_RGB888.rawValue)
        if window.pointee.format.pointee.format != rgb, scratch?.pointee.w != width || scratch?.pointee.h != height {
            SDL_FreeSurface(exchange(&scratch, with: SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, rgb)))
            guard scratch != nil else { throw DisplayError(sdl: "draw in the window") }
        }
        let target = (scratch ?? window).pointee
        let clip = Frame(x: 0, y: 0, width: Int(width), height: Int(height))
        return (
            window,
            Canvas(
                pixels: target.pixels.assumingMemoryBound(to: UInt32.self), stride: Int(target.pitch) / 4, clip: clip)
        )
    }
}
