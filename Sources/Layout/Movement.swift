/// How a node moves when it differs from one scene to the next.
package indirect enum Motion: Hashable, Sendable {
    /// When what it is `showing` changes, the new content follows a coloured edge in from the left.
    case wipe(showing: String, edge: Colour)
    /// Its text travels in with a wipe, which then takes longer.
    case sweep
    /// When its text changes, the new pushes the old out upwards.
    case roll(key: String)
    /// When it has another place, it travels there.
    case slide(key: String)

    var isWipe: Bool { if case .wipe = self { true } else { false } }
}

/// The way from one scene to the next. It keeps no time: any instant can be drawn, in any order.
///
///     Movement(from: old, to: new)?.scene(after: 0.25)
///
/// A part's elements are found by where they are, so a part must not lie under anything else.
package struct Movement: Sendable {
    private typealias Element = Scene.Element

    private let old: Scene
    private let new: Scene
    private var wipe: (before: Frame, after: Frame, edge: Colour)?
    private var sweeps: [Frame] = []
    private var rolls: [(before: Frame, after: Frame)] = []
    private var slides: [(before: Frame, after: Frame)] = []

    /// Nil when nothing moves.
    package init?(from old: Scene, to new: Scene) {
        guard old.size == new.size, !old.movingParts.isEmpty else { return nil }
        self.old = old
        self.new = new
        let earlier = Dictionary(old.movingParts.map { ($0.motion, $0.frame) }) { first, _ in first }
        for part in new.movingParts {
            switch (part.motion, earlier[part.motion]) {
            case (.wipe(_, let edge), nil):
                wipe = old.movingParts.first(where: \.motion.isWipe).map { ($0.frame, part.frame, edge) }
            case (.sweep, _):
                sweeps.append(part.frame)
            case (.roll, let before?) where old.words(in: before) != new.words(in: part.frame):
                rolls.append((before, part.frame))
            // The few pixels by which the whole picture drifts are not news.
            case (.slide, let before?) where before.distance(to: part.frame) > part.frame.height / 3:
                slides.append((before, part.frame))
            default:
                break
            }
        }
        guard wipe != nil || !rolls.isEmpty || !slides.isEmpty else { return nil }
    }

    package var isWipe: Bool { wipe != nil }

    /// Under a second.
    package var seconds: Double { isWipe ? (sweeps.isEmpty ? 0.5 : 0.9) : 0.7 }

    /// The movement from the same start to a newer scene.
    package func redirected(to newer: Scene) -> Movement? { Movement(from: old, to: newer) }

    package func scene(after elapsed: Double) -> Scene {
        guard elapsed < seconds else { return new }
        let time = max(0, elapsed / seconds)
        let progress = time * time * (3 - 2 * time)
        var scene = new
        scene.elements = wipe.map { wiped($0, by: progress) } ?? slid(rolled(by: progress), by: progress)
        return scene
    }

    private func wiped(_ wipe: (before: Frame, after: Frame, edge: Colour), by progress: Double) -> [Element] {
        let edgeWidth = wipe.after.width / 60
        let position = Int(Double(new.size.width + edgeWidth) * progress) - edgeWidth
        let left = Frame(x: 0, y: 0, width: position, height: new.size.height)
        let right = Frame(x: position + edgeWidth, y: 0, width: new.size.width, height: new.size.height)
        let lag = Int(Double(new.size.width) / 2 * (1 - progress))
        let arriving = new.elements.compactMap { element -> Element? in
            guard element.isPart(of: wipe.after) else { return element }
            return (sweeps.contains(where: element.isText(in:)) ? element.moved(x: -lag) : element).clipped(to: left)
        }
        let leaving = old.elements.filter { $0.isPart(of: wipe.before) }.compactMap { $0.clipped(to: right) }
        let edge = Frame(x: position, y: wipe.after.y, width: edgeWidth, height: wipe.after.height)
        return arriving + leaving + [Element(.box(wipe.edge, radius: 0), in: edge)]
    }

    private func rolled(by progress: Double) -> [Element] {
        new.elements.flatMap { element -> [Element] in
            guard let (before, after) = rolls.first(where: { element.isText(in: $0.after) }) else { return [element] }
            let rise = Int(Double(after.height) * progress)
            let leaving = old.elements.filter { $0.isText(in: before) }.map {
                let frame = $0.frame.moved(
                    x: Int(after.centre.x - before.centre.x), y: Int(after.centre.y - before.centre.y) - rise)
                return Element($0.mark.inked(like: element.mark), in: frame, clip: after)
            }
            return leaving + [Element(element.mark, in: element.frame.moved(y: after.height - rise), clip: after)]
        }
    }

    /// What travels is drawn last, over the parts that stay.
    private func slid(_ elements: [Element], by progress: Double) -> [Element] {
        var staying: [Element] = []
        var travelling: [Element] = []
        for element in elements {
            guard let (before, after) = slides.first(where: { element.isPart(of: $0.after) }) else {
                staying.append(element)
                continue
            }
            travelling.append(
                element.moved(
                    x: Int(Double(before.x - after.x) * (1 - progress)),
                    y: Int(Double(before.y - after.y) * (1 - progress))))
        }
        return staying + travelling
    }
}

extension Scene {
    fileprivate func words(in part: Frame) -> [String] {
        elements.compactMap { if case .text(let text, _, _) = $0.mark, $0.isText(in: part) { text } else { nil } }
    }
}

extension Scene.Element {
    fileprivate func isPart(of part: Frame) -> Bool {
        let place = clip ?? frame
        return part.contains(place.centre) && place.width <= part.width && place.height <= part.height
    }

    fileprivate func isText(in part: Frame) -> Bool {
        if case .text = mark { part.contains(frame.centre) } else { false }
    }

    fileprivate func moved(x: Int = 0, y: Int = 0) -> Scene.Element {
        Scene.Element(mark, in: frame.moved(x: x, y: y), clip: clip?.moved(x: x, y: y))
    }

    /// Nil when none of it is left. One that is left whole stays equal to itself, and so is not painted again.
    fileprivate func clipped(to area: Frame) -> Scene.Element? {
        let visible = bounds.intersection(area)
        if visible.isEmpty { return nil }
        return visible.width == bounds.width ? self : Scene.Element(mark, in: frame, clip: visible)
    }
}

extension Scene.Mark {
    /// A text in another's colour, as it is now drawn on that one's background.
    fileprivate func inked(like other: Scene.Mark) -> Scene.Mark {
        guard case .text(let text, let font, _) = self, case .text(_, _, let colour) = other else { return self }
        return .text(text, font, colour)
    }
}

extension Frame {
    fileprivate func distance(to other: Frame) -> Int { abs(x - other.x) + abs(y - other.y) }
}
