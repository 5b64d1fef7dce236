import Club
import Dispatch
import Display
import Feeds
import Football
import Kiosk
import Layout
import Pictures
import Screens
import Settings
import Updates

/// One source of data and the kiosk that shows it. The real source and the demo are a channel each, and share nothing.
final class Channel {
    private enum Message {
        case update(Update)
        case picture(PictureKey, Bitmap?)
        case revised(Revision.Outcome)
    }

    let painter: Painter
    var stage: Stage
    /// Why no provider has answered; nil until one has failed.
    private(set) var firstFailure: Update?
    private(set) var hasRealReply = false

    private var setup: Setup
    private let time: Timekeeper
    private var loader: PictureLoader
    private let supply: Supply
    private let keeper: Keeper
    private var speaker: Speaker
    private let gallery = Gallery()
    private let mailbox = Mailbox<Message> { Outlet.wake() }
    private let wishes: AsyncStream<Wishes>.Continuation
    private var lastWishes: Wishes
    private var log = UpdateLog()
    private var clubRelay = ClubRelay()
    private var invitation: Invitation?
    private let reviser = DispatchQueue(label: "isport.revision")

    /// Starts polling at once. Without a `desk` it has the stored one.
    init(_ setup: Setup, typesetter: Typesetter, sizes: [PixelSize], desk: Desk? = nil) throws {
        (self.setup, time) = (setup, setup.time)
        keeper = Keeper(setup)
        let stored = keeper.lastGood()
        supply = try setup.supply(of: setup.topics, stored: stored, isScreen: true)
        painter = Painter(typesetter: typesetter, picture: gallery.bitmap(for:))
        loader = PictureLoader(setup, supply: supply)
        speaker = Speaker(wavFile: setup.settings[.goalSound].path)
        stage = Stage(
            setup, keeper: keeper, stored: stored, desk: desk, revisesItself: false, sizes: sizes,
            medium: painter.medium)

        let stream: AsyncStream<Wishes>
        (stream, wishes) = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1))
        lastWishes = stage.kiosk.wishes
        wishes.yield(lastWishes)
        Task { [supply, mailbox] in await supply.updates.poll(following: stream) { mailbox.post(.update($0)) } }
    }

    deinit { finish() }

    /// Stops polling, and waits for what is being stored.
    func finish() {
        wishes.finish()
        keeper.finish()
    }

    /// Takes on settings that ask the same of the providers.
    func apply(_ setup: Setup) {
        self.setup = setup
        loader = PictureLoader(setup, supply: supply)
        speaker = Speaker(wavFile: setup.settings[.goalSound].path)
        stage.look = Look(setup.settings)
        for action in [Action.reconfigured(setup.options), .settings(areSound: true)] {
            stage.send(action, at: time.now())
        }
        Outlet.wake()
    }

    func show(_ club: Clubhouse.Showing) {
        let now = time.now()
        if let update = clubRelay.update(for: club, at: now) { stage.send(.received(update), at: now) }
        if exchange(&invitation, with: club.invitation) != invitation { stage.send(.invited(invitation), at: now) }
    }

    /// Takes in what has arrived, lets time pass and carries out the effects. Returns false when the kiosk should end.
    func advance() -> Bool {
        let messages = mailbox.takeAll()
        stage.markDemo(ofHubIn: setup)
        for message in messages {
            switch message {
            case .update(let update): receive(update)
            case .revised(let outcome): adopt(outcome)
            case .picture(let key, let bitmap):
                gallery.receive(bitmap, for: key, at: time.now().uptime)
                stage.needsComposing = true
            }
        }
        if case let now = time.now(), now.uptime >= stage.kiosk.nextDeadline { stage.send(.tick, at: now) }
        log.note(stage.kiosk)
        while case let effects = stage.takeEffects(), !effects.isEmpty {
            if effects.contains(.quit) { return false }
            for action in effects.compactMap(carryOut) { stage.send(action, at: time.now()) }
        }
        keeper.recover()
        if keeper.isWorking != stage.kiosk.isStorageWorking {
            stage.send(.storage(isWorking: keeper.isWorking), at: time.now())
        }
        if let revision = stage.takeRevision() {
            reviser.async { [mailbox] in
                giveWayToTheScreen()
                mailbox.post(.revised(revision.outcome()))
            }
        }
        if exchange(&lastWishes, with: stage.kiosk.wishes) != lastWishes { wishes.yield(lastWishes) }
        return true
    }

    /// Returns what the kiosk should be told of the outcome.
    private func carryOut(_ effect: Effect) -> Action? {
        switch effect {
        case .saveSlip(let slip): keeper.save(slip, lastUsed: stage.kiosk.desk.lastUsed)
        case .putAway(let slip, let isUnclaimed): return .putAway(keeper.putAway(slip, isUnclaimed: isUnclaimed))
        case .fetchSlip(let code): return .fetched(keeper.savedSlip(code))
        case .keep(let update): if stage.kiosk.options.demo == nil { keeper.keep(update) }
        case .saveList(let list, let setting): return setup.save(list, to: setting) ? nil : .listNotSaved
        case .cheer: do { try speaker.play() } catch { Log.write("\(error)") }
        case .quit: break
        }
        return nil
    }

    /// Starts on the pictures that the scene is waiting for.
    func loadPictures() {
        for key in gallery.request(stage.scenes.flatMap(\.pictures), at: time.now().uptime) {
            let mayBeLocal = stage.kiosk.board.isFromLocalSource(link: key.url)
            Task { [loader, mailbox] in mailbox.post(.picture(key, await loader.load(key, mayBeLocal: mayBeLocal))) }
        }
    }

    /// Even freeing a large board takes longer than a frame, so the old one is let go of on the other thread.
    private func adopt(_ outcome: Revision.Outcome) {
        let old = stage.kiosk
        stage.send(.revised(outcome), at: time.now())
        reviser.async { withExtendedLifetime(old) {} }
    }

    private func receive(_ update: Update) {
        log.note(update)
        // Nothing of it shows until it has been through a revision, though any action also ends a banner that is over.
        let now = time.now()
        let neededComposing = stage.needsComposing || now.uptime >= stage.kiosk.nextDeadline
        stage.send(.received(update), at: now)
        stage.needsComposing = neededComposing
        hasRealReply = hasRealReply || update.isRealReply
        if firstFailure == nil, update.topic == .matches, update.content.fault != nil { firstFailure = update }
    }
}

extension Update {
    /// Whether a provider answered with data. A list of leagues proves nothing, as one provider's is built in.
    var isRealReply: Bool { topic != .leagues && content.fault == nil }
}

extension Stage {
    /// A stage that starts from what was stored.
    init(
        _ setup: Setup, keeper: Keeper, stored: [Update], desk: Desk? = nil, revisesItself: Bool = true,
        sizes: [PixelSize], medium: Medium
    ) {
        let now = setup.time.now()
        self.init(
            kiosk: Kiosk(options: setup.options, desk: desk ?? keeper.desk(), revisesItself: revisesItself, at: now),
            look: Look(setup.settings),
            sizes: sizes,
            medium: medium)
        send(.storage(isWorking: keeper.isWorking), at: now)
        send(.settings(areSound: setup.areSettingsSound), at: now)
        for update in stored { send(.restored(update), at: now) }
    }
}
