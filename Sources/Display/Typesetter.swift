import CSDL
import Layout

/// Measures and rasterises text. Use it from one thread.
package final class Typesetter {
    private struct Run: Hashable {
        let text: String
        let font: Font
    }

    /// Widths are forgotten wholesale at this many, so that a season of headlines does not pile up.
    private static let mostWidths = 4000

    private let folder: String
    /// One open font a size: resizing a shared one throws its glyph cache away.
    private var fonts: [Font: OpaquePointer] = [:]
    private var widths: [Run: Int] = [:]

    /// Fails unless the folder holds every weight.
    package init(folder: String) throws(DisplayError) {
        self.folder = folder
        guard TTF_Init() == 0 else { throw DisplayError(sdl: "start SDL_ttf") }
        for weight in Font.Weight.allCases {
            guard let font = TTF_OpenFont(path(of: weight), 12) else {
                throw DisplayError(sdl: "open the font \(path(of: weight))")
            }
            TTF_CloseFont(font)
        }
    }

    deinit { fonts.values.forEach(TTF_CloseFont) }

    package func width(of text: String, in font: Font) -> Int {
        let run = Run(text: text, font: font)
        if let known = widths[run] { return known }
        var width: Int32 = 0
        if let handle = handle(for: font) { TTF_SizeUTF8(handle, drawable(text, in: handle), &width, nil) }
        if widths.count >= Self.mostWidths { widths.removeAll(keepingCapacity: true) }
        widths[run] = Int(width)
        return Int(width)
    }

    /// Lends the text's coverage, a byte for each pixel, with its bottom edge on that of the line.
    func withMask(of text: String, in font: Font, _ body: (Mask) -> Void) {
        // A shaded surface's palette runs from background to foreground, so its indices are the coverage.
        guard let handle = handle(for: font),
            let surface = TTF_RenderUTF8_Shaded(
                handle, drawable(text, in: handle), SDL_Color(r: 255, g: 255, b: 255, a: 255),
                SDL_Color(r: 0, g: 0, b: 0, a: 255))
        else { return }
        defer { SDL_FreeSurface(surface) }
        let (bytes, size) = (surface.pointee.pixels.assumingMemoryBound(to: UInt8.self), surface.pointee.clip_rect)
        body(Mask(bytes: bytes, pitch: Int(surface.pointee.pitch), width: Int(size.w), height: Int(size.h)))
    }

    /// Leaves out what the font has no glyph for, which would otherwise draw as a box.
    private func drawable(_ text: String, in handle: OpaquePointer) -> String {
        if text.utf8.allSatisfy({ (0x20..<0x7F).contains($0) }) { return text }
        let kept = String(
            text.unicodeScalars.filter { $0.value >= 0x20 && TTF_GlyphIsProvided32(handle, $0.value) != 0 })
        return kept == text ? text : kept.split(separator: " ").joined(separator: " ")
    }

    private func handle(for font: Font) -> OpaquePointer? {
        if let open = fonts[font] { return open }
        guard let opened = TTF_OpenFont(path(of: font.weight), Int32(font.size)) else { return nil }
        TTF_SetFontHinting(opened, TTF_HINTING_LIGHT)
        fonts[font] = opened
        return opened
    }

    private func path(of weight: Font.Weight) -> String {
        switch weight {
        case .regular: "\(folder)/RobotoCondensed-Regular.ttf"
        case .medium: "\(folder)/RobotoCondensed-Medium.ttf"
        case .bold: "\(folder)/RobotoCondensed-Bold.ttf"
        }
    }
}

/// How much of each pixel a shape covers, from 0 to 255.
struct Mask {
    let bytes: UnsafePointer<UInt8>
    let pitch: Int
    let width: Int
    let height: Int
}
