import Layout
import Pictures

/// Replays a scene's elements onto pixels.
package struct Painter {
    private let typesetter: Typesetter
    private let cache = StencilCache()
    private let picture: (PictureKey) -> Bitmap?

    package init(typesetter: Typesetter, picture: @escaping (PictureKey) -> Bitmap?) {
        self.typesetter = typesetter
        self.picture = picture
    }

    /// The environment that scenes for this painter must be laid out in.
    package var environment: LayoutEnvironment {
        LayoutEnvironment(measure: typesetter.width(of:in:), hasPicture: { picture($0) != nil })
    }

    /// Fills the cache with a scene's text and figures, so that painting it soon afterwards is quick.
    package func prepare(_ scene: Scene) { _ = brush(for: scene, regions: [Frame(scene.size)]) }

    package func bitmap(of scene: Scene) -> Bitmap {
        var bitmap = Bitmap(width: scene.size.width, height: scene.size.height)
        repaint(scene, regions: [Frame(scene.size)], on: &bitmap)
        return bitmap
    }

    /// The bitmap must be the scene's size.
    package func repaint(_ scene: Scene, regions: [Frame], on bitmap: inout Bitmap) {
        bitmap.pixels.withUnsafeMutableBufferPointer { buffer in
            guard let pixels = buffer.baseAddress else { return }
            repaint(
                scene, regions: regions, on: Canvas(pixels: pixels, stride: scene.size.width, area: Frame(scene.size)))
        }
    }

    func repaint(_ scene: Scene, regions: [Frame], on canvas: Canvas) {
        let brush = brush(for: scene, regions: regions)
        for band in regions.flatMap(\.bands) { brush(canvas, band) }
    }

    /// Looks up what is needed within some regions once, and returns a function that paints any part of them.
    func brush(for scene: Scene, regions: [Frame]) -> (Canvas, _ part: Frame) -> Void {
        let strokes = scene.elements.compactMap { element in
            let bounds = element.bounds
            return regions.contains(where: bounds.intersects) ? (bounds: bounds, paint: stroke(for: element)) : nil
        }
        return { canvas, part in
            for stroke in strokes where stroke.bounds.y < part.maxY && stroke.bounds.maxY > part.y {
                var clipped = canvas
                clipped.clip = canvas.clip.intersection(part).intersection(stroke.bounds)
                if !clipped.clip.isEmpty { stroke.paint(clipped) }
            }
        }
    }

    private func stroke(for element: Scene.Element) -> (Canvas) -> Void {
        let frame = element.frame
        switch element.mark {
        case .box(let colour, let radius):
            return { $0.fill(frame, radius: radius, with: colour) }
        case .gradient(let left, let right):
            return { $0.fill(frame, from: left, to: right) }
        case .outline(let colour, let radius, let thickness):
            return { $0.outline(frame, radius: radius, thickness: thickness, with: colour) }
        case .text(let text, let font, let colour):
            let stencils = cache.stencils(for: .text(text, font)) { typesetter.stencils(of: text, in: font) }
            return { for stencil in stencils { $0.draw(stencil, x: frame.x, y: frame.maxY, with: colour) } }
        case .figure(let figure, let colour):
            let stencils = cache.stencils(for: .figure(figure, frame.size)) { [Stencil(figure, size: frame.size)] }
            return { for stencil in stencils { $0.draw(stencil, x: frame.x, y: frame.y, with: colour) } }
        case .picture(let key, let radius):
            let bitmap = picture(key)
            return { if let bitmap { $0.draw(bitmap, in: frame, radius: radius) } }
        case .qrCode(let text):
            let stencils = cache.stencils(for: .qrCode(text, frame.size)) {
                [QRCode(text).flatMap { Stencil($0, size: frame.size) }].compactMap { $0 }
            }
            return { canvas in
                for stencil in stencils {
                    canvas.fill(frame, radius: Double(frame.width) / 20, with: Colour(0xFFFFFF))
                    canvas.draw(stencil, x: frame.x, y: frame.y, with: Colour(0))
                }
            }
        }
    }
}

extension Frame {
    /// Strips that fit the processor's cache, so that painting one thing over another goes to memory only once.
    var bands: [Frame] {
        let rows = max(1, (1 << 16) / max(1, width))
        return stride(from: y, to: maxY, by: rows).map {
            Frame(x: x, y: $0, width: width, height: min(rows, maxY - $0))
        }
    }
}
