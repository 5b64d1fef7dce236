/// Works out how large nodes are. Widths come first, because wrapped text grows taller as it narrows.
struct Sizer {
    let environment: LayoutEnvironment
    let scale: Double

    func font(for style: TextStyle) -> Font {
        Font(size: Int((max(style.size, environment.leastTextSize) * scale).rounded()), weight: style.weight)
    }

    func width(of text: String, in style: TextStyle) -> Double {
        Double(environment.measure(text, font(for: style))) / scale
    }

    /// The size of a node that takes all the available space unless it has a size of its own.
    func size(of node: Node, filling available: Size) -> Size {
        Size(
            width: node.properties.width.length(in: available.width) ?? available.width,
            height: node.properties.height.length(in: available.height) ?? available.height)
    }

    /// The sizes of a stack's children.
    func sizes(of children: [Node], along axis: Axis, gap: Double, in available: Size) -> [Size] {
        let gaps = gap * Double(max(0, children.count - 1))
        if axis == .horizontal {
            let widths = distribute(available.width - gaps, among: children, along: axis) {
                naturalWidth(of: children[$0])
            }
            return zip(children, widths).map { child, width in
                let height =
                    child.properties.height == .fit
                    ? naturalHeight(of: child, at: width) : child.properties.height.length(in: available.height)
                return Size(
                    width: tightened(width, for: child), height: min(height ?? available.height, available.height))
            }
        }
        let widths = children.map { $0.properties.width.length(in: available.width) ?? available.width }
        let heights = distribute(available.height - gaps, among: children, along: axis) {
            naturalHeight(of: children[$0], at: widths[$0])
        }
        return zip(widths, heights).map { Size(width: $0, height: $1) }
    }

    /// Fixed children get their length. Those that fit come next, smallest first, each taking at most an equal share
    /// of what remains, so the largest shrink first. Those that grow divide the rest.
    private func distribute(_ total: Double, among children: [Node], along axis: Axis, natural: (Int) -> Double)
        -> [Double]
    {
        var lengths = children.map { $0.sizing(axis).length(in: total) ?? 0 }
        var left = max(0, total - lengths.reduce(0, +))
        let fitting = children.indices.filter { children[$0].sizing(axis) == .fit }.map {
            (index: $0, wanted: natural($0))
        }
        for (position, child) in fitting.sorted(by: { $0.wanted < $1.wanted }).enumerated() {
            lengths[child.index] = min(child.wanted, left / Double(fitting.count - position))
            left -= lengths[child.index]
        }
        let growing = children.indices.filter { children[$0].sizing(axis) == .grow }
        for index in growing { lengths[index] = left / Double(growing.count) }
        return lengths
    }

    /// A line that has had to take a shorter form gives back the space it no longer needs, so no gap opens beside it.
    private func tightened(_ offered: Double, for node: Node) -> Double {
        guard node.properties.width == .fit, case .text(let text) = node.properties.content, text.mostLines == 1,
            offered < naturalWidth(of: node)
        else { return offered }
        let padding = 2 * node.properties.padding.width
        let (lines, style) = text.fitted(in: Size(width: offered - padding, height: .infinity), measure: width(of:in:))
        return min(offered, width(of: lines.joined(), in: style) + padding)
    }

    private func naturalWidth(of node: Node) -> Double {
        if case .fixed(let width) = node.properties.width { return width }
        let content: Double =
            switch node.properties.content {
            case .stack(.horizontal, let gap, let children):
                children.map(naturalWidth).reduce(0, +) + gap * Double(max(0, children.count - 1))
            case .stack(.vertical, _, let children), .layers(let children): children.map(naturalWidth).max() ?? 0
            case .text(let text): width(of: text.forms[0], in: text.style)
            case .gradient, .figure, .picture, .qrCode, .reader: 0
            }
        return content + 2 * node.properties.padding.width
    }

    private func naturalHeight(of node: Node, at outerWidth: Double) -> Double {
        if case .fixed(let height) = node.properties.height { return height }
        let width = max(0, outerWidth - 2 * node.properties.padding.width)
        let content: Double
        switch node.properties.content {
        case .stack(.horizontal, let gap, let children):
            let widths = distribute(
                width - gap * Double(max(0, children.count - 1)), among: children, along: .horizontal
            ) {
                naturalWidth(of: children[$0])
            }
            content = zip(children, widths).map { naturalHeight(of: $0, at: $1) }.max() ?? 0
        case .stack(.vertical, let gap, let children):
            content =
                children.map { naturalHeight(of: $0, at: $0.properties.width.length(in: width) ?? width) }.reduce(0, +)
                + gap
                * Double(max(0, children.count - 1))
        case .layers(let children):
            content = children.map { naturalHeight(of: $0, at: width) }.max() ?? 0
        case .text(let text) where text.mostLines > 1:
            let (lines, style) = text.fitted(in: Size(width: width, height: .infinity), measure: self.width(of:in:))
            content = Double(lines.count) * style.lineHeight
        case .text(let text):
            content = text.style.lineHeight
        case .gradient, .figure, .picture, .qrCode, .reader:
            content = 0
        }
        return content + 2 * node.properties.padding.height
    }
}

extension Sizing {
    /// The length, where it does not depend on content or siblings.
    fileprivate func length(in parent: Double) -> Double? {
        switch self {
        case .fixed(let length): length
        case .percent(let percent): parent * percent / 100
        case .fit, .grow: nil
        }
    }
}

extension Size {
    init(stacking sizes: [Size], along axis: Axis, gap: Double) {
        self.init(width: 0, height: 0)
        self[axis] = sizes.map { $0[axis] }.reduce(0, +) + gap * Double(max(0, sizes.count - 1))
    }

    /// What is left inside a padding on both sides.
    package func inset(by padding: Size) -> Size {
        Size(width: max(0, width - 2 * padding.width), height: max(0, height - 2 * padding.height))
    }
}
