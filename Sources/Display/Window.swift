import CSDL
import Layout

/// The kiosk's window. Use it from the main thread; only `wake` may be called from others.
package final class Window {
    package enum Event: Equatable, Sendable {
        case input(Input)
        /// The window was closed, or the process was asked to end.
        case closed
    }

    private let handle: OpaquePointer
    private var translator = EventTranslator()
    /// What the window's pixels show.
    private var shown: Scene?

    /// Opens a window of a size, or one that fills the display for nil.
    package init(title: String, size: PixelSize?) throws(DisplayError) {
        try Self.startVideo()
        // With no window manager, a full-screen window stays the size it was created at.
        var bounds = SDL_Rect()
        SDL_GetDisplayBounds(0, &bounds)
        if let size {
            let (width, height) = (Int32(size.width), Int32(size.height))
            bounds = SDL_Rect(
                x: bounds.x + max(0, bounds.w - width) / 2, y: bounds.y + max(0, bounds.h - height) / 2, w: width,
                h: height)
        }
        let flags = size == nil ? SDL_WINDOW_FULLSCREEN_DESKTOP : SDL_WINDOW_RESIZABLE
        guard let handle = SDL_CreateWindow(title, bounds.x, bounds.y, bounds.w, bounds.h, flags.rawValue) else {
            throw DisplayError(sdl: "open a window")
        }
        self.handle = handle
        SDL_SetWindowMinimumSize(handle, 320, 320)
        SDL_ShowCursor(size == nil ? SDL_DISABLE : SDL_ENABLE)
    }

    deinit { SDL_DestroyWindow(handle) }

    package var size: PixelSize {
        var (width, height): (Int32, Int32) = (0, 0)
        SDL_GetWindowSize(handle, &width, &height)
        return PixelSize(width: Int(width), height: Int(height))
    }

    /// Ends a wait for events early.
    package static func wake() {
        var event = SDL_Event()
        event.type = SDL_USEREVENT.rawValue
        SDL_PushEvent(&event)
    }

    /// Sleeps until something happens or the time is up, and returns all that has happened.
    package func events(waitingAtMost seconds: Double) -> [Event] {
        var (events, raw) = ([Event](), SDL_Event())
        var hasEvent = SDL_WaitEventTimeout(&raw, Int32(max(0, min(seconds, 3600)) * 1000) + 1) == 1
        while hasEvent {
            let exposures = [SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_SIZE_CHANGED].map { UInt8($0.rawValue) }
            if raw.type == SDL_WINDOWEVENT.rawValue, exposures.contains(raw.window.event) { shown = nil }
            events += translator.translate(raw, in: size)
            hasEvent = SDL_PollEvent(&raw) == 1
        }
        return events
    }

    /// The pointer comes back when the mouse next moves.
    package func hidePointer() { SDL_ShowCursor(SDL_DISABLE) }

    /// Repaints what differs from the scene on show. With no difference, no frame is drawn.
    package func show(_ scene: Scene, with painter: Painter) throws(DisplayError) {
        let regions = scene.changes(since: shown)
        guard !regions.isEmpty else { return }
        guard let surface = SDL_GetWindowSurface(handle) else { throw DisplayError(sdl: "draw in the window") }
        let rects = regions.map { SDL_Rect(x: Int32($0.x), y: Int32($0.y), w: Int32($0.width), h: Int32($0.height)) }

        if surface.pointee.format.pointee.format == SDL_PIXELFORMAT_RGB888.rawValue {
            painter.repaint(scene, regions: regions, on: Canvas(surface))
        } else {
            // A display with other pixels, such as a 16-bit panel, gets them converted from a scratch surface.
            let (width, height) = (surface.pointee.w, surface.pointee.h)
            guard let scratch = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888.rawValue)
            else {
                throw DisplayError(sdl: "draw in the window")
            }
            defer { SDL_FreeSurface(scratch) }
            painter.repaint(scene, regions: regions, on: Canvas(scratch))
            for var rect in rects { SDL_UpperBlit(scratch, [rect], surface, &rect) }
        }
        shown = SDL_UpdateWindowSurfaceRects(handle, rects, Int32(rects.count)) == 0 ? scene : nil
    }

    private static func startVideo() throws(DisplayError) {
        // On a desktop a touch would also arrive as a click, and on a Pi it never does.
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0")
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1")
        SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0")
        guard SDL_Init(SDL_INIT_VIDEO) == 0 else {
            throw DisplayError("no display: \(String(cString: SDL_GetError()))")
        }

        // With no display SDL falls back to a driver that shows nothing, and reports success.
        let driver = String(cString: SDL_GetCurrentVideoDriver())
        if ["offscreen", "dummy", "evdev"].contains(driver),
            SDL_GetHint(SDL_HINT_VIDEODRIVER).map({ String(cString: $0) }) != driver
        {
            throw DisplayError("no display: found no X11, no Wayland and no screen that is free for direct use")
        }
        // Presenting through OpenGL loads some 85 MB of Mesa. X11 can do without; KMSDRM and Wayland cannot.
        if driver == "x11" { SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0") }
    }
}

extension Canvas {
    fileprivate init(_ surface: UnsafeMutablePointer<SDL_Surface>) {
        self.init(
            pixels: surface.pointee.pixels.assumingMemoryBound(to: UInt32.self), stride: Int(surface.pointee.pitch) / 4,
            clip: Frame(x: 0, y: 0, width: Int(surface.pointee.w), height: Int(surface.pointee.h)))
    }
}
