package struct Colour: Hashable, Sendable {
    /// `0xRRGGBB`
    package let rgb: UInt32
    package let opacity: Double

    package init(_ rgb: UInt32, opacity: Double = 1) {
        self.rgb = rgb
        self.opacity = opacity
    }

    /// Whether dark text reads better on it than white does.
    package var isLight: Bool {
        let channels = [16, 8, 0].map { Double(rgb >> $0 & 255) / 255 }.map { $0 * $0 }
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] > 0.23
    }

    package func opacity(_ opacity: Double) -> Colour { Colour(rgb, opacity: opacity) }
}

package struct Font: Hashable, Sendable {
    package enum Weight: CaseIterable, Sendable {
        case regular, medium, bold
    }

    /// A line's height as a multiple of the size.
    package static let lineHeight: Double = 1.17

    /// In pixels.
    package let size: Int
    package let weight: Weight

    package init(size: Int, weight: Weight) {
        self.size = size
        self.weight = weight
    }
}

/// A drawn icon, with its points between 0 and 1 of its frame.
package enum Figure: Hashable, Sendable {
    /// Lines with round ends; the thickness is a share of the frame's width.
    case strokes([[Point]], thickness: Double)
    /// A convex polygon, clockwise.
    case solid([Point])
}

/// A picture at the size it is shown.
package struct PictureKey: Hashable, Sendable {
    package let url: String
    package let size: PixelSize
    /// Whether it fills the size and is cut to it, or fits inside whole.
    package let isCropped: Bool
}
