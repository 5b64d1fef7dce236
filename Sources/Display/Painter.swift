import Layout
import Pictures

/// Replays a scene's elements onto pixels.
package struct Painter {
    private let typesetter: Typesetter
    private let picture: (PictureKey) -> Bitmap?

    package init(typesetter: Typesetter, picture: @escaping (PictureKey) -> Bitmap?) {
        self.typesetter = typesetter
        self.picture = picture
    }

    /// The measures that scenes for this painter must be laid out with.
    package var medium: Medium { Medium(measure: typesetter.width(of:in:), hasPicture: { picture($0) != nil }) }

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
                scene, regions: regions, on: Canvas(pixels: pixels, stride: scene.size.width, clip: Frame(scene.size)))
        }
    }

    func repaint(_ scene: Scene, regions: [Frame], on canvas: Canvas) {
        for region in regions {
            for element in scene.elements {
                var clipped = canvas
                clipped.clip = canvas.clip.intersection(region).intersection(element.bounds)
                if !clipped.clip.isEmpty { paint(element, on: clipped) }
            }
        }
    }

    private func paint(_ element: Scene.Element, on canvas: Canvas) {
        let frame = element.frame
        switch element.mark {
        case .box(let colour, let radius):
            canvas.fill(frame, radius: radius, with: colour)
        case .outline(let colour, let radius, let thickness):
            canvas.outline(frame, radius: radius, thickness: thickness, with: colour)
        case .text(let text, let font, let colour):
            typesetter.withMasks(of: text, in: font) {
                canvas.draw($0, x: frame.x + $1, y: frame.maxY + $2, with: colour)
            }
        case .figure(let figure, let colour):
            canvas.draw(figure, in: frame, with: colour)
        case .picture(let key, let radius):
            if let bitmap = picture(key) { canvas.draw(bitmap, in: frame, radius: radius) }
        case .qrCode(let text):
            if let code = QRCode(text) { paint(code, in: frame, on: canvas) }
        }
    }

    /// Whole pixels to a square and a white border of at least two squares keep the code easy to scan.
    private func paint(_ code: QRCode, in frame: Frame, on canvas: Canvas) {
        let square = min(frame.width, frame.height) / (code.side + 4)
        guard square > 0 else { return }
        let (left, top) = (
            frame.x + (frame.width - square * code.side) / 2, frame.y + (frame.height - square * code.side) / 2
        )
        canvas.fill(frame, radius: Double(frame.width) / 20, with: Colour(0xFFFFFF))
        for row in 0..<code.side {
            for column in 0..<code.side where code.isDark(column: column, row: row) {
                canvas.fill(
                    Frame(x: left + column * square, y: top + row * square, width: square, height: square),
                    with: Colour(0))
            }
        }
    }
}
