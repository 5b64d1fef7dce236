import Layout

/// What a designer would object to in a scene. `leastTextSize` is at 1080p.
func flaws(in scene: Scene, leastTextSize: Double = 26) -> [String] {
    let share = Double(min(scene.size.width, scene.size.height)) / 1080
    let leastText = max(16, Int(leastTextSize * share))
    let leastTarget = max(48, Int(72 * share))
    let whole = Frame(scene.size)
    let texts = scene.texts
    // A line's frame includes the space above its capitals and below its descenders, which neighbours may share.
    let ink = texts.map {
        Frame(
            x: $0.frame.x + 1, y: $0.frame.y + $0.size / 6, width: $0.frame.width - 2,
            height: $0.frame.height - $0.size / 4)
    }
    var flaws: [String] = []
    for (index, text) in texts.enumerated() {
        if whole.intersection(text.frame) != text.frame { flaws.append("'\(text.text)' is off the screen") }
        if text.size < leastText { flaws.append("'\(text.text)' is too small") }
        for other in 0..<index where ink[other].intersects(ink[index]) {
            flaws.append("'\(text.text)' is over '\(texts[other].text)'")
        }
    }
    flaws += faintTexts(in: scene).map { "'\($0)' is too faint" }
    for target in scene.targets {
        if min(target.frame.width, target.frame.height) < leastTarget { flaws.append("\(target.id) is too small") }
        if whole.intersection(target.frame) != target.frame { flaws.append("\(target.id) is off the screen") }
    }
    if Set(scene.targets.map(\.id)).count != scene.targets.count { flaws.append("two targets share an id") }
    return flaws
}

/// The texts with less than 4.5:1, at either end or in the middle, against the last solid fill drawn there.
private func faintTexts(in scene: Scene) -> [String] {
    scene.elements.enumerated().compactMap { index, element in
        guard case .text(let text, _, let colour) = element.mark else { return nil }
        let frame = element.frame
        let contrasts = [Double(frame.x + 3), frame.centre.x, Double(frame.maxX - 3)].map { x in
            let point = Point(x: x, y: frame.centre.y)
            let behind = scene.elements[..<index].reversed().lazy.compactMap { $0.solidColour(at: point) }
            return behind.first?.contrast(with: colour) ?? 0
        }
        return contrasts.contains { $0 < 4.5 } ? text : nil
    }
}

extension Scene.Element {
    fileprivate func solidColour(at point: Point) -> Colour? {
        guard frame.contains(point) else { return nil }
        switch mark {
        case .box(let fill, _) where fill.opacity == 1: return fill
        case .gradient(let left, let right):
            return left.mixed(with: right, by: (point.x - Double(frame.x)) / Double(frame.width))
        default: return nil
        }
    }
}
