import CSDL
import Glibc
import Layout

/// A window of SDL's video driver.
final class SDLWindow: Surface {
    private let handle: OpaquePointer
    /// For a display whose pixels are not 32-bit RGB, such as a 16-bit panel.
    private var scratch: UnsafeMutablePointer<SDL_Surface>?

    init(title: String, bounds: SDL_Rect, flags: SDL_WindowFlags) throws(DisplayError) {
        guard let handle = SDL_CreateWindow(title, bounds.x, bounds.y, bounds.w, bounds.h, flags.rawValue) else {
            throw DisplayError(sdl: "open a window")
        }
        self.handle = handle
        SDL_SetWindowMinimumSize(handle, 320, 320)
    }

    deinit {
        SDL_FreeSurface(scratch)
        SDL_DestroyWindow(handle)
    }

    /// Has the kernel map all of the pixels in one call. The first frame would otherwise stop at each 4 kB of them.
    func mapPixels() {
        guard let surface = SDL_GetWindowSurface(handle)?.pointee else { return }
        madvise(surface.pixels, Int(surface.pitch) * Int(surface.h), MADV_POPULATE_WRITE)
    }

    var id: UInt32 { SDL_GetWindowID(handle) }

    var size: PixelSize {
        var width: Int32 = 0
        var height: Int32 = 0
        SDL_GetWindowSize(handle, &width, &height)
        return PixelSize(width: Int(width), height: Int(height))
    }

    func fillDisplay() { SDL_SetWindowFullscreen(handle, SDL_WINDOW_FULLSCREEN_DESKTOP.rawValue) }

    func canvas() throws(DisplayError) -> Canvas {
        guard let window = SDL_GetWindowSurface(handle) else { throw DisplayError(sdl: "draw in the window") }
        let width = window.pointee.w
        let height = window.pointee.h
        let rgb = SDL_PIXELFORMAT_RGB888.rawValue
        if window.pointee.format.pointee.format != rgb, scratch?.pointee.w != width || scratch?.pointee.h != height {
            SDL_FreeSurface(scratch)
            scratch = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, rgb)
            guard scratch != nil else { throw DisplayError(sdl: "draw in the window") }
        }
        let target = (scratch ?? window).pointee
        let area = Frame(x: 0, y: 0, width: Int(width), height: Int(height))
        return Canvas(
            pixels: target.pixels.assumingMemoryBound(to: UInt32.self), stride: Int(target.pitch) / 4, area: area)
    }

    func present(_ frames: [Frame]) -> Bool {
        let rects = frames.map { SDL_Rect(x: Int32($0.x), y: Int32($0.y), w: Int32($0.width), h: Int32($0.height)) }
        for var rect in rects where scratch != nil {
            SDL_UpperBlit(scratch, [rect], SDL_GetWindowSurface(handle), &rect)
        }
        return SDL_UpdateWindowSurfaceRects(handle, rects, Int32(rects.count)) == 0
    }
}
