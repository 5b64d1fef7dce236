import CSDL
import Core
import FoundationEssentials

extension Bitmap {
    /// Decoding takes up to nine bytes a pixel for a moment, so this is the most that a small Pi can afford.
    package static let mostPixels: Int = 12_000_000

    /// SDL scales in 16.16 fixed point, and reads outside a picture with a side of 32,768 or more.
    private static let longestSide = 16_384

    /// Decodes a JPEG, PNG, WebP or GIF to a size: filling it when `cropped`, else as large as fits inside.
    package init(decoding file: Data, width: Int, height: Int, cropped: Bool, mostPixels: Int = mostPixels)
        throws(PictureError)
    {
        guard let header = PictureHeader(Array(file)) else {
            throw PictureError("not a JPEG, PNG, WebP or GIF picture", cause: .unknownFormat)
        }
        guard (1...mostPixels).contains(header.width &* header.height),
            max(header.width, header.height) <= Self.longestSide
        else {
            throw PictureError(
                "a picture of \(header.width)x\(header.height) is over the limit of \(mostPixels) pixels, or \(Self.longestSide) a side",
                cause: .tooManyPixels
            )
        }
        var fitted: Bitmap?
        if file.starts(with: "GIF8".utf8) {
            var frame = try Bitmap(firstFrameOfGIF: file)
            _ = frame.withSurface { source in
                fitted = Self.fit(source, toWidth: width, height: height, cropped: cropped)
                return 0
            }
        } else {
            let source = try Self.surface(decoding: file)
            fitted = Self.fit(source, toWidth: width, height: height, cropped: cropped)
            SDL_FreeSurface(source)
        }
        guard let fitted else { throw PictureError(sdl: "scale the picture") }
        self = fitted
    }

    /// The caller frees the surface.
    private static func surface(decoding file: Data) throws(PictureError) -> UnsafeMutablePointer<SDL_Surface> {
        let codecs = try LibSDLImage.loadForPictures()
        let loaded = file.withUnsafeBytes {
            codecs.IMG_Load_RW(SDL_RWFromConstMem($0.baseAddress, Int32(clamping: $0.count)), 1)
        }
        guard let loaded else { throw PictureError(sdl: "decode the picture") }
        let converted = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888.rawValue, 0)
        SDL_FreeSurface(loaded)
        guard let source = converted else { throw PictureError(sdl: "convert the picture") }
        guard max(source.pointee.w, source.pointee.h) <= longestSide else {
            SDL_FreeSurface(source)
            throw PictureError("the picture is larger than its header says")
        }

        // Scaling mixes neighbours, and unmultiplied transparent pixels would bleed their colour into a crest's edge.
        let surface = source.pointee
        let argb = SDL_PIXELFORMAT_ARGB8888.rawValue
        SDL_PremultiplyAlpha(
            surface.w, surface.h, argb, surface.pixels, surface.pitch, argb, surface.pixels, surface.pitch)
        return source
    }

    private static func fit(
        _ source: UnsafeMutablePointer<SDL_Surface>, toWidth width: Int, height: Int, cropped: Bool
    ) -> Bitmap? {
        let surface = source.pointee
        let whole = (width: Double(surface.w), height: Double(surface.h))
        let ratios = [Double(width) / whole.width, Double(height) / whole.height]
        let factor = cropped ? max(ratios[0], ratios[1]) : min(ratios[0], ratios[1])
        func side(_ length: Double, atMost limit: Int) -> Int { max(1, min(limit, Int(length.rounded()))) }
        let shown = (
            width: side(whole.width * factor, atMost: width), height: side(whole.height * factor, atMost: height)
        )
        let used = (
            width: side(Double(shown.width) / factor, atMost: Int(surface.w)),
            height: side(Double(shown.height) / factor, atMost: Int(surface.h))
        )
        // Faces are mostly above the middle, so less is cut from the top than from the bottom.
        let crop = SDL_Rect(
            x: (surface.w - Int32(used.width)) / 2, y: (surface.h - Int32(used.height)) / 3, w: Int32(used.width),
            h: Int32(used.height))
        return scale(source, crop, toWidth: shown.width, height: shown.height)
    }

    /// Halves until within a factor of two of the size, because one bilinear step of more than two skips pixels and shimmers.
    private static func scale(
        _ source: UnsafeMutablePointer<SDL_Surface>, _ area: SDL_Rect, toWidth width: Int, height: Int
    ) -> Bitmap? {
        var area = area
        var step = Bitmap(width: max(width, Int(area.w) / 2), height: max(height, Int(area.h) / 2))
        guard step.withSurface({ SDL_SoftStretchLinear(source, &area, $0, nil) }) == 0 else { return nil }
        if step.width == width, step.height == height { return step }
        var result: Bitmap?
        _ = step.withSurface { surface in
            result = scale(surface, surface.pointee.clip_rect, toWidth: width, height: height)
            return 0
        }
        return result
    }
}

extension LibSDLImage: SharedLibrary {
    /// Left alone, SDL_image sets its codecs up on first use, which is not thread-safe.
    package func setUp() { _ = IMG_Init(Int32(IMG_INIT_JPG.rawValue | IMG_INIT_PNG.rawValue | IMG_INIT_WEBP.rawValue)) }
}
