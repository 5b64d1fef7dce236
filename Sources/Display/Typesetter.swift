import CSDL
import Layout
import Synchronization

/// Measures and rasterises text. Use each from one thread.
package final class Typesetter {
    private struct Line: Hashable {
        let text: String
        let font: Font
    }

    private struct Face: Hashable {
        let file: SystemFonts.File
        let size: Int
    }

    private typealias Run = TextRun<OpaquePointer>

    /// The cache of widths is emptied at this count, so that a season of headlines does not pile up.
    private static let mostWidths = 4000
    /// Each takes some 250 kB with its glyphs, and a screen uses about a dozen.
    private static let mostFaces = 18

    /// All of SDL_ttf's fonts share one FreeType library, in which only one thread may open or close a font.
    private static let libraryLock = Mutex(())

    private let folder: String
    /// One open font for each size: resizing a shared one throws its glyph cache away.
    private var faces: [Face: (handle: OpaquePointer, lastUse: Int)] = [:]
    private var uses = 0
    private var widths: [Line: Int] = [:]
    private var systemFonts = SystemFonts()

    /// Fails unless the folder holds every weight.
    package init(folder: String) throws(DisplayError) {
        self.folder = folder
        guard Self.libraryLock.withLock({ _ in TTF_Init() }) == 0 else { throw DisplayError(sdl: "start SDL_ttf") }
        for weight in Font.Weight.allCases {
            guard let font = Self.open(file(of: weight), size: 12) else {
                throw DisplayError(sdl: "open the font \(file(of: weight).path)")
            }
            Self.close(font)
        }
    }

    deinit { closeFaces(keeping: 0) }

    package func width(of text: String, in font: Font) -> Int {
        let line = Line(text: text, font: font)
        if let known = widths[line] { return known }
        let width = runs(of: text, in: font).map(width(of:)).reduce(0, +)
        if widths.count >= Self.mostWidths { widths.removeAll(keepingCapacity: true) }
        widths[line] = width
        return width
    }

    /// One for each run.
    func stencils(of text: String, in font: Font) -> [Stencil] {
        let runs = runs(of: text, in: font)
        guard let own = handle(for: file(of: font.weight), size: font.size) else { return [] }
        var x = 0
        return runs.compactMap { run in
            let left = x
            if runs.count > 1 { x += width(of: run) } else { prepare(for: run) }
            // A shaded surface's palette runs from background to foreground, so its indices are the coverage.
            let white = SDL_Color(r: 255, g: 255, b: 255, a: 255)
            let black = SDL_Color(r: 0, g: 0, b: 0, a: 255)
            guard let surface = TTF_RenderUTF8_Shaded(run.face, run.text, white, black) else { return nil }
            defer { SDL_FreeSurface(surface) }
            let width = Int(surface.pointee.w)
            let height = Int(surface.pointee.h)
            let pitch = Int(surface.pointee.pitch)
            let rows = (0..<height).map {
                UnsafeRawBufferPointer(start: surface.pointee.pixels + $0 * pitch, count: width)
            }
            // A third of the rows are blank, above the capitals and below the line.
            let hasInk: (UnsafeRawBufferPointer) -> Bool = { $0.contains { $0 != 0 } }
            guard let first = rows.firstIndex(where: hasInk), let last = rows.lastIndex(where: hasInk) else {
                return nil
            }
            var coverage: [UInt8] = []
            coverage.reserveCapacity(width * (last + 1 - first))
            for row in rows[first...last] { coverage += row }
            // Each font has its own depth below the baseline, which all runs share.
            let top = Int(TTF_FontDescent(own) - TTF_FontDescent(run.face)) - height + first
            return Stencil(frame: Frame(x: left, y: top, width: width, height: last + 1 - first), coverage: coverage)
        }
    }

    private func prepare(for run: Run) {
        TTF_SetFontDirection(run.face, run.isRightToLeft ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR)
        TTF_SetFontScriptName(run.face, run.script ?? "Latn")
    }

    private func width(of run: Run) -> Int {
        prepare(for: run)
        var width: Int32 = 0
        TTF_SizeUTF8(run.face, run.text, &width, nil)
        return Int(width)
    }

    /// From left to right.
    private func runs(of text: String, in font: Font) -> [Run] {
        closeFaces(keeping: Self.mostFaces)
        guard let own = handle(for: file(of: font.weight), size: font.size) else { return [] }
        var fallbacks: [String?: OpaquePointer] = [:]
        return Run.all(in: text, own: own) { scalar in
            if own.hasGlyph(for: scalar) { return own }
            let script = Script.tag(of: scalar)
            if let chosen = fallbacks[script] {
                return chosen.hasGlyph(for: scalar) ? chosen : systemFont(for: scalar, like: font)
            }
            // Letters join only within one font, so a letter that the first lacks chooses the font for its script.
            guard let first = systemFont(for: scalar, like: font) else { return nil }
            let lacking = text.unicodeScalars.first {
                script != nil && Script.tag(of: $0) == script && !$0.isNeverDrawn && !first.hasGlyph(for: $0)
            }
            let second = lacking.flatMap { systemFont(for: $0, like: font) }
            fallbacks[script] = second?.hasGlyph(for: scalar) == true ? second : first
            return fallbacks[script]
        }
    }

    private func systemFont(for scalar: Unicode.Scalar, like font: Font) -> OpaquePointer? {
        systemFonts.file(for: scalar, weight: font.weight).flatMap { handle(for: $0, size: font.size) }
    }

    private func handle(for file: SystemFonts.File, size: Int) -> OpaquePointer? {
        let face = Face(file: file, size: size)
        uses += 1
        faces[face]?.lastUse = uses
        if let open = faces[face] { return open.handle }
        guard let opened = Self.open(file, size: size) else { return nil }
        TTF_SetFontHinting(opened, TTF_HINTING_LIGHT)
        faces[face] = (opened, uses)
        return opened
    }

    /// Closes the least recently used.
    private func closeFaces(keeping count: Int) {
        while faces.count > count, let oldest = faces.min(by: { $0.value.lastUse < $1.value.lastUse }) {
            faces[oldest.key] = nil
            Self.close(oldest.value.handle)
        }
    }

    private static func open(_ file: SystemFonts.File, size: Int) -> OpaquePointer? {
        libraryLock.withLock { _ in TTF_OpenFontIndex(file.path, Int32(size), file.face) }
    }

    private static func close(_ font: OpaquePointer) { libraryLock.withLock { _ in TTF_CloseFont(font) } }

    private func file(of weight: Font.Weight) -> SystemFonts.File {
        let name =
            switch weight {
            case .regular: "Regular"
            case .medium: "Medium"
            case .bold: "Bold"
            }
        return SystemFonts.File(path: "\(folder)/RobotoCondensed-\(name).ttf", face: 0)
    }
}

extension OpaquePointer {
    fileprivate func hasGlyph(for scalar: Unicode.Scalar) -> Bool { TTF_GlyphIsProvided32(self, scalar.value) != 0 }
}
