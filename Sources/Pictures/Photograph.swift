import CExif
import Core
import FoundationEssentials

extension LibExif: SharedLibrary {}

/// Makes an uploaded picture safe to show in public.
package enum Photograph {
    /// Bytes.
    package static let largestFile: Int = 12 << 20
    /// A phone's "12 megapixels" are a little over twelve million.
    private static let mostPixels = 13_000_000

    /// A JPEG of the pixels alone, upright and no larger than a wall needs. Its metadata, such as where it was taken, is dropped.
    package static func reencoded(_ file: Data, longestSide: Int = 1280) throws(PictureError) -> Data {
        var picture = try upright(file, longestSide: longestSide).onWhite()
        guard let jpeg = picture.jpeg(quality: 82, atMost: picture.byteCount + 4096) else {
            throw PictureError(sdl: "encode the picture")
        }
        return jpeg
    }

    /// Likewise, but a small PNG, which keeps a transparent background.
    package static func reencodedAsLogo(_ file: Data) throws(PictureError) -> Data {
        guard let png = try upright(file, longestSide: 320).png() else { throw PictureError(sdl: "encode the picture") }
        return png
    }

    private static func upright(_ file: Data, longestSide: Int) throws(PictureError) -> Bitmap {
        let side = PictureHeader(Array(file)).map { min(longestSide, max($0.width, $0.height)) } ?? longestSide
        let exif = try LibExif.loadForPictures()
        let orientation = file.withUnsafeBytes {
            exif.orientation(ofFile: $0.bindMemory(to: UInt8.self).baseAddress, length: UInt32(clamping: $0.count))
        }
        return try Bitmap(decoding: file, width: side, height: side, cropped: false, mostPixels: mostPixels)
            .upright(from: Int(orientation))
    }
}

extension Bitmap {
    /// Undoes an Exif orientation: 2 to 4 mirror the picture, and 5 to 8 also swap its sides.
    fileprivate func upright(from orientation: Int) -> Bitmap {
        guard (2...8).contains(orientation) else { return self }
        let swapsSides = orientation >= 5
        let mirrorsColumns = [2, 3, 7, 8].contains(orientation)
        let mirrorsRows = [3, 4, 6, 7].contains(orientation)
        var result = swapsSides ? Bitmap(width: height, height: width) : self
        for row in 0..<height {
            for column in 0..<width {
                let x = mirrorsColumns ? width - 1 - column : column
                let y = mirrorsRows ? height - 1 - row : row
                result.pixels[swapsSides ? x * height + y : y * width + x] = pixels[row * width + column]
            }
        }
        return result
    }

    /// JPEG has no alpha, and a logo's transparent background would turn black.
    fileprivate func onWhite() -> Bitmap {
        var result = self
        result.pixels = pixels.map { $0 &+ (255 - $0 >> 24) &* 0x0101_0101 }
        return result
    }
}
