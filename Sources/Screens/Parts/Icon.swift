import Layout

/// The icons, drawn because the font has no arrows or symbols.
enum Icon {
    static let cross = strokes([[(0.2, 0.2), (0.8, 0.8)], [(0.8, 0.2), (0.2, 0.8)]])
    static let tick = strokes([[(0.1, 0.55), (0.38, 0.82), (0.9, 0.2)]], thickness: 0.18)
    static let backspace = strokes([[(0.92, 0.5), (0.1, 0.5)], [(0.42, 0.18), (0.1, 0.5), (0.42, 0.82)]])
    static let space = strokes([[(0.08, 0.5), (0.08, 0.75), (0.92, 0.75), (0.92, 0.5)]])
    static let pause = strokes([[(0.28, 0.18), (0.28, 0.82)], [(0.72, 0.18), (0.72, 0.82)]], thickness: 0.26)
    static let comingOn = Figure.solid(points([(0.5, 0.08), (1, 0.92), (0, 0.92)]))
    static let goingOff = Figure.solid(points([(0, 0.08), (1, 0.08), (0.5, 0.92)]))

    private static let pentagon = [(0.5, 0.28), (0.71, 0.43), (0.63, 0.68), (0.37, 0.68), (0.29, 0.43)]
    static let ballPatch = Figure.solid(points(pentagon))
    static let ballSeams = strokes(
        pentagon.map { [$0, (0.5 + ($0.0 - 0.5) * 2.1, 0.5 + ($0.1 - 0.5) * 2.1)] }, thickness: 0.06)

    static func chevron(_ direction: Direction) -> Figure {
        let reach = 0.17 * Double(direction.sign)
        let pointingSideways = [(0.5 - reach, 0.16), (0.5 + reach, 0.5), (0.5 - reach, 0.84)]
        return strokes([direction.axis == .horizontal ? pointingSideways : pointingSideways.map { ($1, $0) }])
    }

    static func strokes(_ paths: [[(Double, Double)]], thickness: Double = 0.14) -> Figure {
        .strokes(paths.map(points), thickness: thickness)
    }

    private static func points(_ pairs: [(Double, Double)]) -> [Point] { pairs.map { Point(x: $0, y: $1) } }
}
