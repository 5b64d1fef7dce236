import Core
import Dispatch
import Display
import FoundationEssentials
import Layout
import Settings
import Synchronization

/// The displays, when there are any, and the loop's sleep, which works without them.
final class DisplayHost {
    static let usualSize = PixelSize(width: 1920, height: 1080)

    private static let secondsBetweenTries: TimeInterval = 2
    private static let wakeSignal = DispatchSemaphore(value: 0)
    /// SDL takes events from other threads only while it is up, so starting and stopping it share this lock with them.
    private static let isSDLUp = Mutex(false)

    private(set) var displays: Displays?
    private let windowSize: PixelSize?
    private let environment: [String: String]
    private let waitsForDisplay: Bool
    private var configuration: Displays.Configuration
    private var nextTry = ContinuousClock.now
    private var isWaitLogged = false

    /// With no display to be had it throws, unless it `waitsForDisplay`.
    init(_ settings: Settings, windowSize: PixelSize?, environment: [String: String], waitsForDisplay: Bool) throws {
        self.environment = environment
        self.windowSize = windowSize
        self.waitsForDisplay = waitsForDisplay
        configuration = Displays.Configuration(settings, windowSize: windowSize, environment: environment)
        try open()
    }

    /// Waits for a wake that is under way: one that reached a closed window would end the program with an X error.
    deinit { Self.isSDLUp.withLock { $0 = false } }

    /// Ends the loop's sleep. Any thread may call it.
    static func wake() {
        isSDLUp.withLock { if $0 { Displays.wake() } else { wakeSignal.signal() } }
    }

    /// Never empty: with no display the kiosk carries on as if it had one.
    var sizes: [PixelSize] {
        let sizes = displays?.sizes ?? []
        return sizes.isEmpty ? [windowSize ?? Self.usualSize] : sizes
    }

    func apply(_ settings: Settings) throws {
        let new = Displays.Configuration(settings, windowSize: windowSize, environment: environment)
        guard new != configuration else { return }
        configuration = new
        try open()
    }

    /// Sleeps until something happens or the time is up.
    func events(waitingAtMost seconds: TimeInterval) throws -> [Displays.Event] {
        guard let events = displays?.events(waitingAtMost: seconds) else {
            _ = Self.wakeSignal.wait(timeout: .now() + max(0, min(seconds, Self.secondsBetweenTries)))
            if .now >= nextTry { try open() }
            return []
        }
        guard events.contains(.rearranged), windowSize == nil else { return events }
        try open()
        return events.filter { $0 == .closed }
    }

    private func open() throws {
        Self.isSDLUp.withLock { $0 = false }
        displays = nil
        do {
            displays = try Displays(title: "iSport", configuration)
            Self.isSDLUp.withLock { $0 = true }
            // A wake that came while SDL was down must not wait for the next event.
            Displays.wake()
            if isWaitLogged { Log.write("a display is there") }
            isWaitLogged = false
        } catch {
            guard waitsForDisplay else { throw error }
            if !isWaitLogged { Log.write("\(error); waiting for one") }
            isWaitLogged = true
            nextTry = .now + .seconds(Self.secondsBetweenTries)
        }
    }
}

extension Displays.Configuration {
    package init(_ settings: Settings, windowSize: PixelSize? = nil, environment: [String: String]) {
        self.init()
        let isLeftToSDL = ["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"].contains {
            environment[$0]?.isEmpty == false
        }
        isDirect = settings[.displayOutput] == .drm || settings[.displayOutput] == .auto && !isLeftToSDL
        resolution = settings[.resolution].map { PixelSize(width: $0.width, height: $0.height) }
        touchOutputs = settings[.touchOutputs]
        self.windowSize = windowSize
        fillsEveryDisplay = settings[.fillsEveryDisplay]
        orientation = Orientation(rawValue: settings[.displayAngle]) ?? .none
        touchOrientation = Orientation(rawValue: settings[.touchAngle]) ?? .none
    }
}
