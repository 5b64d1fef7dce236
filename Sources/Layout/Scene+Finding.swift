extension Scene {
    /// The topmost target under a point.
    package func target(at point: Point) -> Target? { targets.last { $0.frame.contains(point) } }

    package func target(id: String?) -> Target? { targets.first { $0.id == id } }
}

extension [Scene.Target] {
    /// Where an arrow key leads from a frame: the nearest target that lies wholly that way.
    ///
    /// Sideways, one in the same row always wins. Up and down, the next row wins even when it is off to one
    /// side, so that no row can be stepped over.
    package func nearest(from origin: Frame, towards direction: Direction) -> Scene.Target? {
        func cost(_ frame: Frame) -> (Int, Double)? {
            let gaps: [Direction: Int] = [
                .right: frame.x - origin.maxX, .left: origin.x - frame.maxX, .down: frame.y - origin.maxY,
                .up: origin.y - frame.maxY,
            ]
            guard let ahead = gaps[direction], ahead >= 0 else { return nil }
            let aside = gaps.filter { $0.key.axis != direction.axis }.values.reduce(-1, Swift.max)
            let drift = abs(frame.centre[direction.axis.across] - origin.centre[direction.axis.across])
            if direction.axis == .horizontal { return (aside < 0 ? 0 : 1, Double(ahead + 2 * aside) + drift / 100) }
            return (
                0, Double(ahead) + Double(aside + 1) / 8 + (aside < 0 ? 0 : Double(origin.height) / 2) + drift / 100
            )
        }
        return compactMap { target in cost(target.frame).map { (target, $0) } }.min { $0.1 < $1.1 }?.0
    }
}
