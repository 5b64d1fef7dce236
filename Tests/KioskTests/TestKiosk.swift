import Core
import FoundationEssentials
import Kiosk
import Settings
import TestSupport
import Updates

/// A kiosk and its `Ingest` on a fake clock, for telling stories about them.
struct TestKiosk {
    private(set) var kiosk: Kiosk
    private(set) var effects: [Effect] = []
    private var ingest: TestIngest
    /// How many pages each screen comes to; one unless given.
    var pages: [Screen: Int] = [:]

    init(_ settings: String..., pinned: Screen? = nil, from start: String = "15:00") throws {
        try self.init(settings: settings, pinned: pinned, from: start)
    }

    init(settings: [String], pinned: Screen? = nil, from start: String = "15:00") throws {
        var options = Kiosk.Options(try Settings(overrides: ["venue.timezone=UTC", "display.mode=touch"] + settings))
        options.pinnedScreen = pinned
        kiosk = Kiosk(options: options, at: ClockReading(date: at(start)))
        ingest = TestIngest(for: kiosk)
        advanceIngest(at: kiosk.reading)
    }

    /// The screen, with its page when past the first: `live`, `live 2`.
    var page: String { kiosk.place.screen.rawValue + (kiosk.place.page > 0 ? " \(kiosk.place.page + 1)" : "") }

    /// The updates that would have been saved.
    var stored: [Update] { ingest.stored }

    mutating func send(_ action: Action, at time: ClockReading? = nil) {
        let reading = time ?? kiosk.reading
        advanceIngest(at: reading)
        effects += kiosk.handle(action, at: reading)
        advanceIngest(at: reading)
        layOut()
    }

    mutating func ask(_ commands: Command...) {
        for command in commands { send(.command(command)) }
    }

    mutating func receive(_ kind: DataKind, _ content: Update.Content) {
        receive(.example(kind, content, at: kiosk.now.date))
    }

    mutating func receive(_ update: Update) {
        ingest.receive(update, at: kiosk.reading)
        advanceIngest(at: kiosk.reading)
        layOut()
    }

    mutating func restore(_ update: Update) {
        ingest.restore(update)
        advanceIngest(at: kiosk.reading)
        layOut()
    }

    /// As the loop does when the settings name another source.
    mutating func replaceKiosk() {
        kiosk = Kiosk(options: kiosk.options, slipEditor: kiosk.slipEditor, at: kiosk.reading)
    }

    /// Wakes the kiosk and its `Ingest` only when each asks for it, as the real loop does.
    mutating func wait(_ seconds: TimeInterval) {
        let end = kiosk.reading + seconds
        while case let deadline = min(kiosk.nextDeadline, ingest.nextDeadline), deadline <= end.uptime {
            let reading = kiosk.reading + (deadline - kiosk.reading.uptime)
            advanceIngest(at: reading)
            if reading.uptime >= kiosk.nextDeadline || kiosk.reading != reading { send(.tick, at: reading) }
        }
        send(.laidOut(pages: pages[kiosk.place.screen] ?? 1), at: end)
    }

    /// What comes up over so many turns of the rotation.
    mutating func watch(_ turns: Int) -> [String] {
        (0..<turns).map { _ in
            wait(kiosk.options.secondsPerPage)
            return page
        }
    }

    private mutating func advanceIngest(at reading: ClockReading) {
        if let action = ingest.advance(for: kiosk, at: reading) { effects += kiosk.handle(action, at: reading) }
    }

    private mutating func layOut() { kiosk.handle(.laidOut(pages: pages[kiosk.place.screen] ?? 1), at: kiosk.now) }
}
