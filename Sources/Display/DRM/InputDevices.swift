import CSDL
import FoundationEssentials
import Glibc

/// Keyboards, mice and touch panels, read by SDL's evdev driver, which also keeps keys from the text console.
///
/// SDL cannot wait for them, and does not say what it has open. So its descriptors are looked up, for `poll`.
final class InputDevices {
    /// The name of each device, such as `event3`, by its descriptor.
    private(set) var names: [Int32: String] = [:]
    /// By SDL's id for each, which is its descriptor.
    private(set) var touchPanels: [(id: SDL_TouchID, panel: TouchPanel)] = []

    init() throws(DisplayError) {
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0")
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "evdev", SDL_HINT_OVERRIDE)
        defer { SDL_ResetHint(SDL_HINT_VIDEODRIVER) }
        guard SDL_Init(SDL_INIT_VIDEO) == 0 else { throw DisplayError(sdl: "read the keyboard and touch") }
        refresh()
    }

    deinit { SDL_QuitSubSystem(SDL_INIT_VIDEO) }

    func pendingEvents() -> [SDL_Event] {
        var events: [SDL_Event] = []
        var event = SDL_Event()
        while SDL_PollEvent(&event) == 1 { events.append(event) }
        return events
    }

    /// Call it after `pendingEvents`, during which SDL opens and closes devices.
    func refresh() {
        let files = FileManager.default
        names = [:]
        for entry in (try? files.contentsOfDirectory(atPath: "/proc/self/fd")) ?? [] {
            guard let descriptor = Int32(entry),
                let path = try? files.destinationOfSymbolicLink(atPath: "/proc/self/fd/\(entry)"),
                path.hasPrefix("/dev/input/")
            else { continue }
            names[descriptor] = String(path.dropFirst("/dev/input/".count))
        }
        touchPanels = (0..<SDL_GetNumTouchDevices()).map(SDL_GetTouchDevice).compactMap { id in
            guard let name = Int32(exactly: id).flatMap({ names[$0] }) else { return nil }
            return (
                id, TouchPanel(port: (try? files.destinationOfSymbolicLink(atPath: "/sys/class/input/\(name)")) ?? name)
            )
        }
    }

    /// Stops waiting on a device that was pulled out, which would end every wait at once until SDL has closed it.
    func forget(_ descriptor: Int32) { names[descriptor] = nil }
}
