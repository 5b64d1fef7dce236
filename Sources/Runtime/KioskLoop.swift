import Display
import Football
import FoundationEssentials

/// The running kiosk: sleeps until there is input, news from a background task or a deadline; then redraws.
package final class KioskLoop {
    /// How long a first run waits for a provider before showing the demo.
    private static let patience: TimeInterval = 2

    private let setup: Setup
    private let window: Window
    private let typesetter: Typesetter
    private let trace: Trace?
    private let real: Channel
    /// On the screen in place of `real`, until that has something to show.
    private var standIn: Channel?
    /// On the steady clock; nil unless this is a first run that is still waiting.
    private var giveUpAt: TimeInterval?

    package init(_ setup: Setup, window: Window, tracePath: String?) throws {
        self.setup = setup
        self.window = window
        giveUpAt = setup.isFirstRun ? Self.patience : nil
        trace = try tracePath.map(Trace.init(path:))
        typesetter = try Typesetter(folder: Installation.locate().fonts)
        real = try Channel(setup, typesetter: typesetter, size: window.size)
    }

    private var shown: Channel { standIn ?? real }

    /// Returns when the kiosk is asked to quit.
    package func run() throws {
        var events: [Window.Event] = []
        while !events.contains(.closed) {
            let wasInUse = shown.stage.kiosk.isInUse
            for case .input(let input) in events { shown.stage.receive(input, at: setup.time.now()) }
            guard real.advance(), standIn?.advance() ?? true else { return }
            try chooseChannel()
            if wasInUse, !shown.stage.kiosk.isInUse { window.hidePointer() }
            try draw(shown)
            events = window.events(
                waitingAtMost: min(shown.stage.kiosk.nextDeadline, giveUpAt ?? .infinity) - setup.time.now().uptime)
        }
    }

    private func chooseChannel() throws {
        if real.hasRealReply {
            giveUpAt = nil
            if exchange(&standIn, with: nil) != nil { Log.write("a provider has answered, so the demo is over") }
        } else if let deadline = giveUpAt,
            setup.time.now().uptime >= deadline || real.firstFailure?.content.fault == .unreachable
        {
            giveUpAt = nil
            standIn = try Channel(
                setup.fallingBackToDemo(after: real.firstFailure), typesetter: typesetter, size: window.size)
        }
    }

    private func draw(_ channel: Channel) throws {
        channel.stage.size = window.size
        channel.stage.compose()
        try window.show(channel.stage.scene, with: channel.painter)
        trace?.append(SceneReport(channel.stage))
        channel.loadPictures()
    }
}
