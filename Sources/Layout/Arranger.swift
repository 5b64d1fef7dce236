/// What laying out needs to know about the display.
package struct LayoutEnvironment {
    /// The width of a line of text, in pixels.
    package let measure: (String, Font) -> Int
    package let hasPicture: (PictureKey) -> Bool
    /// In design units. Text that asks to be smaller is set at this size.
    package var leastTextSize: Double = 0

    package init(measure: @escaping (String, Font) -> Int, hasPicture: @escaping (PictureKey) -> Bool = { _ in false })
    {
        self.measure = measure
        self.hasPicture = hasPicture
    }
}

extension Scene {
    /// Lays a node out over the whole of a display.
    package init(_ root: Node, size: PixelSize, scale: Double, environment: LayoutEnvironment) {
        var arranger = Arranger(
            sizer: Sizer(environment: environment, scale: scale), scene: Scene(size: size, scale: scale))
        let available = Size(width: Double(size.width) / scale, height: Double(size.height) / scale)
        arranger.place(root, at: Point(x: 0, y: 0), size: available, clip: nil)
        self = arranger.scene
    }
}

/// Walks a tree of nodes from the top, giving each its place and turning design units into pixels.
private struct Arranger {
    let sizer: Sizer
    var scene: Scene

    mutating func place(_ node: Node, at slot: Point, size: Size, clip outerClip: Frame?) {
        let properties = node.properties
        let origin = Point(x: slot.x + properties.slide, y: slot.y)
        let clip = properties.slide == 0 ? outerClip : frame(at: slot, size: size)
        let outer = frame(at: origin, size: size)
        let radius = properties.radius * scene.scale
        let inner = size.inset(by: properties.padding)
        let corner = Point(
            x: origin.x + properties.padding.width + properties.contentShift.x,
            y: origin.y + properties.padding.height + properties.contentShift.y)

        func add(_ mark: Scene.Mark, in frame: Frame = outer) {
            if !frame.isEmpty { scene.elements.append(Scene.Element(mark, in: frame, clip: clip)) }
        }
        func aligned(_ content: Size) -> Point {
            Point(
                x: corner.x + (inner.width - content.width) * properties.alignment.x,
                y: corner.y + (inner.height - content.height) * properties.alignment.y)
        }

        if let motion = properties.motion { scene.movingParts.append(Scene.MovingPart(motion: motion, frame: outer)) }
        if let fill = properties.fill { add(.box(fill, radius: radius)) }
        if let payload = properties.payload {
            scene.targets.append(
                Scene.Target(payload: payload, frame: clip?.intersection(outer) ?? outer, radius: radius))
        }
        switch properties.content {
        case .stack(let axis, let gap, let children):
            let sizes = sizer.sizes(of: children, along: axis, gap: gap, in: inner)
            var next = aligned(Size(stacking: sizes, along: axis, gap: gap))[axis]
            for (child, size) in zip(children, sizes) {
                var position = aligned(size)
                position[axis] = next
                place(child, at: position, size: size, clip: clip)
                next += size[axis] + gap
            }
        case .layers(let children):
            for child in children {
                let size = sizer.size(of: child, filling: inner)
                place(child, at: aligned(size), size: size, clip: clip)
            }
        case .text(let text):
            let (lines, style) = text.fitted(in: inner, measure: sizer.width(of:in:))
            let top = aligned(Size(width: 0, height: style.lineHeight * Double(lines.count))).y
            let alignment = properties.alignment.x == 0 && text.startsOnTheRight ? 1 : properties.alignment.x
            for (number, line) in lines.enumerated() where !line.isEmpty {
                let size = Size(width: sizer.width(of: line, in: style), height: style.lineHeight)
                let position = Point(
                    x: corner.x + (inner.width - size.width) * alignment, y: top + Double(number) * size.height)
                add(.text(line, sizer.font(for: style), style.colour), in: frame(at: position, size: size))
            }
        case .gradient(let left, let right):
            add(.gradient(left: left, right: right))
        case .figure(let figure, let colour):
            add(.figure(figure, colour))
        case .picture(let url, let isCropped, let placeholder):
            let key = url.map { PictureKey(url: $0, size: outer.size, isCropped: isCropped) }
            if let key, !outer.isEmpty { scene.pictures.append(key) }
            if let key, sizer.environment.hasPicture(key) {
                add(.picture(key, radius: radius))
            } else {
                for child in placeholder { place(child, at: origin, size: size, clip: clip) }
            }
        case .qrCode(let text):
            add(.qrCode(text))
        case .reader(let content):
            place(content(inner), at: corner, size: inner, clip: clip)
        }
        if let border = properties.border {
            add(.outline(border.colour, radius: radius, thickness: max(1, border.thickness * scene.scale)))
        }
    }

    /// Rounds the edges, not the size, so that neighbours neither overlap nor leave a seam.
    private func frame(at origin: Point, size: Size) -> Frame {
        // The nudge keeps an edge that falls on a half pixel from rounding two ways.
        func pixels(_ units: Double) -> Int { Int((units * scene.scale + 0.501).rounded(.down)) }
        let left = pixels(origin.x)
        let top = pixels(origin.y)
        return Frame(
            x: left, y: top, width: pixels(origin.x + size.width) - left, height: pixels(origin.y + size.height) - top)
    }
}
