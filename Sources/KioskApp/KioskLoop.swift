import Console
import Core
import Display
import FoundationEssentials
import HubApp
import Joining
import Kiosk
import Layout
import Monitoring
import RemoteControl
import Screens
import Settings
import Storage
import Synchronization

/// The running kiosk: it sleeps until there is input, a result from a background task or a deadline, and then redraws.
package final class KioskLoop {
    /// How long a first run waits for a provider before showing the demo.
    private static let demoFallbackDelay: TimeInterval = 2
    private static let secondsPerFrame: TimeInterval = 1.0 / 60

    private let dependencies: KioskDependencies
    private let clock: AppClock
    /// Those that the displays and the session were last given.
    private var settings: Settings
    private let host: DisplayHost
    private let typesetter: Typesetter
    private let trace: Trace?
    private let settingsWatcher: FileWatcher
    private let restoreWatcher: FileWatcher
    private let bridge = MainThreadBridge()
    private let settingsWorker = SettingsWorker()
    private let console: ConsoleService
    private var watchdog: Watchdog
    private var malloc = MallocTuning()
    private var startupMemory = StartupMemory()
    private var remote: RemoteReceiver
    /// These three wait for `settingsWorker`, so that nothing older than the file is applied or reported.
    private var haveSettingsChanged = false
    private var waitingButtons: [Remote] = []
    private var unansweredCalls: [MainThreadBridge.Call] = []
    private var search: HubSearch
    /// As the session's hub was last told.
    private var reported: (name: String, report: ScreenReport)?
    private var session: KioskSession
    /// On the screen in place of `session`, until that has something to show.
    private var demoSession: KioskSession?
    /// On the steady clock; nil unless this is a first run that is still waiting.
    private var demoFallbackTime: TimeInterval?
    private var lastPlace: Place?
    /// On the steady clock; nil while nothing is moving.
    private var nextFrameTime: TimeInterval?

    /// Opens a window of a size, or for nil fills the displays.
    package init(_ dependencies: KioskDependencies, windowSize: PixelSize?, tracePath: String?) throws {
        ThreadPriority.noteDrawingThread()
        self.dependencies = dependencies
        clock = dependencies.clock
        settings = dependencies.settings.current
        watchdog = Watchdog(environment: dependencies.settings.source.environment)
        demoFallbackTime = dependencies.isFirstRun ? Self.demoFallbackDelay : nil
        trace = try tracePath.map(Trace.init(path:))
        typesetter = try Typesetter(folder: dependencies.fontsFolder)
        // The first requests are on their way while the window opens. Whatever starts a thread waits for libcurl to
        // load, and so comes after the database and the fonts.
        session = KioskSession(
            try dependencies.makeSession(settings, false), settings: settings, settingsStore: dependencies.settings,
            settingsWorker: settingsWorker, clock: clock, typesetter: typesetter,
            sizes: [windowSize ?? DisplayHost.usualSize])
        settingsWatcher = FileWatcher(path: dependencies.settings.source.path, wake: DisplayHost.wake)
        restoreWatcher = FileWatcher(path: dependencies.paths.restoreMarker, wake: DisplayHost.wake)
        host = try DisplayHost(
            settings, windowSize: windowSize, environment: dependencies.settings.source.environment,
            waitsForDisplay: dependencies.isUnattended)
        remote = RemoteReceiver(store: dependencies.settings, paths: dependencies.paths)
        search = HubSearch(dependencies.joining)
        bridge.isRunByHub.store(settings.hasJoinedHub, ordering: .relaxed)
        var client = bridge.client
        client.fleet = dependencies.hub.fleetClient
        client.canJoinHub = dependencies.joining != nil
        console = ConsoleService(dependencies.console, kiosk: client)
        dependencies.settings.saveLastGoodCopy()
    }

    private var shown: KioskSession { demoSession ?? session }

    /// Returns when the kiosk is asked to quit.
    package func run() throws {
        defer {
            session.stop()
            settingsWorker.wait()
        }
        var events: [Displays.Event] = []
        while !events.contains(.closed) {
            let wasInUse = shown.kiosk.isInUse
            for case .input(let input, let display) in events { shown.receive(input, on: display) }
            let calls = bridge.calls.drain()
            for case .command(let command) in calls { remote.add(command) }
            for case .lookForHub in calls { search.state.ask(at: clock.now().uptime) }
            for case .slip(let token, let answer) in calls { answer((shown.watchSlip(token: token), shown.kiosk)) }
            try showConsoleAndSearch()
            guard session.advance(), demoSession?.advance() ?? true else { return }
            if restoreWatcher.consumeChange() {
                console.refresh()
                try replaceSession(keepingSlips: false)
            }
            settingsWorker.finishJobs()
            if settingsWatcher.consumeChange() { reloadSettings() }
            obeyRemote()
            if !settingsWorker.isBusy { try applyChanges() }
            try updateDemoFallback()
            bridge.delay.withLock { $0 = shown.kiosk.delay }
            if wasInUse, !shown.kiosk.isInUse { host.displays?.hidePointer() }
            try draw()
            session.finishFrame()
            demoSession?.finishFrame()
            unansweredCalls += calls
            if !settingsWorker.isBusy {
                exchange(&unansweredCalls, with: []).forEach(answer)
                reportToHub()
            }
            watchdog.notify()
            malloc.trim(at: clock.now().uptime)
            if shown.hasHeardFromSource { startupMemory.releaseSoon() }

            let deadlines = [
                session.presenter.nextDeadline, shown.presenter.nextDeadline, demoFallbackTime, nextFrameTime,
            ]
            let sleep = (deadlines.compactMap { $0 }.reduce(.infinity, min) - clock.now().uptime) / clock.speed
            host.displays?.isInUse = shown.kiosk.isInUse
            events = try host.events(waitingAtMost: min(sleep, watchdog.interval))
        }
    }

    private func answer(_ call: MainThreadBridge.Call) {
        switch call {
        case .kiosk(let answer): answer(shown.kiosk)
        case .picture(let answer): answer(host.displays?.miniature())
        case .report(let answer): answer(report)
        case .command, .lookForHub, .slip: break
        }
    }

    private var report: ScreenReport { remote.report(on: shown.kiosk, hasDisplay: host.displays != nil) }

    private func reportToHub() {
        guard let hub = session.hub else { return }
        let new = (name: session.kiosk.options.screenName, report: report)
        if let reported, reported == new { return }
        reported = new
        hub.report(new.name, new.report)
    }

    private func showConsoleAndSearch() throws {
        let time = clock.now().uptime
        let isFirstRun = dependencies.isFirstRun && !dependencies.settings.hasFile
        if search.advance(showing: shown.kiosk.invitation, isFirstRun: isFirstRun, under: settings, at: time) {
            try apply(dependencies.settings.current)
        }
        bridge.joinOffer.withLock { $0 = search.offer }
        let isRunByHub = search.state.isRunByHub(under: settings, at: time)
        if bridge.isRunByHub.exchange(isRunByHub, ordering: .relaxed) != isRunByHub { console.refresh() }
        let status = console.status
        dependencies.hub.show(status)
        let before = shown.kiosk.invitation
        shown.show(status, offering: search.offer)
        // The search goes by the invitation, so it needs another round.
        if shown.kiosk.invitation != before { DisplayHost.wake() }
    }

    private func obeyRemote() {
        for event in session.hub?.events.drain() ?? [] {
            search.state.handle(event)
            if remote.handle(event) { haveSettingsChanged = true }
            DisplayHost.wake()
        }
        guard !settingsWorker.isBusy else { return }
        let (toSave, buttons) = remote.takeDue(isInUse: shown.kiosk.isInUse, isDemoFallback: demoSession != nil)
        waitingButtons += buttons
        guard !toSave.isEmpty else { return remote.noteSaved([]) }
        haveSettingsChanged = true
        settingsWorker.run(
            { [store = dependencies.settings] in toSave.map { ($0, store.save($0)) } },
            finish: { [unowned self] in remote.noteSaved($0) })
    }

    private func reloadSettings() {
        settingsWorker.run(
            { [store = dependencies.settings] in Result { try store.reload() } },
            finish: { [unowned self] result in
                if case .failure(let error) = result {
                    Log.write("\(error); the settings stay as they were")
                    return shown.send(.settings(areValid: false))
                }
                Log.write("read the settings again")
                haveSettingsChanged = true
            })
    }

    private func applyChanges() throws {
        if exchange(&haveSettingsChanged, with: false) { try apply(dependencies.settings.current) }
        let buttons = exchange(&waitingButtons, with: [])
        for button in buttons { shown.send(.remote(button)) }
        // The next round passes a new delay to Ingest.
        if !buttons.isEmpty { DisplayHost.wake() }
    }

    private func apply(_ new: Settings) throws {
        let old = exchange(&settings, with: new)
        remote.note(new)
        // With a settings file it is no longer a first run.
        demoSession = nil
        demoFallbackTime = nil
        try host.apply(settings)
        if dependencies.haveSameSources(old, settings) {
            session.apply(settings, options: dependencies.options(settings))
        } else {
            try replaceSession(keepingSlips: true)
        }
    }

    /// What staff have set by hand carries over, since a delay that lapsed would give a goal away.
    private func replaceSession(keepingSlips: Bool) throws {
        let old = session.kiosk
        session.stop()
        let new = try dependencies.makeSession(settings, false)
        var staffActions: [Action] = []
        let oldDelay = old.options.ingest.delay
        if old.delay != oldDelay.seconds, oldDelay == new.options.ingest.delay {
            staffActions.append(.remote(.delay(old.delay)))
        }
        if let match = old.pinnedByStaff, old.options.pin == new.options.pin {
            staffActions.append(.remote(.pin(match)))
        }
        reported = nil
        DisplayHost.wake()
        session = makeSession(
            new, slipEditor: keepingSlips ? session.slipEditorToKeep : nil, initialActions: staffActions)
    }

    private func updateDemoFallback() throws {
        if session.hasRealReply {
            if demoSession != nil { Log.write("a provider has answered, so the demo is over") }
            demoSession = nil
            demoFallbackTime = nil
        } else if let time = demoFallbackTime, clock.now().uptime >= time || session.firstFailure?.fault == .unreachable
        {
            demoFallbackTime = nil
            DemoFallback.logStart(after: session.firstFailure)
            demoSession = makeSession(try dependencies.makeSession(settings, true))
        }
    }

    private func makeSession(
        _ sessionDependencies: SessionDependencies, slipEditor: SlipEditor? = nil, initialActions: [Action] = []
    )
        -> KioskSession
    {
        KioskSession(
            sessionDependencies, settings: settings, settingsStore: dependencies.settings,
            settingsWorker: settingsWorker, clock: clock, typesetter: typesetter,
            sizes: host.sizes, slipEditor: slipEditor, initialActions: initialActions)
    }

    /// Among the controls the kiosk's own moves fade in, and what a person asks for is there at once.
    private func draw() throws {
        nextFrameTime = nil
        guard let displays = host.displays else { return }
        shown.presenter.sizes = host.sizes
        shown.presenter.composeIfNeeded()
        let kiosk = shown.kiosk
        var transition: Displays.Transition = kiosk.place == lastPlace ? .none : .fade
        if kiosk.isInUse || kiosk.showsWallFace || !settings[.fades] || !settings[.moves] { transition = .cut }
        lastPlace = kiosk.place
        displays.setPower(isOn: !kiosk.isAsleep)
        let now = clock.now()
        try displays.show(shown.presenter.scenes(at: now), with: shown.painter, transition: transition)
        if shown.presenter.isMoving { nextFrameTime = now.uptime + Self.secondsPerFrame * clock.speed }
        trace?.append(SceneReport(shown.presenter))
        shown.loadPictures()
    }
}
