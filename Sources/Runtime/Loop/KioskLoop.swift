import Display
import Football
import FoundationEssentials
import Kiosk
import Layout
import Settings
import Updates

/// The running kiosk: sleeps until there is input, news from a background task or a deadline; then redraws.
package final class KioskLoop {
    /// How long a first run waits for a provider before showing the demo.
    private static let patience: TimeInterval = 2

    private var setup: Setup
    private let outlet: Outlet
    private let typesetter: Typesetter
    private let trace: Trace?
    private let settingsWatcher: FileWatcher
    private let restorationWatcher: FileWatcher
    private let switchboard = Switchboard()
    private let clubhouse: Clubhouse
    private var watchdog: Watchdog
    private var heap = Heap()
    private var real: Channel
    /// On the screen in place of `real`, until that has something to show.
    private var standIn: Channel?
    /// On the steady clock; nil unless this is a first run that is still waiting.
    private var giveUpAt: TimeInterval?
    private var lastPlace: Kiosk.Place?

    /// Opens a window of a size, or for nil fills the displays.
    package init(_ setup: Setup, windowSize: PixelSize?, tracePath: String?) throws {
        self.setup = setup
        settingsWatcher = FileWatcher(path: setup.source.path, ring: Outlet.wake)
        restorationWatcher = FileWatcher(path: setup.restorationMark, ring: Outlet.wake)
        watchdog = Watchdog(environment: setup.source.environment)
        outlet = try Outlet(setup, windowSize: windowSize)
        giveUpAt = setup.isFirstRun ? Self.patience : nil
        trace = try tracePath.map(Trace.init(path:))
        typesetter = try Typesetter(folder: Installation.locate().fonts)
        real = try Channel(setup, typesetter: typesetter, sizes: outlet.sizes)
        clubhouse = Clubhouse(setup, wall: switchboard.wall)
        setup.keepSettingsAsLastGood()
    }

    private var shown: Channel { standIn ?? real }

    /// Returns when the kiosk is asked to quit.
    package func run() throws {
        defer { real.finish() }
        var events: [Displays.Event] = []
        while !events.contains(.closed) {
            let wasInUse = shown.stage.kiosk.isInUse
            for case .input(let input, let display) in events {
                shown.stage.receive(input, on: display, at: setup.time.now())
            }
            let calls = switchboard.calls.takeAll()
            for case .remote(let button) in calls { shown.stage.send(.remote(button), at: setup.time.now()) }
            shown.show(clubhouse.showing)
            guard real.advance(), standIn?.advance() ?? true else { return }
            if restorationWatcher.takeChange() {
                clubhouse.apply(setup)
                try replaceChannel(keepingDesk: false)
            }
            if settingsWatcher.takeChange() { try reloadSettings() }
            try chooseChannel()
            if wasInUse, !shown.stage.kiosk.isInUse { outlet.displays?.hidePointer() }
            try draw(shown)
            calls.forEach(answer)
            watchdog.feed()
            heap.trim(at: setup.time.now().uptime)

            let deadline = min(real.stage.kiosk.nextDeadline, shown.stage.kiosk.nextDeadline, giveUpAt ?? .infinity)
            let sleep = (deadline - setup.time.now().uptime) / setup.time.speed
            outlet.displays?.isInUse = shown.stage.kiosk.isInUse
            events = try outlet.events(waitingAtMost: min(sleep, watchdog.interval))
        }
    }

    private func answer(_ call: Switchboard.Call) {
        switch call {
        case .kiosk(let answer): answer(shown.stage.kiosk)
        case .picture(let answer): answer(outlet.displays?.miniature())
        case .remote: break
        }
    }

    private func reloadSettings() throws {
        let old = setup
        do {
            setup = try old.reloaded()
        } catch {
            Log.write("\(error); the settings stay as they were")
            return shown.stage.send(.settings(areSound: false), at: setup.time.now())
        }
        Log.write("read the settings again")
        setup.keepSettingsAsLastGood()
        clubhouse.apply(setup)
        // With a settings file it is no longer a first run.
        (standIn, giveUpAt) = (nil, nil)
        try outlet.apply(setup.settings)
        if setup.asksTheSame(as: old) { real.apply(setup) } else { try replaceChannel(keepingDesk: true) }
    }

    /// What staff have set by hand carries over, since a delay that lapsed would give a goal away.
    private func replaceChannel(keepingDesk: Bool) throws {
        let old = real.stage.kiosk
        real.finish()
        real = try Channel(setup, typesetter: typesetter, sizes: outlet.sizes, desk: keepingDesk ? old.desk : nil)
        if old.delay != old.options.delay, old.options.delay == setup.options.delay {
            real.stage.send(.remote(.delay(old.delay)), at: setup.time.now())
        }
        if old.options.isHeldOnMatch, let match = old.options.pinnedMatch {
            real.stage.send(.remote(.pin(match)), at: setup.time.now())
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
                setup.fallingBackToDemo(after: real.firstFailure), typesetter: typesetter, sizes: outlet.sizes)
        }
    }

    /// The kiosk's own moves fade in; what a person asks for is there at once.
    private func draw(_ channel: Channel) throws {
        guard let displays = outlet.displays else { return }
        channel.stage.sizes = displays.sizes
        if channel.stage.needsComposing || channel.stage.scenes.map(\.size) != displays.sizes {
            channel.stage.compose()
        }
        let kiosk = channel.stage.kiosk
        let hasMoved = exchange(&lastPlace, with: kiosk.place) != kiosk.place
        let transition: Displays.Transition = kiosk.isInUse || !setup.settings[.fades] ? .cut : hasMoved ? .fade : .none
        try displays.show(channel.stage.scenes, with: channel.painter, transition: transition)
        trace?.append(SceneReport(channel.stage))
        channel.loadPictures()
    }
}
