import Layout

/// The credits that providers' terms require, on a line of their own that nothing else ever covers.
struct CreditLine: View {
    private static let lineHeight: Double = 36

    let context: Context
    private let width: Double
    /// What the wall's face says beside them, having no footer to say it in.
    private let note: String?

    init(context: Context, width: Double, note: String? = nil) {
        self.context = context
        self.width = width
        self.note = note
    }

    /// Zero when there is nothing to say.
    var height: Double { Double(lines.count) * Self.lineHeight }

    var body: Node {
        column {
            for line in lines {
                row(gap: 24) { for part in line { text(part, style: part == note ? bold(28, theme.pick) : style) } }
                    .centred().height(.fixed(Self.lineHeight))
            }
        }
    }

    private var style: TextStyle { medium(28, theme.muted) }

    /// All on one line if they fit, and otherwise one each.
    private var lines: [[String]] {
        let parts = [note].compactMap { $0 } + kiosk.data.credits
        guard parts.count > 1 else { return parts.map { [$0] } }
        let needed = parts.map { context.width(of: $0, style: bold(28)) + 24 }.reduce(0, +)
        return needed <= width ? [parts] : parts.map { [$0] }
    }
}
