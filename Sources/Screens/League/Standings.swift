import Core
import Layout
import Sport

/// Rows of a league table, with a stripe for each qualification zone.
struct Standings: View {
    static let leastRowHeight: Double = 58
    /// The heading and the padding of a block.
    static let overhead: Double = Metrics.captionHeight + 20

    let context: Context
    /// The table's zones, from the top down.
    let bands: [LeagueTable.Band]
    /// Whether there is anything for a legend to explain.
    let hasLegend: Bool
    let league: League

    init(context: Context, table: LeagueTable) {
        self.context = context
        league = table.league
        bands = table.groups.flatMap(\.rows).sorted { $0.rank < $1.rank }.compactMap(\.band).uniqued()
        hasLegend = !bands.isEmpty || table.groups.contains { $0.rows.contains { $0.deduction != nil } }
    }

    func block(_ rows: [LeagueTable.Row], title: String, width: Double, rowHeight: Double) -> Node {
        // On a narrow screen the crests give way to the form.
        let isTight = (660..<820).contains(width)
        let showsForm = width >= 660 && rows.contains { $0.form != nil }
        let size: Double = rowHeight >= 80 && width > 1000 ? 44 : 36
        let headings = fitting(words.headings(ofTable: league), in: width)
        return card(
            column {
                row(gap: 10) {
                    caption(title).width(.grow)
                    figures(headings, style: bold(26, theme.muted), last: bold(26, theme.muted))
                    if showsForm { caption(words.form).centred().width(206) }
                }
                for entry in rows {
                    row(gap: 10) {
                        box().width(6).height(.fixed(rowHeight - 8)).fill(entry.band.map(colour(of:)), radius: 3)
                        text("\(entry.rank)", style: bold(32, theme.muted)).centred().width(40)
                        if !(isTight && showsForm) { badge(entry.team, size: min(68, rowHeight - 8)) }
                        row(gap: 10) {
                            name(of: entry.team, size: size)
                            if let points = entry.deduction { text(words.signed(-points), style: bold(26, theme.pick)) }
                        }
                        .padding(x: 4).width(.grow)
                        figures(
                            fitting(words.figures(of: entry, in: league), in: width), style: medium(32),
                            last: bold(size))
                        if showsForm { letters(of: entry.form).width(206) }
                    }
                    .height(.fixed(rowHeight))
                }
            }
            .padding(x: 18, y: 10).align(y: .start))
    }

    /// Names each zone among these rows with its places, so that the stripes need not be told apart by colour,
    /// and explains the mark of a deduction.
    func legend(for rows: [LeagueTable.Row]) -> Node {
        row(gap: 28) {
            for band in bands {
                let ranks = rows.filter { $0.band == band }.map(\.rank)
                if let first = ranks.min(), let last = ranks.max() {
                    row(gap: 10) {
                        box().square(18).fill(colour(of: band), radius: 4)
                        text(
                            (first == last ? "\(first) " : "\(first)–\(last) ") + words.translated(band.name),
                            style: medium(26))
                    }
                }
            }
            if case let deductions = rows.compactMap(\.deduction).uniqued(), !deductions.isEmpty {
                row(gap: 10) {
                    for points in deductions.prefix(3) { text(words.signed(-points), style: bold(26, theme.pick)) }
                    text(words.pointsDeducted, style: medium(26))
                }
            }
        }
    }

    /// A narrow table keeps its first two columns, and the last.
    func fitting(_ columns: [String], in width: Double) -> [String] {
        width < 800 && columns.count > 3 ? Array(columns.prefix(2) + columns.suffix(1)) : columns
    }

    /// A sport's own columns have longer headings and figures than football's.
    var hasOwnColumns: Bool { league.sport.hasOwnColumns }

    private func figures(_ values: [String], style: TextStyle, last: TextStyle) -> Node {
        let width: Double = hasOwnColumns ? 84 : context.canvas.width < 900 ? 52 : 66
        return row {
            for (index, value) in values.enumerated() {
                text(value, style: index == values.count - 1 ? last : style).centred().width(.fixed(width))
            }
        }
    }

    func colour(of band: LeagueTable.Band) -> Colour {
        let rising = [theme.live, theme.blue, theme.pick, theme.muted]
        return band.isDrop
            ? theme.red : rising[min(bands.filter { !$0.isDrop }.firstIndex(of: band) ?? 0, rising.count - 1)]
    }
}
