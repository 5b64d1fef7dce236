import Display
import Feeds
import Football
import Kiosk
import Layout
import Pictures
import Updates

/// The running kiosk: sleeps until there is input, news from a background task or a deadline; then redraws.
package final class KioskLoop {
    private enum Message {
        case update(Update)
        case picture(PictureKey, Bitmap?)
    }

    private let time: Timekeeper
    private let window: Window
    private let painter: Painter
    private let feed: Feed
    private let loader: PictureLoader
    private let keeper: Keeper
    private let trace: Trace?
    private let gallery = Gallery()
    private let mailbox = Mailbox<Message> { Window.wake() }
    private var stage: Stage
    private var log = UpdateLog()

    package init(_ setup: Setup, window: Window, tracePath: String?) throws {
        let sources = try setup.sources()
        self.window = window
        time = setup.time
        trace = try tracePath.map(Trace.init(path:))
        painter = Painter(
            typesetter: try Typesetter(folder: Installation.locate().fonts), picture: gallery.bitmap(for:))
        feed = Feed(sources, topics: setup.topics)
        loader = PictureLoader(setup, transport: sources.transport)
        keeper = Keeper(setup)
        stage = Stage(setup, keeper: keeper, size: window.size, medium: painter.medium)
    }

    /// Returns when the kiosk is asked to quit.
    package func run() throws {
        defer { keeper.finish() }
        Task { [feed, mailbox] in await feed.poll { mailbox.post(.update($0)) } }
        var events: [Window.Event] = []
        while !events.contains(.closed) {
            let wasInUse = stage.kiosk.isInUse
            for case .input(let input) in events { stage.receive(input, at: time.now()) }
            readMail()
            stage.send(.tick, at: time.now())
            guard carryOutEffects() else { return }
            if wasInUse, !stage.kiosk.isInUse { window.hidePointer() }
            try draw()
            events = window.events(waitingAtMost: stage.kiosk.nextDeadline - time.now().uptime)
        }
    }

    private func readMail() {
        for message in mailbox.takeAll() {
            switch message {
            case .update(let update):
                log.note(update)
                stage.send(.received(update), at: time.now())
            case .picture(let key, let bitmap):
                gallery.receive(bitmap, for: key, at: time.now().uptime)
            }
        }
    }

    /// Returns false when the kiosk should end.
    private func carryOutEffects() -> Bool {
        for effect in stage.takeEffects() {
            switch effect {
            case .saveSlip(let slip): stage.send(.storage(isWorking: keeper.save(slip)), at: time.now())
            case .keep(let update): keeper.keep(update)
            case .quit: return false
            }
        }
        return true
    }

    private func draw() throws {
        stage.size = window.size
        stage.compose()
        try window.show(stage.scene, with: painter)
        trace?.append(SceneReport(stage))
        for key in gallery.request(stage.scene.pictures, at: time.now().uptime) {
            Task { [loader, mailbox] in mailbox.post(.picture(key, await loader.load(key))) }
        }
    }
}

extension Stage {
    /// A stage that starts from what was stored.
    init(_ setup: Setup, keeper: Keeper, size: PixelSize, medium: Medium) {
        let now = setup.time.now()
        self.init(
            kiosk: Kiosk(options: setup.options, slip: keeper.slip, at: now), words: setup.words, size: size,
            medium: medium)
        send(.storage(isWorking: keeper.isWorking), at: now)
        for update in keeper.lastGood() { send(.restored(update), at: now) }
    }
}
