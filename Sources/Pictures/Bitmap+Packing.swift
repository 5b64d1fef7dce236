import CSDL
import Core
import FoundationEssentials

/// A scaled picture as the disk cache holds it: a photograph as JPEG, and a crest, which is small and has alpha, as its pixels.
extension Bitmap {
    private static let rawMarker: UInt32 = 0x5741_5200

    package init?(packed: Data) {
        if let header = PictureHeader(Array(packed)) {
            guard
                let photograph = try? Bitmap(
                    decoding: packed, width: header.width, height: header.height, cropped: true)
            else { return nil }
            self = photograph
            return
        }
        let words = packed.withUnsafeBytes { bytes in
            (0..<bytes.count / 4).map { bytes.loadUnaligned(fromByteOffset: 4 * $0, as: UInt32.self) }
        }
        guard words.count > 3, words[0] == Self.rawMarker, UInt64(words[1]) * UInt64(words[2]) == words.count - 3 else {
            return nil
        }
        self.init(width: Int(words[1]), height: Int(words[2]))
        pixels = Array(words.dropFirst(3))
    }

    package mutating func packed() -> Data? {
        if byteCount <= 64 << 10 || pixels.contains(where: { $0 >> 24 < 250 }) {
            return ([Self.rawMarker, UInt32(width), UInt32(height)] + pixels).withUnsafeBytes { Data($0) }
        }
        return jpeg(quality: 90, atMost: byteCount / 2)
    }

    package mutating func jpeg(quality: Int32, atMost capacity: Int) -> Data? {
        file(atMost: capacity, format: SDL_PIXELFORMAT_RGB888) { $0.IMG_SaveJPG_RW($1, $2, 0, quality) }
    }

    /// With its transparency.
    func png() -> Data? {
        var plain = self
        // PNG's colours are not multiplied by their alpha.
        plain.pixels = pixels.map { pixel in
            let alpha = pixel >> 24
            return [0, 8, 16].reduce(alpha << 24) { $0 | min(255, (pixel >> $1 & 255) * 255 / max(1, alpha)) << $1 }
        }
        return plain.file(atMost: 2 * byteCount + 4096, format: SDL_PIXELFORMAT_ARGB8888) {
            $0.IMG_SavePNG_RW($1, $2, 0)
        }
    }

    private mutating func file(
        atMost capacity: Int, format: SDL_PixelFormatEnum,
        save: (LibSDLImage, UnsafeMutablePointer<SDL_Surface>, UnsafeMutablePointer<SDL_RWops>) -> Int32
    ) -> Data? {
        guard let codecs = try? LibSDLImage.load() else { return nil }
        var file = Data(count: capacity)
        let length = file.withUnsafeMutableBytes { buffer -> Int in
            guard let stream = SDL_RWFromMem(buffer.baseAddress, Int32(buffer.count)) else { return 0 }
            defer { SDL_RWclose(stream) }
            return withSurface(format: format) { save(codecs, $0, stream) } == 0 ? Int(SDL_RWtell(stream)) : 0
        }
        // A full buffer means that the file was truncated.
        return (1..<file.count).contains(length) ? file.prefix(length) : nil
    }
}
