import Layout

/// One way to the displays and their input: through SDL's video driver, or straight to the kernel.
protocol DisplayDriver: AnyObject {
    /// Empty while nothing is connected.
    var windows: [Window] { get }

    /// Sleeps until something happens, `Displays.wake` is called or the time is up. `isInUse` says that somebody is there.
    func events(waitingAtMost seconds: Double, isInUse: Bool) -> [Displays.Event]
    func hidePointer()
    func setPower(isOn: Bool)
}

/// The pixels of one window or output.
protocol Surface: AnyObject {
    var size: PixelSize { get }

    /// It holds what was last painted.
    func canvas() throws(DisplayError) -> Canvas
    /// Shows these parts of the canvas. Returns false if the whole must be painted again.
    func present(_ frames: [Frame]) -> Bool
}
