import CSDL
import Dispatch
import Layout

/// Windows and input through SDL's video driver, as on a desktop.
final class SDLDriver: DisplayDriver {
    private static let wakeSignal = DispatchSemaphore(value: 0)

    private(set) var windows: [Window]
    private var surfaces: [SDLWindow]
    private let name: String
    /// When to finish opening the windows, in SDL's milliseconds.
    private var settleTime: UInt64?
    private var translator: EventTranslator

    init(title: String, _ configuration: Displays.Configuration) throws(DisplayError) {
        try Self.startVideo()
        translator = EventTranslator(
            orientation: configuration.orientation, touchOrientation: configuration.touchOrientation)
        name = String(cString: SDL_GetCurrentVideoDriver())
        let isFullScreen = configuration.windowSize == nil
        settleTime = isFullScreen && ["x11", "KMSDRM"].contains(name) ? SDL_GetTicks64() + 500 : nil
        let fullScreenFlags = name == "x11" ? SDL_WINDOW_BORDERLESS : SDL_WINDOW_FULLSCREEN_DESKTOP
        var surfaces: [SDLWindow] = []
        do {
            for bounds in Self.windowBounds(for: configuration) {
                let flags = isFullScreen ? fullScreenFlags : SDL_WINDOW_RESIZABLE
                surfaces.append(try SDLWindow(title: title, bounds: bounds, flags: flags))
            }
        } catch {
            surfaces = []
            SDL_QuitSubSystem(SDL_INIT_VIDEO)
            throw error
        }
        self.surfaces = surfaces
        windows = surfaces.map { Window(on: $0, orientation: configuration.orientation) }
        if isFullScreen { hidePointer() }
        if name == "x11" { for surface in surfaces { surface.mapPixels() } }
    }

    deinit {
        windows = []
        surfaces = []
        SDL_QuitSubSystem(SDL_INIT_VIDEO)
    }

    static func describe() throws(DisplayError) -> String {
        try startVideo()
        defer { SDL_QuitSubSystem(SDL_INIT_VIDEO) }
        let sizes = windowBounds(for: Displays.Configuration()).map { "\($0.w)x\($0.h)" }
        return "\(String(cString: SDL_GetCurrentVideoDriver())), \(sizes.joined(separator: " and "))"
    }

    static func wake() {
        var event = SDL_Event()
        event.type = SDL_USEREVENT.rawValue
        SDL_PushEvent(&event)
        wakeSignal.signal()
    }

    func events(waitingAtMost seconds: Double, isInUse: Bool) -> [Displays.Event] {
        if let settleTime, SDL_GetTicks64() >= settleTime {
            settle()
            return []
        }
        var events: [Displays.Event] = []
        var raw = SDL_Event()
        var hasEvent = waitForEvent(&raw, seconds: settleTime == nil ? seconds : min(seconds, 0.03), isInUse: isInUse)
        while hasEvent {
            events += self.events(from: raw)
            hasEvent = SDL_PollEvent(&raw) == 1
        }
        return events
    }

    /// The pointer comes back when the mouse next moves.
    func hidePointer() { SDL_ShowCursor(SDL_DISABLE) }

    /// SDL cannot switch a display off, so it shows the kiosk's black picture.
    func setPower(isOn: Bool) {}

    /// With no window manager, going full screen takes a tenth of a second, so it is left until the picture is up.
    /// KMSDRM goes full screen during the first frame, and loses it.
    private func settle() {
        settleTime = nil
        for (surface, window) in zip(surfaces, windows) {
            if name == "x11" { surface.fillDisplay() } else { window.invalidate() }
        }
    }

    /// Without a desktop SDL cannot sleep until there is input, and would look for it a thousand times a second.
    private func waitForEvent(_ event: inout SDL_Event, seconds: Double, isInUse: Bool) -> Bool {
        while Self.wakeSignal.wait(timeout: .now()) == .success {}
        if ["x11", "wayland"].contains(name) { return SDL_WaitEventTimeout(&event, Int32(seconds * 1000) + 1) == 1 }
        let deadline: DispatchTime = .now() + (seconds + 0.001)
        while SDL_PollEvent(&event) == 0 {
            guard DispatchTime.now() < deadline else { return false }
            _ = Self.wakeSignal.wait(timeout: min(deadline, .now() + .milliseconds(isInUse ? 2 : 30)))
        }
        return true
    }

    private func events(from raw: SDL_Event) -> [Displays.Event] {
        if raw.type == SDL_DISPLAYEVENT.rawValue {
            let change = SDL_DisplayEventID(UInt32(raw.display.event))
            return [SDL_DISPLAYEVENT_CONNECTED, SDL_DISPLAYEVENT_DISCONNECTED].contains(change) ? [.rearranged] : []
        }
        let isFinger = (SDL_FINGERDOWN.rawValue...SDL_FINGERMOTION.rawValue).contains(raw.type)
        // Without a desktop a finger belongs to no window, and is assumed to be on the first.
        let index = surfaces.firstIndex { $0.id == (isFinger ? raw.tfinger.windowID : raw.window.windowID) } ?? 0
        let change = raw.type == SDL_WINDOWEVENT.rawValue ? SDL_WindowEventID(UInt32(raw.window.event)) : nil
        if raw.type == SDL_QUIT.rawValue || change == SDL_WINDOWEVENT_CLOSE { return [.closed] }
        if change == SDL_WINDOWEVENT_EXPOSED || change == SDL_WINDOWEVENT_SIZE_CHANGED { windows[index].invalidate() }
        if raw.type == SDL_MOUSEMOTION.rawValue, raw.motion.xrel != 0 || raw.motion.yrel != 0 {
            SDL_ShowCursor(SDL_ENABLE)
        }
        return translator.inputs(from: raw, on: surfaces[index].size).map { .input($0, display: index) }
    }

    /// Where the windows go. With no window manager a full-screen window stays the size it was created at, so each
    /// is given its display's. An output that mirrors another shows that one's window already.
    private static func windowBounds(for configuration: Displays.Configuration) -> [SDL_Rect] {
        var windowBounds: [SDL_Rect] = []
        for display in 0..<max(1, SDL_GetNumVideoDisplays()) {
            var bounds = SDL_Rect()
            SDL_GetDisplayBounds(display, &bounds)
            if !windowBounds.contains(where: { SDL_HasIntersection([$0], [bounds]) == SDL_TRUE }) {
                windowBounds.append(bounds)
            }
        }
        guard let size = configuration.windowSize else {
            return configuration.fillsEveryDisplay ? windowBounds : [windowBounds[0]]
        }
        return [SDL_Rect(x: windowBounds[0].x, y: windowBounds[0].y, w: Int32(size.width), h: Int32(size.height))]
    }

    private static func startVideo() throws(DisplayError) {
        // On a desktop a touch would also arrive as a click, and on a Pi it never does.
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0")
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1")
        SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0")
        let isDriverChosen = SDL_getenv("SDL_VIDEODRIVER") != nil
        // Without XDG_RUNTIME_DIR, Wayland's library prints an error at every attempt.
        if !isDriverChosen, SDL_getenv("XDG_RUNTIME_DIR") == nil {
            SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm,dummy")
        }
        guard SDL_Init(SDL_INIT_VIDEO) == 0 else {
            throw DisplayError("no display: \(String(cString: SDL_GetError()))")
        }

        // With no display SDL falls back to a driver that shows nothing, and reports success.
        let driver = String(cString: SDL_GetCurrentVideoDriver())
        if ["offscreen", "dummy", "evdev"].contains(driver), !isDriverChosen {
            SDL_QuitSubSystem(SDL_INIT_VIDEO)
            throw DisplayError("no display: found no X11, no Wayland and no screen that is free for direct use")
        }
        // Presenting through OpenGL loads some 85 MB of Mesa. X11 can do without; KMSDRM and Wayland cannot.
        if driver == "x11" { SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0") }
        // KMSDRM's flips tear otherwise.
        if driver == "KMSDRM" { SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1") }
    }
}
