import Layout
import Sport

/// A list of a match's plays or players, each marked with its side's colour: in pages for a tab, or its start for a panel.
struct EntryList: View {
    struct Entry {
        let side: Side
        /// These two have a shorter form for where the first will not fit.
        let title: (full: String, short: String)
        let detail: (full: String, short: String)
        let figure: String?
    }

    private static let leastRowHeight: Double = 76
    private static let padding = Size(width: 28, height: 12)

    let context: Context
    let title: String
    let entries: [Entry]

    /// `whenEmpty` says why there are none.
    func pages(in area: Size, whenEmpty: String) -> Pages {
        guard !entries.isEmpty else { return Pages(single: message(whenEmpty)) }
        let height = area.inset(by: Self.padding).height
        return Pages(entries, perPage: height.rows(of: Self.leastRowHeight)) {
            card(rows($0, height: height).padding(x: Self.padding.width, y: Self.padding.height).grow())
        }
    }

    /// As many as fit, under a caption; nil with none.
    var panel: Node? {
        guard !entries.isEmpty else { return nil }
        return column {
            caption(title)
            measuring { rows(Array(entries.prefix($0.height.rows(of: Self.leastRowHeight))), height: $0.height) }
        }
        .grow()
    }

    private func rows(_ entries: [Entry], height: Double) -> Node {
        column {
            for entry in entries { line(for: entry).height(.fixed(height.shared(among: entries.count, atMost: 110))) }
        }
        .align(y: .start)
    }

    private func line(for entry: Entry) -> Node {
        row(gap: 16) {
            box().width(8).height(56).fill(theme.sides[entry.side])
            column {
                text(entry.title.full, or: entry.title.short, style: bold(32))
                text(entry.detail.full, or: entry.detail.short, style: regular(28), shrinks: false)
            }
            .width(.grow)
            if let figure = entry.figure { text(figure, style: bold(40)) }
        }
    }
}
