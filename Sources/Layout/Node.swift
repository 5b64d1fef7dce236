import Core

/// How a node's width or height is decided.
package enum Sizing: Equatable, Sendable, ExpressibleByIntegerLiteral {
    /// As large as its content.
    case fit
    /// An equal share of what its siblings leave.
    case grow
    case fixed(Double)
    /// Of its parent, from 0 to 100.
    case percent(Double)

    package init(integerLiteral units: Int) { self = .fixed(Double(units)) }
}

package enum Alignment: Double, Sendable {
    case start = 0
    case centre = 0.5
    case end = 1
}

/// A description of part of a screen, in design units.
///
///     row(gap: 20) {
///         text("Oltrarno", style).width(.grow)
///         text("1 – 3", style)
///     }
///     .padding(x: 28).fill(card, radius: 18)
package struct Node {
    enum Content {
        case stack(Axis, gap: Double, [Node])
        case layers([Node])
        case text(Text)
        case gradient(left: Colour, right: Colour)
        case figure(Figure, Colour)
        case picture(url: String?, isCropped: Bool, placeholder: [Node])
        case qrCode(String)
        case reader((Size) -> Node)
    }

    struct Properties {
        let content: Content
        var width: Sizing = .fit
        var height: Sizing = .fit
        var padding = Size(width: 0, height: 0)
        var alignment = Point(x: 0, y: 0.5)
        var fill: Colour?
        var border: (colour: Colour, thickness: Double)?
        var radius: Double = 0
        var payload: (any TargetPayload)?
        var motion: Motion?
        var slide: Double = 0
        var contentShift = Point(x: 0, y: 0)
    }

    /// Builders pass a node on many times, so its copies share one box until one of them is changed.
    private var box: CopyOnWrite<Properties>

    init(content: Content) { box = CopyOnWrite(Properties(content: content)) }

    var properties: Properties { _read { yield box.value } }

    func sizing(_ axis: Axis) -> Sizing { axis == .horizontal ? properties.width : properties.height }
}

/// The modifiers consume the node, so that a chain of them changes one box.
extension Node {
    package consuming func width(_ sizing: Sizing) -> Node { with { $0.width = sizing } }
    package consuming func height(_ sizing: Sizing) -> Node { with { $0.height = sizing } }
    package consuming func length(_ sizing: Sizing, along axis: Axis) -> Node {
        axis == .horizontal ? width(sizing) : height(sizing)
    }
    package consuming func square(_ side: Double) -> Node { width(.fixed(side)).height(.fixed(side)) }
    /// Grows both ways.
    package consuming func grow() -> Node { width(.grow).height(.grow) }
    package consuming func padding(x: Double = 0, y: Double = 0) -> Node {
        with { $0.padding = Size(width: x, height: y) }
    }
    package consuming func padding(_ all: Double) -> Node { padding(x: all, y: all) }

    /// Where the content sits when there is space to spare; by default on the left, halfway down.
    package consuming func align(x: Alignment? = nil, y: Alignment? = nil) -> Node {
        with { $0.alignment = Point(x: x?.rawValue ?? $0.alignment.x, y: y?.rawValue ?? $0.alignment.y) }
    }

    package consuming func centred() -> Node { align(x: .centre, y: .centre) }
    package consuming func fill(_ colour: Colour?, radius: Double? = nil) -> Node {
        with {
            $0.fill = colour
            if let radius { $0.radius = radius }
        }
    }
    package consuming func border(_ colour: Colour?, thickness: Double) -> Node {
        with { $0.border = colour.map { ($0, thickness) } }
    }
    package consuming func rounded(_ radius: Double) -> Node { with { $0.radius = radius } }
    /// Makes the node a target.
    package consuming func withPayload(_ payload: (any TargetPayload)?) -> Node { with { $0.payload = payload } }
    /// Says how the node moves when it differs from one scene to the next.
    package consuming func moving(_ motion: Motion?) -> Node { with { $0.motion = motion } }

    /// For a layer: puts the node's top left corner at a point.
    package func placed(x: Double, y: Double) -> Node {
        layers { self }.align(x: .start, y: .start).shiftingContent(x: x, y: y)
    }

    /// Draws the node this far to the right, cut off at the edges of its usual place.
    package consuming func slid(by distance: Double) -> Node { with { $0.slide = distance } }

    /// Moves what is inside, and leaves the fill where it is.
    package consuming func shiftingContent(x: Double, y: Double) -> Node {
        with { $0.contentShift = Point(x: x, y: y) }
    }

    private consuming func with(_ change: (inout Properties) -> Void) -> Node {
        change(&box.value)
        return self
    }
}

/// Children side by side. When they are too wide, the widest of those that `fit` shrink.
package func row(gap: Double = 0, reversed: Bool = false, @NodeBuilder _ children: () -> [Node]) -> Node {
    stack(.horizontal, gap: gap, reversed: reversed, children)
}

/// Children one above another, each as wide as the column unless it says otherwise.
package func column(gap: Double = 0, @NodeBuilder _ children: () -> [Node]) -> Node {
    stack(.vertical, gap: gap, children)
}

package func stack(_ axis: Axis, gap: Double = 0, reversed: Bool = false, @NodeBuilder _ children: () -> [Node]) -> Node
{
    Node(content: .stack(axis, gap: gap, reversed ? children().reversed() : children()))
}

/// Children on top of one another, the last in front.
package func layers(@NodeBuilder _ children: () -> [Node]) -> Node { Node(content: .layers(children())) }

/// Nothing, to be given a size or a fill.
package func box() -> Node { Node(content: .layers([])) }

package func spacer() -> Node { box().grow() }

/// One opaque colour turning into another, to be given a size.
package func gradient(left: Colour, right: Colour) -> Node { Node(content: .gradient(left: left, right: right)) }

package func figure(_ figure: Figure, _ colour: Colour, size: Double) -> Node {
    Node(content: .figure(figure, colour)).square(size)
}

/// A picture from the network, with something to show until it has loaded.
package func picture(_ url: String?, cropped: Bool, @NodeBuilder placeholder: () -> [Node]) -> Node {
    Node(content: .picture(url: url, isCropped: cropped, placeholder: placeholder()))
}

package func qrCode(_ text: String, size: Double) -> Node { Node(content: .qrCode(text)).square(size) }

/// Takes the space that is left, and chooses its content once it knows how much that is.
package func measuring(_ content: @escaping (Size) -> Node) -> Node { Node(content: .reader(content)).grow() }

@resultBuilder
package enum NodeBuilder {
    package static func buildExpression(_ node: Node) -> [Node] { [node] }
    package static func buildBlock(_ part: [Node]) -> [Node] { part }
    package static func buildBlock(_ parts: [Node]...) -> [Node] { parts.flatMap { $0 } }
    package static func buildOptional(_ part: [Node]?) -> [Node] { part ?? [] }
    package static func buildEither(first part: [Node]) -> [Node] { part }
    package static func buildEither(second part: [Node]) -> [Node] { part }
    package static func buildArray(_ parts: [[Node]]) -> [Node] { parts.flatMap { $0 } }
}
