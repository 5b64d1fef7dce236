import CDRM
import Core
import FoundationEssentials
import Glibc
import Layout

extension LibDRM: SharedLibrary {}

/// A device under `/dev/dri` that has connectors, and that this process alone may drive.
final class GraphicsCard {
    /// A connector with a display on it.
    struct Connection {
        let card: GraphicsCard
        let connector: UInt32
        /// Such as `HDMI-A-1`.
        let name: String
        let mode: drmModeModeInfo
        /// The controllers that can feed it.
        let crtcs: [UInt32]

        var size: PixelSize { PixelSize(width: Int(mode.hdisplay), height: Int(mode.vdisplay)) }
    }

    private static let folder = "/dev/dri"
    /// A flip whose end is never reported must not freeze the picture.
    private static let longestFlip: Duration = .seconds(1)

    let drm: LibDRM
    let descriptor: Int32
    private let path: String
    private var flipStarts: [UInt32: ContinuousClock.Instant] = [:]

    /// Those of `open` that are still there and any new ones, and why each of the others cannot be used.
    static func all(keeping open: [GraphicsCard] = []) throws(DisplayError) -> (
        cards: [GraphicsCard], refusals: [String]
    ) {
        let drm: LibDRM
        do { drm = try LibDRM.load() } catch { throw DisplayError("no display: \(error)") }
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        var cards: [GraphicsCard] = []
        var refusals: [String] = []
        for path in names.filter({ $0.hasPrefix("card") }).sorted().map({ "\(folder)/\($0)" }) {
            if let card = open.first(where: { $0.path == path && $0.resources() != nil }) {
                cards.append(card)
                continue
            }
            do { cards.append(try GraphicsCard(path: path, drm: drm)) } catch { refusals.append("\(path): \(error)") }
        }
        return (cards, cards.isEmpty && refusals.isEmpty ? ["there is no \(folder)/card*"] : refusals)
    }

    private init(path: String, drm: LibDRM) throws(DisplayError) {
        self.path = path
        self.drm = drm
        descriptor = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw DisplayError(String(cString: strerror(errno))) }
        // A Pi has a second card, which only renders.
        guard resources()?.connectors.isEmpty == false else { throw DisplayError("it has no connectors") }
        guard drm.drmIsMaster(descriptor) == 1 else { throw DisplayError("another program is using it") }
    }

    deinit { close(descriptor) }

    /// It asks each connector afresh, which can take a tenth of a second.
    func connections(preferring resolution: PixelSize?) -> [Connection] {
        guard let (connectors, crtcs) = resources() else { return [] }
        return connectors.compactMap { id in
            guard let pointer = drm.drmModeGetConnector(descriptor, id) else { return nil }
            defer { drm.drmModeFreeConnector(pointer) }
            let connector = pointer.pointee
            let modes = Array(UnsafeBufferPointer(start: connector.modes, count: Int(connector.count_modes)))
            guard connector.connection == DRM_MODE_CONNECTED,
                let best = VideoMode.best(among: modes.map(VideoMode.init), wanted: resolution)
            else { return nil }
            let type = drm.drmModeGetConnectorTypeName(connector.connector_type).map { String(cString: $0) }
            let possible = drm.drmModeConnectorGetPossibleCrtcs(descriptor, pointer)
            return Connection(
                card: self, connector: id, name: "\(type ?? "Unknown")-\(connector.connector_type_id)",
                mode: modes[best],
                crtcs: crtcs.indices.filter { possible >> $0 & 1 == 1 }.map { crtcs[$0] })
        }
    }

    /// Switches off every controller but these, so that nothing else's picture stays on an output.
    func switchOff(allBut used: [UInt32]) {
        for crtc in resources()?.crtcs ?? [] where !used.contains(crtc) { switchOff(crtc) }
    }

    func switchOff(_ crtc: UInt32) { _ = drm.drmModeSetCrtc(descriptor, crtc, 0, 0, 0, nil, 0, nil) }

    /// Starts an output on a buffer.
    func switchOn(_ connection: Connection, crtc: UInt32, showing buffer: DumbBuffer) -> Bool {
        var connector = connection.connector
        var mode = connection.mode
        return drm.drmModeSetCrtc(descriptor, crtc, buffer.id, 0, 0, &connector, 1, &mode) == 0
    }

    /// Has a controller show a buffer from the next frame on.
    func flip(_ crtc: UInt32, to buffer: DumbBuffer) -> Bool {
        let card = Unmanaged.passUnretained(self).toOpaque()
        guard drm.drmModePageFlip(descriptor, crtc, buffer.id, UInt32(DRM_MODE_PAGE_FLIP_EVENT), card) == 0 else {
            return false
        }
        flipStarts[crtc] = .now
        return true
    }

    /// While it is, both of the controller's buffers are in use.
    func isFlipping(_ crtc: UInt32) -> Bool { flipStarts[crtc].map { .now < $0 + Self.longestFlip } ?? false }

    /// Takes note of the flips that have ended. The descriptor is readable when there are any.
    func readEvents() {
        var context = drmEventContext()
        context.version = 3
        context.page_flip_handler2 = { _, _, _, _, crtc, card in
            card.map { Unmanaged<GraphicsCard>.fromOpaque($0).takeUnretainedValue() }?.flipStarts[crtc] = nil
        }
        _ = drm.drmHandleEvent(descriptor, &context)
    }

    /// Nil for a card that has gone.
    private func resources() -> (connectors: [UInt32], crtcs: [UInt32])? {
        guard let pointer = drm.drmModeGetResources(descriptor) else { return nil }
        defer { drm.drmModeFreeResources(pointer) }
        let all = pointer.pointee
        return (
            Array(UnsafeBufferPointer(start: all.connectors, count: Int(all.count_connectors))),
            Array(UnsafeBufferPointer(start: all.crtcs, count: Int(all.count_crtcs)))
        )
    }
}

extension VideoMode {
    fileprivate init(_ mode: drmModeModeInfo) {
        self.init(
            size: PixelSize(width: Int(mode.hdisplay), height: Int(mode.vdisplay)), hertz: Int(mode.vrefresh),
            isPreferred: mode.type & UInt32(DRM_MODE_TYPE_PREFERRED) != 0,
            isInterlaced: mode.flags & UInt32(DRM_MODE_FLAG_INTERLACE) != 0)
    }
}
