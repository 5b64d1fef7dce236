package enum Direction: CaseIterable, Sendable {
    case up, down, left, right

    package var axis: Axis { self == .up || self == .down ? .vertical : .horizontal }
    /// 1 towards the right or the bottom, -1 the other way.
    package var sign: Int { self == .down || self == .right ? 1 : -1 }
}

package enum Key: Equatable, Sendable {
    case arrow(Direction)
    case enter, escape, backspace, delete, pageUp, pageDown
    /// Ctrl+Q
    case quit
    case character(Character)
    case other
}

/// What a person does. A finger and a mouse are the same pointer, in pixels.
package enum Input: Equatable, Sendable {
    case key(Key)
    case pointerDown(Point)
    case pointerMoved(Point)
    case pointerUp(Point)
    /// Notches of the wheel, positive downwards.
    case wheel(Int)
}
