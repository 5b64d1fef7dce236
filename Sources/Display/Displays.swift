import Glibc
import Layout
import Pictures

/// The kiosk's windows, one on each display. Use it from the main thread; only `wake` may be called from others.
package final class Displays {
    package struct Configuration: Equatable, Sendable {
        /// Whether to go straight to the kernel's display, and not through SDL's video driver.
        package var isDirect: Bool = false
        /// One window of this size, in place of filling displays.
        package var windowSize: PixelSize?
        package var fillsEveryDisplay: Bool = true
        package var orientation: Orientation = .none
        /// For fingers, which a touch driver may have rotated already.
        package var touchOrientation: Orientation = .none
        /// These two are for direct output: the mode to prefer, and the output of each touch panel in turn.
        package var resolution: PixelSize?
        package var touchOutputs: [String] = []

        package init() {}
    }

    package enum Event: Equatable, Sendable {
        case input(Input, display: Int)
        /// A window was closed, or the process was asked to end.
        case closed
        /// A display was plugged in or pulled out.
        case rearranged
    }

    package enum Transition: Sendable {
        case fade
        /// Lets a fade that is under way go on.
        case none
        /// Ends any fade at once.
        case cut
    }

    private static let secondsBetweenFadeSteps = 0.03

    /// Where input must be polled for, it is done often only while somebody is there.
    package var isInUse: Bool = false

    private let driver: any DisplayDriver

    package init(title: String, _ configuration: Configuration) throws(DisplayError) {
        driver =
            if configuration.isDirect { try DRMDriver(configuration) } else {
                try SDLDriver(title: title, configuration)
            }
    }

    /// With no desktop session, SDL would fork to launch a message bus for itself, which slows the start.
    ///
    /// It sets a variable, so call it before there is another thread.
    package static func preventBusLaunch() {
        if getenv("XDG_RUNTIME_DIR") == nil { setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 0) }
    }

    /// Names the driver and the displays' sizes without showing anything.
    package static func describe(_ configuration: Configuration) throws(DisplayError) -> String {
        if configuration.isDirect { try DRMDriver.describe(configuration) } else { try SDLDriver.describe() }
    }

    /// The size of each display's picture, after rotation; empty while none is connected.
    package var sizes: [PixelSize] { driver.windows.map(\.pictureSize) }

    /// Ends a wait for events early.
    package static func wake() { if !WakeSignal.postIfInUse() { SDLDriver.wake() } }

    /// Sleeps until something happens, the time is up or a fade needs its next step, and returns all that has happened.
    package func events(waitingAtMost seconds: Double) -> [Event] {
        let longest = driver.windows.contains(where: \.isFading) ? Self.secondsBetweenFadeSteps : 3600
        return driver.events(waitingAtMost: max(0, min(seconds, longest)), isInUse: isInUse)
    }

    /// The pointer comes back when the mouse next moves.
    package func hidePointer() { driver.hidePointer() }

    /// Switches the outputs off or on, where the driver can.
    package func setPower(isOn: Bool) { driver.setPower(isOn: isOn) }

    /// Shows a scene on each display, in the order of `sizes`.
    package func show(_ scenes: [Scene], with painter: Painter, transition: Transition) throws(DisplayError) {
        for (window, scene) in zip(driver.windows, scenes) {
            try window.show(scene, with: painter, transition: transition)
        }
    }

    /// A small copy of what the first display shows.
    package func miniature() -> Bitmap? { driver.windows.first?.miniature() }
}
