import Betting
import Club
import Console
import Core
import Display
import FoundationEssentials
import Ingest
import Kiosk
import Layout
import Monitoring
import Pictures
import Screens
import Settings
import Synchronization
import Updates

/// One source of data, its `Ingest`, and the kiosk that shows it. The real source and the demo have a session each.
final class KioskSession {
    private enum Message {
        /// As the source sent it, for the log. The kiosk sees only what comes out of `Ingest`.
        case received(Update)
        case ingested(KioskUpdate, toStore: [Update])
        case picture(PictureKey, Bitmap?)
    }

    /// The lists that somebody at the screen is looking at, for the ingest queue to keep their order.
    private final class HeldLists: Sendable {
        let lists = Mutex<SortedLists?>(nil)
    }

    let painter: Painter
    var presenter: KioskPresenter
    /// Why the scores first failed; nil until they have.
    private(set) var firstFailure: SourceFault?
    private(set) var hasRealReply = false
    /// Whether any update has come, good or not.
    private(set) var hasHeardFromSource = false

    private var dependencies: SessionDependencies
    private let settingsStore: SettingsStore
    private let settingsWorker: SettingsWorker
    private let clock: AppClock
    private let mailbox = Mailbox<Message> { DisplayHost.wake() }
    private let held = HeldLists()
    private let ingest: IngestQueue
    private var ingestOptions: Ingest.Options
    private var subscription: UpdateSubscription
    private var clubUpdates: ClubUpdateMaker
    private let pictures = PictureMemoryCache()
    private var pictureLoader: PictureLoader
    private var speaker: Speaker
    private var log = UpdateLog()
    private var invitation: Invitation?
    private var watchedLegs = WatchedLegs()
    private var lastReading: ClockReading
    /// Kept until the frame is up, and then freed on the ingest queue.
    private var replacedStates: [Kiosk] = []

    /// Starts polling at once. `initialActions` are handled before any update can arrive.
    init(
        _ dependencies: SessionDependencies, settings: Settings, settingsStore: SettingsStore,
        settingsWorker: SettingsWorker, clock: AppClock,
        typesetter: Typesetter, sizes: [PixelSize], slipEditor: SlipEditor? = nil, initialActions: [Action] = []
    ) {
        var dependencies = dependencies
        let stored = dependencies.drainStored()
        self.dependencies = dependencies
        self.settingsStore = settingsStore
        self.settingsWorker = settingsWorker
        self.clock = clock
        lastReading = clock.now()
        painter = Painter(typesetter: typesetter, picture: pictures.bitmap(for:))
        pictureLoader = dependencies.makePictureLoader(settings)
        speaker = Speaker(wavFile: settings[.goalSound].path)
        clubUpdates = ClubUpdateMaker(isDemo: dependencies.options.demo != nil)

        let slipEditor = slipEditor ?? SlipEditor(dependencies.store.slips())
        let kiosk = Kiosk(
            options: dependencies.options, slipEditor: slipEditor, clockSpeed: clock.speed, at: lastReading)
        presenter = KioskPresenter(
            kiosk: kiosk, style: ScreenStyle(settings), sizes: sizes, environment: painter.environment)
        for action in [.settings(areValid: settingsStore.isFileValid)] + initialActions {
            presenter.send(action, at: lastReading)
        }

        if let match = presenter.kiosk.pinnedByStaff.flatMap(dependencies.store.lastGoodMatch) {
            presenter.send(.pinnedMatchLoaded(match), at: lastReading)
        }
        ingestOptions = presenter.kiosk.ingestOptions
        var initial = Ingest(options: ingestOptions, canDraw: FontCoverage.installed.canDraw)
        initial.restore(stored)
        ingest = IngestQueue(initial, clock: clock) { [mailbox, held] output in
            let update = KioskUpdate(output, at: clock.now(), held: held.lists.withLock { $0 })
            mailbox.post(.ingested(update, toStore: output.toStore))
        }
        subscription = UpdateSubscription(to: dependencies.source, for: presenter.kiosk.demand) { [mailbox, ingest] in
            ingest.receive($0)
            mailbox.post(.received($0))
        }
    }

    deinit { stop() }

    /// A `get` would copy all of it to read one field.
    var kiosk: Kiosk { _read { yield presenter.kiosk } }

    var hub: SessionDependencies.HubLink? { dependencies.hub }

    /// The slips that a session on another source may take over; nil while they are a hub's demo's.
    var slipEditorToKeep: SlipEditor? { dependencies.isShowingHubDemo ? nil : kiosk.slipEditor }

    /// Stops polling, and waits for what is being stored.
    func stop() {
        subscription.stop()
        dependencies.store.close()
    }

    func send(_ action: Action) { presenter.send(action, at: clock.now()) }

    func receive(_ input: Input, on display: Int) {
        let old = kiosk
        presenter.receive(input, on: display, at: clock.now())
        // Opening a screen lets go of the data that held the last one's rows in place.
        if kiosk.lists.id != old.lists.id { replacedStates.append(old) }
    }

    /// Takes on settings that leave the source as it is.
    func apply(_ settings: Settings, options: Kiosk.Options) {
        pictureLoader = dependencies.makePictureLoader(settings)
        speaker = Speaker(wavFile: settings[.goalSound].path)
        presenter.style = ScreenStyle(settings)
        dependencies.options = options
        send(.reconfigured(dependencies.kioskOptions))
        send(.settings(areValid: settingsStore.isFileValid))
        DisplayHost.wake()
    }

    func show(_ club: ClubStatus, offering offer: JoinOffer?) {
        for update in clubUpdates.updates(for: club, at: clock.now()) { ingest.receive(update) }
        if club.address != kiosk.consoleAddress { send(.consoleMoved(to: club.address)) }
        if offer != kiosk.joinOffer { send(.hubFound(offer)) }
        guard club.invitation != invitation else { return }
        invitation = club.invitation
        send(.invited(invitation))
    }

    /// The saved slip that a phone is asking for. Its matches are followed for a while.
    func watchSlip(token: UUID) -> SavedSlip? {
        let saved = dependencies.slipStore.savedSlip(token: token)
        if let saved { watchedLegs.watch(saved.slip, at: clock.now()) }
        return saved
    }

    /// Takes in what has arrived, lets time pass and carries out the effects. Returns false when the kiosk should end.
    func advance() -> Bool {
        let messages = mailbox.drain()
        // What was picked so far is saved before the hub's demo begins or ends, so that it goes to its own store.
        guard performEffects() else { return false }
        dependencies.followHubDemo().forEach(send)
        for message in messages { handle(message) }
        if clock.now().uptime >= presenter.nextDeadline { send(.tick) }
        log.note(kiosk.data, at: kiosk.reading)

        guard performEffects() else { return false }
        let store = dependencies.store
        store.retryIfFailed()
        if store.isWorking != kiosk.isStorageWorking { send(.storage(isWorking: store.isWorking)) }

        updateIngest()
        return true
    }

    /// Does what can wait until the frame is up. A thread that was woken sooner could take the core from this one.
    func finishFrame() {
        presenter.prepareTap(at: clock.now()).forEach(painter.prepare)
        if !replacedStates.isEmpty { ingest.release(exchange(&replacedStates, with: [])) }
        var demand = kiosk.demand
        demand.legs += watchedLegs.legs(at: clock.now())
        subscription.setDemand(demand)
    }

    /// Starts on the pictures that the scenes are waiting for.
    func loadPictures() {
        for key in pictures.request(presenter.scenes.flatMap(\.pictures), at: clock.now().uptime) {
            let mayBeLocal = kiosk.data.isFromLocalSource(link: key.url)
            Task { [pictureLoader, mailbox] in
                mailbox.post(.picture(key, await pictureLoader.load(key, mayBeLocal: mayBeLocal)))
            }
        }
    }

    private func handle(_ message: Message) {
        switch message {
        case .received(let update):
            log.note(update)
            hasHeardFromSource = true
            if DemoFallback.isEnded(by: update) { hasRealReply = true }
            if firstFailure == nil, update.kind == .matches { firstFailure = update.sourceFault }
        case .ingested(let update, let toStore):
            replacedStates.append(kiosk)
            send(.ingested(update))
            dependencies.store.save(toStore)
        case .picture(let key, let bitmap):
            pictures.receive(bitmap, for: key, at: clock.now().uptime)
            presenter.setNeedsComposing()
        }
    }

    private func updateIngest() {
        let lists = kiosk.isInUse ? kiosk.lists : nil
        held.lists.withLock { $0 = lists }
        if kiosk.ingestOptions != ingestOptions {
            ingestOptions = kiosk.ingestOptions
            ingest.setOptions(ingestOptions)
        }
        let reading = clock.now()
        if reading.hasJumped(since: lastReading) { ingest.clockDidJump() }
        lastReading = reading
    }

    /// Returns false when the kiosk should end.
    private func performEffects() -> Bool {
        while case let effects = presenter.drainEffects(), !effects.isEmpty {
            if effects.contains(.quit) { return false }
            for outcome in effects.compactMap(perform) { send(outcome) }
        }
        return true
    }

    /// Returns what the kiosk should be told of the outcome.
    private func perform(_ effect: Effect) -> Action? {
        let store = dependencies.slipStore
        switch effect {
        case .saveSlip(let slip): store.save(slip, lastUsed: kiosk.slipEditor.lastUsed)
        case .archiveSlip(let slip, let isUnclaimed):
            return .slipArchived(store.archive(slip, isUnclaimed: isUnclaimed))
        case .loadSavedSlip(let code): return .savedSlipLoaded(store.savedSlip(code))
        case .saveList(.favourites, let entries): save(entries, to: .favourites)
        case .saveList(.posterMatches, let entries): save(entries, to: .posterMatches)
        case .savePin(let match):
            settingsWorker.run({ [settingsStore] in settingsStore.replacePin(with: match) }, finish: {})
        case .playGoalSound: do { try speaker.play() } catch { Log.write("\(error)") }
        case .quit: break
        }
        return nil
    }

    private func save(_ entries: [String], to setting: Setting<[String]>) {
        guard !dependencies.isShowingHubDemo else { return }
        // The demo's invented teams go only into a file that is there already, since a new one would end the demo.
        guard dependencies.options.demo == nil || settingsStore.hasFile else { return }
        settingsWorker.run(
            { [settingsStore] in settingsStore.save(entries, to: setting) },
            finish: { [weak self] willLast in if !willLast { self?.send(.listNotSaved) } })
    }
}
