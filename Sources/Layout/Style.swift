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
