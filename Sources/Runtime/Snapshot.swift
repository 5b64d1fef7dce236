import Display
import Football
import Kiosk
import Layout
import Pictures
import Updates

/// The kiosk with no window: it asks about each subject once, and then any screen can be drawn.
///
/// What could not be fetched is logged, and drawn as the wall would show it.
package final class Snapshot {
    private let setup: Setup
    private let painter: Painter
    private let feed: any UpdateSource
    private let loader: PictureLoader
    private let keeper: Keeper
    private let gallery = Gallery()
    private var stage: Stage
    private var log = UpdateLog()

    private init(_ setup: Setup, size: PixelSize) throws {
        keeper = Keeper(setup)
        let stored = keeper.lastGood()
        let supply = try setup.supply(of: setup.topics, stored: stored, isScreen: false)
        self.setup = setup
        painter = Painter(
            typesetter: try Typesetter(folder: Installation.locate().fonts), picture: gallery.bitmap(for:))
        feed = supply.updates
        loader = PictureLoader(setup, supply: supply)
        // A command is neither delayed nor closed for the night.
        var prompt = setup
        (prompt.options.delay, prompt.options.hours) = (0, .always)
        stage = Stage(prompt, keeper: keeper, stored: stored, sizes: [size], medium: painter.medium)
        var (relay, club) = (ClubRelay(), Clubhouse.Showing())
        do { club.board = try setup.clubBoard() } catch {
            Log.write("club: \(error)")
            club.hasFailed = true
        }
        if let update = relay.update(for: club, at: setup.time.now()) {
            stage.send(.received(update), at: setup.time.now())
        }
    }

    deinit { keeper.finish() }

    /// Fetches the day; on a first run with no provider to be had, the demo's.
    package static func take(_ setup: Setup, size: PixelSize) throws -> Snapshot {
        let isFirstRun = setup.isFirstRun
        let snapshot = try Snapshot(setup, size: size)
        let updates = snapshot.fetch(Wishes())
        if isFirstRun, !updates.contains(where: \.isRealReply) {
            return try take(setup.fallingBackToDemo(after: updates.first { $0.topic == .matches }), size: size)
        }
        if let id = setup.options.pinnedMatch {
            for wishes in snapshot.kiosk.board.search(for: id) where snapshot.kiosk.featuredMatch == nil {
                snapshot.fetch(wishes)
            }
        }
        return snapshot
    }

    package var kiosk: Kiosk { stage.kiosk }

    /// Goes to a page of a screen, counted from 0, and describes it.
    package func show(_ screen: Screen, page: Int) -> SceneReport {
        stage.send(.placed(on: screen), at: setup.time.now())
        while !fetch(kiosk.wishes).isEmpty {}
        stage.compose()
        stage.send(.placed(on: screen, page: page), at: setup.time.now())
        stage.compose()
        return SceneReport(stage)
    }

    /// Draws the screen on show, waiting for its pictures.
    package func writePNG(to path: String) throws {
        while case let keys = gallery.request(stage.scene.pictures, at: 0), !keys.isEmpty {
            let loads = keys.map { key in
                Task { [loader, mayBeLocal = kiosk.board.isFromLocalSource(link: key.url)] in
                    await loader.load(key, mayBeLocal: mayBeLocal)
                }
            }
            for (key, load) in zip(keys, loads) { gallery.receive(waitFor { await load.value }, for: key, at: 0) }
        }
        stage.compose()
        var bitmap = painter.bitmap(of: stage.scene)
        try bitmap.writePNG(to: path)
    }

    @discardableResult
    private func fetch(_ wishes: Wishes) -> [Update] {
        let updates = waitFor { [feed] in await feed.fetchOnce(wishing: wishes) }
        stage.markDemo(ofHubIn: setup)
        for update in updates {
            log.note(update)
            stage.send(.received(update), at: setup.time.now())
        }
        log.note(kiosk)
        // What was not delayed must not be stored where a delayed kiosk would find it.
        let mayKeep = setup.options.delay == 0 && kiosk.options.demo == nil
        for case .keep(let update) in stage.takeEffects() where mayKeep { keeper.keep(update) }
        keeper.settle()
        stage.send(.storage(isWorking: keeper.isWorking), at: setup.time.now())
        return updates
    }
}

extension Board {
    /// Where to look in turn for a match that is not today's: the chosen leagues' fixtures, and then by its id alone.
    package func search(for id: MatchID) -> [Wishes] {
        // A provider with a complete list of leagues finds any match by its id, so the fixtures are not needed.
        (catalogue.isComplete ? [] : [Wishes(leagues: catalogue.chosen)]) + [Wishes(match: id)]
    }
}
