import Display
import Feeds
import Football
import Kiosk
import Layout
import Pictures
import Updates

/// The kiosk with no window: it fetches once, and then any screen can be drawn.
package final class Snapshot {
    private let setup: Setup
    private let painter: Painter
    private let loader: PictureLoader
    private let gallery = Gallery()
    private var stage: Stage

    /// What could not be fetched is logged, and drawn as the wall would show it.
    package init(_ setup: Setup, size: PixelSize) throws {
        let sources = try setup.sources()
        let keeper = Keeper(setup)
        defer { keeper.finish() }
        self.setup = setup
        painter = Painter(
            typesetter: try Typesetter(folder: Installation.locate().fonts), picture: gallery.bitmap(for:))
        loader = PictureLoader(setup, transport: sources.transport)
        stage = Stage(setup, keeper: keeper, size: size, medium: painter.medium)

        fetch(Feed(sources, topics: setup.topics))
        for case .keep(let update) in stage.takeEffects() { keeper.keep(update) }
        if let id = setup.options.pinnedMatch, stage.kiosk.featuredMatch == nil {
            fetch(Feed(sources, topics: setup.topics.subtracting([.news, .leagues]), scope: .match(id)))
        }
    }

    package var kiosk: Kiosk { stage.kiosk }

    /// Goes to a page of a screen, counted from 0, and describes it.
    package func show(_ screen: Screen, page: Int) -> SceneReport {
        stage.send(.command(.show(screen)), at: setup.time.now())
        stage.compose()
        stage.send(.command(.turnPage(by: page)), at: setup.time.now())
        stage.compose()
        return SceneReport(stage)
    }

    /// Draws the screen on show, waiting for its pictures.
    package func writePNG(to path: String) throws {
        while case let keys = gallery.request(stage.scene.pictures, at: 0), !keys.isEmpty {
            let loads = keys.map { key in Task { [loader] in await loader.load(key) } }
            for (key, load) in zip(keys, loads) { gallery.receive(waitFor { await load.value }, for: key, at: 0) }
        }
        stage.compose()
        var bitmap = painter.bitmap(of: stage.scene)
        try bitmap.writePNG(to: path)
    }

    private func fetch(_ feed: Feed) {
        var log = UpdateLog()
        for update in waitFor({ await feed.fetchOnce() }) {
            log.note(update)
            stage.send(.received(update), at: setup.time.now())
        }
    }
}
