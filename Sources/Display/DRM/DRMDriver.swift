import CSDL
import Core
import Glibc
import Layout

/// Every connected display, driven through the kernel with no desktop and no GL.
///
/// It sleeps in one `poll`, on the input devices, the cards, the announcements of devices and the `WakeSignal`.
final class DRMDriver: DisplayDriver {
    private struct Mouse {
        var x = 0
        var y = 0
        /// Nil while the pointer is hidden.
        var hidesAt: ContinuousClock.Instant?
    }

    private static let pointerLinger: Duration = .seconds(3)
    /// SDL hears of a new input device by itself, and may do so a little later.
    private static let inputSettling: Duration = .milliseconds(300)

    private let configuration: Displays.Configuration
    private let monitor = DeviceMonitor()
    private let wakeSignal: WakeSignal
    private let input: InputDevices
    private var cards: [GraphicsCard]
    private var displays: [(output: DRMOutput, window: Window)] = []
    private var translator: EventTranslator
    private var mouse = Mouse()
    private var inputRefreshAt: ContinuousClock.Instant?
    private var loggedOutputs: String?

    /// A card is enough. A display may be connected to it later.
    init(_ configuration: Displays.Configuration) throws(DisplayError) {
        cards = try Self.usableCards()
        self.configuration = configuration
        wakeSignal = WakeSignal()
        input = try InputDevices()
        translator = EventTranslator(
            orientation: configuration.orientation, touchOrientation: configuration.touchOrientation)
        connectOutputs()
    }

    static func describe(_ configuration: Displays.Configuration) throws(DisplayError) -> String {
        let connections = try usableCards().flatMap { $0.connections(preferring: configuration.resolution) }
        guard !connections.isEmpty else {
            throw DisplayError("no display: nothing is connected to the cards under /dev/dri")
        }
        return "drm, " + describe(connections)
    }

    var windows: [Window] { displays.map(\.window) }

    func events(waitingAtMost seconds: Double, isInUse: Bool) -> [Displays.Event] {
        for (output, _) in displays { output.flip() }
        sleep(until: deadline(after: seconds))

        var events: [Displays.Event] = wakeSignal.consume() ? [.closed] : []
        for card in cards { card.readEvents() }
        let changes = monitor.changes()
        events += input.pendingEvents().flatMap { self.events(from: $0) }
        if changes.input || inputRefreshAt.map({ $0 <= .now }) == true {
            input.refresh()
            inputRefreshAt = changes.input ? .now + Self.inputSettling : nil
        }
        if mouse.hidesAt.map({ $0 <= .now }) == true { hidePointer() }
        if changes.displays { connectOutputs() }
        return events
    }

    func hidePointer() {
        mouse.hidesAt = nil
        for (output, _) in displays { output.pointer = nil }
    }

    func setPower(isOn: Bool) { for (output, _) in displays { output.setPower(isOn: isOn) } }

    private static func usableCards() throws(DisplayError) -> [GraphicsCard] {
        let (cards, refusals) = try GraphicsCard.all()
        guard cards.isEmpty else { return cards }
        throw DisplayError(
            "no display: no graphics card under /dev/dri can be used (\(refusals.joined(separator: "; ")))")
    }

    private static func describe(_ connections: [GraphicsCard.Connection]) -> String {
        connections.map { "\($0.name) at \($0.size.width)x\($0.size.height)" }.joined(separator: " and ")
    }

    // MARK: Waiting

    private func deadline(after seconds: Double) -> ContinuousClock.Instant {
        // The card says when a flip ends. This is for one that has failed.
        let retry: ContinuousClock.Instant? = displays.contains { $0.output.isWaiting } ? .now + .seconds(1) : nil
        return [retry, mouse.hidesAt, inputRefreshAt].compactMap { $0 }.reduce(.now + .seconds(seconds), min)
    }

    private func sleep(until deadline: ContinuousClock.Instant) {
        let descriptors =
            [WakeSignal.descriptor, monitor.descriptor] + cards.map(\.descriptor) + Array(input.names.keys)
        var waits = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
        let milliseconds = (ContinuousClock.now.duration(to: deadline) / .milliseconds(1)).rounded(.up)
        poll(&waits, nfds_t(waits.count), Int32(max(0, milliseconds)))
        for wait in waits where wait.revents & Int16(POLLERR | POLLHUP | POLLNVAL) != 0 { input.forget(wait.fd) }
    }

    // MARK: Outputs

    /// An output that is still connected, in the same mode, keeps its picture.
    private func connectOutputs() {
        cards = (try? GraphicsCard.all(keeping: cards).cards) ?? []
        let connected = cards.flatMap { $0.connections(preferring: configuration.resolution) }
        let wanted = configuration.fillsEveryDisplay ? connected : Array(connected.prefix(1))
        displays.removeAll { display in !wanted.contains(where: display.output.connection.isSame) }
        for (output, _) in displays { output.restart() }
        for card in cards { card.switchOff(allBut: crtcsInUse(on: card)) }
        for connection in wanted where !displays.contains(where: { $0.output.connection.isSame(as: connection) }) {
            do { try add(connection) } catch { Log.write("\(connection.name): \(error)") }
        }
        displays = wanted.compactMap { connection in displays.first { $0.output.connection.isSame(as: connection) } }
        hidePointer()

        let outputs = Self.describe(displays.map(\.output.connection))
        if outputs != loggedOutputs {
            Log.write(outputs.isEmpty ? "no display is connected; waiting for one" : "showing on \(outputs)")
        }
        loggedOutputs = outputs
    }

    private func add(_ connection: GraphicsCard.Connection) throws(DisplayError) {
        let used = crtcsInUse(on: connection.card)
        guard let crtc = connection.crtcs.first(where: { !used.contains($0) }) else {
            throw DisplayError("the card cannot drive another display")
        }
        let output = try DRMOutput(connection, crtc: crtc)
        displays.append((output, Window(on: output, orientation: configuration.orientation)))
    }

    private func crtcsInUse(on card: GraphicsCard) -> [UInt32] {
        displays.filter { $0.output.connection.card === card }.map(\.output.crtc)
    }

    // MARK: Input

    private func events(from raw: SDL_Event) -> [Displays.Event] {
        var raw = raw
        var index: Int? = 0
        switch SDL_EventType(raw.type) {
        case SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP:
            index = output(ofTouchPanel: raw.tfinger.touchId)
        case SDL_MOUSEMOTION:
            moveMouse(x: Int(raw.motion.xrel), y: Int(raw.motion.yrel))
            raw.motion.x = Int32(mouse.x)
            raw.motion.y = Int32(mouse.y)
        case SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP:
            raw.button.x = Int32(mouse.x)
            raw.button.y = Int32(mouse.y)
        default:
            break
        }
        guard let index, displays.indices.contains(index) else { return [] }
        return translator.inputs(from: raw, on: displays[index].output.size).map { .input($0, display: index) }
    }

    private func output(ofTouchPanel id: SDL_TouchID) -> Int? {
        let outputs = TouchPanel.outputs(
            of: input.touchPanels.map(\.panel), among: displays.map(\.output.connection.name),
            chosen: configuration.touchOutputs)
        return input.touchPanels.firstIndex { $0.id == id }.map { outputs[$0] } ?? 0
    }

    /// The mouse moves as the picture is turned, and stays on the first display.
    private func moveMouse(x: Int, y: Int) {
        guard let output = displays.first?.output, x != 0 || y != 0 else { return }
        let (across, down) = configuration.orientation.stepOnPanel(x: x, y: y)
        mouse.x = min(max(0, mouse.x + across), output.size.width - 1)
        mouse.y = min(max(0, mouse.y + down), output.size.height - 1)
        mouse.hidesAt = .now + Self.pointerLinger
        output.pointer = (mouse.x, mouse.y)
    }
}

extension GraphicsCard.Connection {
    fileprivate func isSame(as other: GraphicsCard.Connection) -> Bool {
        card === other.card && connector == other.connector && size == other.size && mode.clock == other.mode.clock
    }
}
