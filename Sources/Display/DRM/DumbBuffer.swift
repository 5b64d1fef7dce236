import CDRM
import Glibc
import Layout

/// A picture in a card's own memory, which the display reads. On real hardware it is slow to read back.
final class DumbBuffer {
    private(set) var id: UInt32 = 0
    private let card: GraphicsCard
    private var handle: UInt32 = 0
    private var mapping = UnsafeMutableRawBufferPointer(start: nil, count: 0)
    private var pitch: UInt32 = 0
    private let size: PixelSize

    init(on card: GraphicsCard, size: PixelSize) throws(DisplayError) {
        self.card = card
        self.size = size
        let drm = card.drm
        let width = UInt32(size.width)
        let height = UInt32(size.height)
        var length: UInt64 = 0
        var offset: UInt64 = 0
        guard drm.drmModeCreateDumbBuffer(card.descriptor, width, height, 32, 0, &handle, &pitch, &length) == 0,
            drm.drmModeAddFB(card.descriptor, width, height, 24, 32, pitch, handle, &id) == 0,
            drm.drmModeMapDumbBuffer(card.descriptor, handle, &offset) == 0,
            let start = mmap(nil, Int(length), PROT_READ | PROT_WRITE, MAP_SHARED, card.descriptor, Int(offset)),
            start != MAP_FAILED
        else { throw DisplayError("cannot make a picture of \(width)x\(height): \(String(cString: strerror(errno)))") }
        mapping = UnsafeMutableRawBufferPointer(start: start, count: Int(length))
    }

    deinit {
        munmap(mapping.baseAddress, mapping.count)
        _ = card.drm.drmModeRmFB(card.descriptor, id)
        _ = card.drm.drmModeDestroyDumbBuffer(card.descriptor, handle)
    }

    var canvas: Canvas? {
        mapping.baseAddress.map {
            Canvas(pixels: $0.assumingMemoryBound(to: UInt32.self), stride: Int(pitch) / 4, area: Frame(size))
        }
    }
}
