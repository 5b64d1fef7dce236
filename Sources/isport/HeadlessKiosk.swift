import Console
import Core
import Display
import Ingest
import Kiosk
import KioskApp
import Layout
import Monitoring
import Pictures
import Screens
import Sport
import Updates

/// The kiosk with no window, for `snapshot`: it fetches each key once, and then any screen can be drawn.
///
/// What could not be fetched is logged, and drawn as the wall would show it.
final class HeadlessKiosk {
    /// What to stay on, in place of the kiosk's own choices.
    struct Pins {
        var screen: Screen?
        var league: String?
        var match: MatchID?
    }

    private var session: SessionDependencies
    private let clock: AppClock
    private let painter: Painter
    private let pictures = PictureMemoryCache()
    private let pictureLoader: PictureLoader
    private var ingest: Ingest
    private var presenter: KioskPresenter
    private var log = UpdateLog()
    /// An earlier scene, and how many seconds into the movement from it to draw.
    var movement: (from: Scene, seconds: Double)?

    private init(_ app: Dependencies, pins: Pins, size: PixelSize) throws {
        var options = app.configuration.kioskOptions(for: .command)
        options.pinnedScreen = pins.screen
        options.pinnedLeague = pins.league
        options.pinnedMatch = pins.match
        session = try app.session(options: options, for: .command)
        clock = app.clock
        painter = Painter(typesetter: try Typesetter(folder: AssetPaths.locate().fonts), picture: pictures.bitmap(for:))
        pictureLoader = session.makePictureLoader(app.settings)
        ingest = Ingest(options: options.ingest, canDraw: FontCoverage.installed.canDraw)
        presenter = KioskPresenter(
            kiosk: Kiosk(options: options, slipEditor: SlipEditor(session.store.slips()), at: clock.now()),
            style: ScreenStyle(app.settings),
            sizes: [size], environment: painter.environment)

        send(.settings(areValid: app.settingsStore.isFileValid))
        ingest.restore(session.drainStored())
        advanceIngest()
        var club = ClubStatus()
        do {
            club.data = try app.club.publicData()
            club.scores = try app.club.scores()
        } catch {
            Log.write("club: \(error)")
            club.hasFailed = true
        }
        do { club.promotions = try app.club.promotions() } catch { Log.write("promotions: \(error)") }
        do { club.guide = try app.club.guide(at: app.configuration.provider) } catch { Log.write("guide: \(error)") }
        var clubUpdates = ClubUpdateMaker(isDemo: app.configuration.isDemo)
        for update in clubUpdates.updates(for: club, at: clock.now()) { receive(update) }
    }

    deinit { session.store.close() }

    /// Fetches the day; on a first run with no provider to be had, the demo's.
    static func start(_ app: Dependencies, pins: Pins, size: PixelSize) throws -> HeadlessKiosk {
        let isFirstRun = app.isFirstRun
        let headless = try HeadlessKiosk(app, pins: pins, size: size)
        let updates = headless.fetch(Demand())
        if isFirstRun, !updates.contains(where: DemoFallback.isEnded(by:)) {
            DemoFallback.logStart(after: updates.first { $0.kind == .matches }?.sourceFault)
            return try start(app.with(demo: .noProvider), pins: pins, size: size)
        }
        if let id = pins.match {
            for demand in headless.kiosk.data.demands(toFind: id) where headless.kiosk.featuredMatch == nil {
                headless.fetch(demand)
            }
        }
        return headless
    }

    var kiosk: Kiosk { presenter.kiosk }

    /// As it is drawn: the screen on show, or something on the way to it.
    var scene: Scene {
        movement.flatMap { Movement(from: $0.from, to: presenter.scene)?.scene(after: $0.seconds) } ?? presenter.scene
    }

    /// Goes to a page of a screen, counted from 0, and describes it.
    func show(_ screen: Screen, page: Int) -> SceneReport {
        send(.placed(on: screen))
        while !fetch(kiosk.demand).isEmpty {}
        presenter.compose()
        send(.placed(on: screen, page: page))
        presenter.compose()
        return SceneReport(presenter, showing: scene)
    }

    /// Draws the screen on show, waiting for its pictures.
    func writePNG(to path: String) throws {
        while case let keys = pictures.request(presenter.scene.pictures, at: 0), !keys.isEmpty {
            let loads = keys.map { key in
                Task { [pictureLoader, mayBeLocal = kiosk.data.isFromLocalSource(link: key.url)] in
                    await pictureLoader.load(key, mayBeLocal: mayBeLocal)
                }
            }
            for (key, load) in zip(keys, loads) { pictures.receive(runBlocking { await load.value }, for: key, at: 0) }
        }
        presenter.compose()
        var bitmap = painter.bitmap(of: scene)
        try bitmap.writePNG(to: path)
    }

    @discardableResult
    private func fetch(_ demand: Demand) -> [Update] {
        let updates = runBlocking { [source = session.source] in await source.fetchOnce(for: demand) }
        session.followHubDemo().forEach(send)
        for update in updates {
            log.note(update)
            receive(update)
        }
        advanceIngest()
        log.note(kiosk.data, at: kiosk.reading)
        session.store.waitForWrites()
        send(.storage(isWorking: session.store.isWorking))
        return updates
    }

    private func send(_ action: Action) { presenter.send(action, at: clock.now()) }

    private func receive(_ update: Update) {
        ingest.receive(update, at: clock.now())
        advanceIngest()
    }

    private func advanceIngest() {
        guard let output = ingest.advance(for: kiosk, at: clock.now()) else { return }
        send(output.action)
        session.store.save(output.toStore)
    }
}
