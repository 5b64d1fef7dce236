/// What a tap on a target means. Layout only carries it.
package protocol TargetPayload: Sendable {
    /// The target's name in a scene's JSON; unique within a scene.
    var id: String { get }
}

/// One picture of the screen: a flat list of things to draw, back to front, and of things to touch.
package struct Scene: Sendable {
    package enum Mark: Hashable, Sendable {
        case box(Colour, radius: Double)
        case gradient(left: Colour, right: Colour)
        case outline(Colour, radius: Double, thickness: Double)
        case text(String, Font, Colour)
        case figure(Figure, Colour)
        case picture(PictureKey, radius: Double)
        case qrCode(String)
    }

    package struct Element: Hashable, Sendable {
        package let mark: Mark
        package let frame: Frame
        /// Nothing is drawn outside this.
        package let clip: Frame?

        package init(_ mark: Mark, in frame: Frame, clip: Frame? = nil) {
            self.mark = mark
            self.frame = frame
            self.clip = clip
        }

        /// Few elements share a place, and hashing all of each one took longer than painting it.
        package func hash(into hasher: inout Hasher) {
            hasher.combine(frame.x &+ frame.y &<< 16 &+ frame.width &<< 32 &+ frame.height &<< 48)
        }

        fileprivate var unclipped: Element { Element(mark, in: frame) }

        /// The pixels it may touch: letters can lean and reach a little outside their frame.
        package var bounds: Frame {
            var bounds = frame
            if case .text(_, let font, _) = mark { bounds = frame.grown(by: font.size / 4) }
            return clip?.intersection(bounds) ?? bounds
        }
    }

    package struct Target: Sendable {
        package let payload: any TargetPayload
        package let frame: Frame
        package let radius: Double

        package var id: String { payload.id }
    }

    struct MovingPart: Sendable {
        let motion: Motion
        let frame: Frame
    }

    package let size: PixelSize
    /// Pixels to a design unit.
    package let scale: Double
    package var elements: [Element] = []
    package var targets: [Target] = []
    /// Every picture that the scene shows, or would if it were loaded.
    package var pictures: [PictureKey] = []
    var movingParts: [MovingPart] = []

    package init(size: PixelSize, scale: Double = 1) {
        self.size = size
        self.scale = scale
    }

    /// The lines of text, in drawing order.
    package var texts: [(text: String, frame: Frame, size: Int)] {
        elements.compactMap { element in
            guard case .text(let text, let font, _) = element.mark, !element.bounds.isEmpty else { return nil }
            return (text, element.clip?.intersection(element.frame) ?? element.frame, font.size)
        }
    }

    /// Puts another scene in front. Text that it would cut into is left out, since half a word is worse than none.
    package mutating func overlay(_ front: Scene) {
        elements.removeAll { element in
            guard case .text = element.mark else { return false }
            return front.elements.contains { $0.frame.intersects(element.frame) }
        }
        targets.removeAll { target in front.elements.contains { $0.frame.contains(target.frame.centre) } }
        movingParts.removeAll { part in
            !part.motion.isWipe && front.elements.contains { $0.frame.intersects(part.frame) }
        }
        elements += front.elements
    }

    /// The regions that differ from an earlier scene, none overlapping another.
    package func changes(since old: Scene?) -> [Frame] {
        guard let old, old.size == size else { return [Frame(size)] }
        // Most changes are in one part of the list, and comparing the rest in step is cheaper than hashing it.
        var before = old.elements[...]
        var after = elements[...]
        while !before.isEmpty, before.first == after.first {
            before = before.dropFirst()
            after = after.dropFirst()
        }
        while !before.isEmpty, before.last == after.last {
            before = before.dropLast()
            after = after.dropLast()
        }
        guard !before.isEmpty || !after.isEmpty else { return [] }

        // An element whose clip has moved differs only between the two clips, which makes a wipe cheap.
        var gone = Dictionary(grouping: before, by: \.unclipped)
        var regions: [Frame] = []
        for element in after.reversed() {
            let earlier = gone[element.unclipped]?.popLast()
            if earlier != element { regions += earlier?.bounds.difference(element.bounds) ?? [element.bounds] }
        }
        regions += gone.values.joined().map(\.bounds)
        // With the same elements in another order there is no telling which pixels moved.
        return regions.isEmpty ? [Frame(size)] : regions.map { $0.intersection(Frame(size)) }.merged()
    }
}

extension [Frame] {
    /// Frames that cover these, none overlapping another.
    package func merged() -> [Frame] {
        var regions: [Frame] = []
        for var region in self where !region.isEmpty {
            while let index = regions.firstIndex(where: region.intersects) {
                region = region.union(regions.remove(at: index))
            }
            regions.append(region)
        }
        return regions
    }
}
