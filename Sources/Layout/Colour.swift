import Glibc

package struct Colour: Hashable, Sendable {
    /// `0xRRGGBB`
    package let rgb: UInt32
    package let opacity: Double

    package init(_ rgb: UInt32, opacity: Double = 1) {
        self.rgb = rgb
        self.opacity = opacity
    }

    package func opacity(_ opacity: Double) -> Colour { Colour(rgb, opacity: opacity) }

    /// The colour for text on this one: white if that has enough contrast, and otherwise black.
    package var ink: Colour { Colour(contrast(with: Colour(0xFFFFFF)) >= 4.5 ? 0xFFFFFF : 0) }

    /// The WCAG contrast ratio, from 1 to 21.
    package func contrast(with other: Colour) -> Double {
        (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
    }

    package func mixed(with other: Colour, by share: Double) -> Colour {
        Colour(
            zip(channels, other.channels).reduce(0) {
                $0 << 8 | UInt32((($1.0 + ($1.1 - $1.0) * share) * 255).rounded())
            })
    }

    /// How unlike two colours look, from 0 to 3, with each channel weighted roughly as the eye weighs it.
    package func distance(to other: Colour) -> Double {
        let apart = SIMD3<Double>(channels) - SIMD3<Double>(other.channels)
        return (apart * apart * SIMD3<Double>(3, 4, 2)).sum().squareRoot()
    }

    /// Whether it is black, white or between them.
    package var isGrey: Bool { (channels.max() ?? 0) - (channels.min() ?? 0) < 0.07 }

    /// The first colour on the way to another that is acceptable, or else that other.
    package func moved(towards other: Colour, until isAcceptable: (Colour) -> Bool) -> Colour {
        (0...20).lazy.map { mixed(with: other, by: Double($0) / 20) }.first(where: isAcceptable) ?? other
    }

    private var channels: [Double] { [16, 8, 0].map { Double(rgb >> $0 & 255) / 255 } }

    private var luminance: Double {
        let linear = channels.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }
}
