import Display
import Football
import FoundationEssentials
import Kiosk
import Layout
import Settings

/// The running kiosk: sleeps until there is input, news from a background task or a deadline; then redraws.
package final class KioskLoop {
    /// How long a first run waits for a provider before showing the demo.
    private static let patience: TimeInterval = 2

    private let setup: Setup
    private let displays: Displays
    private let typesetter: Typesetter
    private let trace: Trace?
    private let real: Channel
    /// On the screen in place of `real`, until that has something to show.
    private var standIn: Channel?
    /// On the steady clock; nil unless this is a first run that is still waiting.
    private var giveUpAt: TimeInterval?
    private var lastPlace: Kiosk.Place?

    /// Opens a window of a size, or for nil fills the displays.
    package init(_ setup: Setup, windowSize: PixelSize?, tracePath: String?) throws {
        var configuration = Displays.Configuration()
        configuration.windowSize = windowSize
        configuration.fillsEveryDisplay = setup.settings[.fillsEveryDisplay]
        configuration.turn = Turn(rawValue: setup.settings[.rotation]) ?? .none
        configuration.touchTurn = Turn(rawValue: setup.settings[.touchRotation]) ?? .none

        self.setup = setup
        displays = try Displays(title: "iSport", configuration)
        giveUpAt = setup.isFirstRun ? Self.patience : nil
        trace = try tracePath.map(Trace.init(path:))
        typesetter = try Typesetter(folder: Installation.locate().fonts)
        real = try Channel(setup, typesetter: typesetter, sizes: displays.sizes)
    }

    private var shown: Channel { standIn ?? real }

    /// Returns when the kiosk is asked to quit.
    package func run() throws {
        var events: [Displays.Event] = []
        while !events.contains(.closed) {
            let wasInUse = shown.stage.kiosk.isInUse
            for case .input(let input, let display) in events {
                shown.stage.receive(input, on: display, at: setup.time.now())
            }
            guard real.advance(), standIn?.advance() ?? true else { return }
            try chooseChannel()
            if wasInUse, !shown.stage.kiosk.isInUse { displays.hidePointer() }
            try draw(shown)
            let deadline = min(real.stage.kiosk.nextDeadline, shown.stage.kiosk.nextDeadline, giveUpAt ?? .infinity)
            events = displays.events(waitingAtMost: deadline - setup.time.now().uptime)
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
                setup.fallingBackToDemo(after: real.firstFailure), typesetter: typesetter, sizes: displays.sizes)
        }
    }

    /// The kiosk's own moves fade in; what a person asks for is there at once.
    private func draw(_ channel: Channel) throws {
        channel.stage.sizes = displays.sizes
        channel.stage.compose()
        let kiosk = channel.stage.kiosk
        let hasMoved = exchange(&lastPlace, with: kiosk.place) != kiosk.place
        let transition: Displays.Transition = kiosk.isInUse || !setup.settings[.fades] ? .cut : hasMoved ? .fade : .none
        try displays.show(channel.stage.scenes, with: channel.painter, transition: transition)
        trace?.append(SceneReport(channel.stage))
        channel.loadPictures()
    }
}
