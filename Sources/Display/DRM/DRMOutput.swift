import Core
import Glibc
import Layout

/// One connected display. It is painted in ordinary memory, and what changed is copied to the buffer that is not on
/// show, which then takes the other's place between two frames.
final class DRMOutput: Surface {
    private struct Buffer {
        let memory: DumbBuffer
        /// Where it differs from the painted picture.
        var outdated: [Frame]
    }

    let connection: GraphicsCard.Connection
    let crtc: UInt32
    /// The mouse pointer's tip, while it shows.
    var pointer: (x: Int, y: Int)? { didSet { if pointer != nil || oldValue != nil { hasNewPicture = true } } }

    private let picture: Canvas
    /// The first is the one on show.
    private var buffers: [Buffer]
    private var isOn = true
    private var needsStart = true
    private var isPainted = false
    private var hasNewPicture = false
    private var isFailureLogged = false

    init(_ connection: GraphicsCard.Connection, crtc: UInt32) throws(DisplayError) {
        let size = connection.size
        buffers = try (0..<2).map { _ throws(DisplayError) in
            Buffer(memory: try DumbBuffer(on: connection.card, size: size), outdated: [Frame(size)])
        }
        self.connection = connection
        self.crtc = crtc
        picture = Canvas(pixels: .allocate(capacity: size.width * size.height), stride: size.width, area: Frame(size))
        picture.fill(Frame(size), with: Colour(0))
    }

    deinit { picture.pixels.deallocate() }

    var size: PixelSize { connection.size }
    /// Whether `flip` has something to show, and could not yet.
    var isWaiting: Bool { isOn && isPainted && (hasNewPicture || needsStart) }

    func canvas() -> Canvas { picture }

    func present(_ frames: [Frame]) -> Bool {
        for index in buffers.indices { buffers[index].outdated = (buffers[index].outdated + frames).merged() }
        isPainted = true
        hasNewPicture = true
        flip()
        return true
    }

    func setPower(isOn: Bool) {
        guard isOn != self.isOn else { return }
        self.isOn = isOn
        if !isOn { connection.card.switchOff(crtc) }
        restart()
    }

    /// For a display that may have been away meanwhile, and lost its signal.
    func restart() { needsStart = true }

    /// Shows the newest picture, unless the last is still on its way.
    func flip() {
        let card = connection.card
        guard isWaiting, !card.isFlipping(crtc), let target = buffers[1].memory.canvas else { return }
        for frame in buffers[1].outdated {
            var part = picture
            part.clip = frame.intersection(picture.clip)
            target.copy(part)
        }
        buffers[1].outdated = pointer.map { [target.drawPointer(x: $0.x, y: $0.y)] } ?? []

        let back = buffers[1].memory
        guard !needsStart && card.flip(crtc, to: back) || card.switchOn(connection, crtc: crtc, showing: back) else {
            if !isFailureLogged { Log.write("cannot drive \(connection.name): \(String(cString: strerror(errno)))") }
            isFailureLogged = true
            return
        }
        buffers.reverse()
        needsStart = false
        hasNewPicture = false
        isFailureLogged = false
    }
}

extension Canvas {
    /// Draws a white arrowhead with a black edge, reading no pixel, and returns where.
    fileprivate func drawPointer(x: Int, y: Int) -> Frame {
        let height = max(20, min(clip.width, clip.height) / 27)
        let edge = max(1, height / 16)
        let frame = Frame(x: x, y: y, width: height * 3 / 4, height: height).intersection(clip)
        for row in 0..<frame.height {
            for column in 0..<frame.width {
                // The distance to the nearest of its three sides.
                let depth = min(column, (row - column) * 7 / 10, (height - row) - column * 2 / 5 - 1)
                guard row >= column, depth >= 0 else { continue }
                pixel(x: frame.x + column, y: frame.y + row).pointee = depth < edge ? 0 : 0xFF_FFFF
            }
        }
        return frame
    }
}
