import Club
import Layout

extension View {
    func icon(for sky: Sky, size: Double) -> Node {
        let figures: [(Figure, Colour)] =
            switch sky {
            case .clear: [(Icon.sunRays, theme.yellowCard), (Icon.sun, theme.yellowCard)]
            case .partlyCloudy: [(Icon.sunBehindCloud, theme.yellowCard), (Icon.cloud, theme.muted)]
            case .cloudy: [(Icon.cloud, theme.muted)]
            case .fog: [(Icon.fog, theme.muted)]
            case .drizzle: [(Icon.cloud, theme.muted), (Icon.specks, theme.blue)]
            case .rain: [(Icon.cloud, theme.muted), (Icon.rain, theme.blue)]
            case .snow: [(Icon.cloud, theme.muted), (Icon.specks, theme.text)]
            case .thunderstorm: [(Icon.cloud, theme.muted), (Icon.lightning, theme.yellowCard)]
            }
        return layers { for (shape, colour) in figures { figure(shape, colour, size: size) } }.square(size)
    }
}

/// A stroke has round ends, so a very short one is a disc.
extension Icon {
    fileprivate static let sun = strokes([dot(0.5, 0.5)], thickness: 0.44)
    fileprivate static let sunBehindCloud = strokes([dot(0.7, 0.28)], thickness: 0.42)
    fileprivate static let sunRays = strokes(
        [(1, 0), (0.71, 0.71), (0, 1), (-0.71, 0.71), (-1, 0), (-0.71, -0.71), (0, -1), (0.71, -0.71)].map {
            (x: Double, y: Double) in [0.33, 0.44].map { (0.5 + x * $0, 0.5 + y * $0) }
        }, thickness: 0.07)
    fileprivate static let cloud = strokes(
        [[(0.2, 0.53), (0.8, 0.53)], [(0.42, 0.33), (0.44, 0.33)], dot(0.6, 0.42), dot(0.36, 0.44)], thickness: 0.32)
    fileprivate static let fog = strokes(
        [[(0.1, 0.3), (0.8, 0.3)], [(0.2, 0.5), (0.9, 0.5)], [(0.1, 0.7), (0.8, 0.7)]], thickness: 0.09)
    fileprivate static let rain = strokes([0.3, 0.52, 0.74].map { [($0, 0.78), ($0 - 0.06, 0.94)] }, thickness: 0.07)
    fileprivate static let specks = strokes([dot(0.28, 0.82), dot(0.5, 0.9), dot(0.72, 0.82)], thickness: 0.11)
    fileprivate static let lightning = strokes(
        [[(0.56, 0.56), (0.4, 0.77), (0.6, 0.77), (0.46, 0.95)]], thickness: 0.08)

    private static func dot(_ x: Double, _ y: Double) -> [(Double, Double)] { [(x, y), (x + 0.001, y)] }
}
