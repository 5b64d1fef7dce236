import Kiosk
import Layout
import Sport

/// The table as it stands, with the places gained and lost.
struct WallTable: ScreenView {
    let context: Context

    private static let noteHeight: Double = 38

    func pages(in area: Size) -> Pages {
        let league = kiosk.featuredLeague?.id ?? ""
        guard let table = kiosk.data.liveTables[league], let official = kiosk.data.table(of: league) else {
            let reason = emptyMessage(for: .only(.table(league: league)), title: words.noTable, detail: nil)
            return inset(area) { _ in Pages(single: reason) }
        }
        let standings = Standings(context: context, table: official)
        let isLive = table.hasMatchInPlay
        let hasUnknownTie = table.groups.contains { $0.rows.contains(where: \.isTieBreakUnknown) }
        let name = words.translated(table.league.name)
        let subtitle = isLive && context.isBroad ? "\(name) · \(words.ifItEndsLikeThis)" : name
        return titled(table.isAheadOfProvider ? words.asItStands : words.table, subtitle, in: area) { below in
            // The line for a tie is kept while matches are in play, so that a goal does not resize the rows.
            let notes = [standings.hasLegend, isLive || hasUnknownTie].count { $0 }
            let blocks = TableBlocks(
                groups: table.groups.map { ($0.name, $0.rows) }, overhead: headingHeight,
                rowHeights: (context.isSpacious ? 68 : 52)...140, columnGap: 32)
            let size = Size(width: below.width, height: below.height - Double(notes) * Self.noteHeight)
            return blocks.pages(in: size) { block, row in
                TableBlock(context: context, standings: standings, isLive: isLive, size: row).body(
                    block.name.map(words.translated), rows: block.rows)
            } surround: { grid, rows in
                column {
                    grid
                    if standings.hasLegend {
                        standings.legend(for: rows.map(\.standing)).height(.fixed(Self.noteHeight))
                    }
                    if isLive || hasUnknownTie {
                        text(
                            rows.contains(where: \.isTieBreakUnknown) ? "* " + words.tieBreakUnknown : "",
                            style: medium(28)
                        )
                        .height(.fixed(Self.noteHeight))
                    }
                }
            }
        }
    }
}

/// A run of the table's rows under their headings.
private struct TableBlock: View {
    let context: Context
    let standings: Standings
    let isLive: Bool
    /// Of one row, with the gap under it.
    let size: Size

    private var isNarrow: Bool { size.width < 800 }
    private var isLarge: Bool { size.height >= 66 && !isNarrow }
    private var height: Double { size.height - (size.height >= 100 ? 8 : 4) }
    private var pointsWidth: Double { (isLarge ? 108 : 80) + (standings.league.sport.hasTablePoints ? 0 : 20) }

    func body(_ title: String?, rows: [LiveTable.Row]) -> Node {
        let style = bold(28, theme.muted)
        let headings = standings.fitting(words.headings(ofTable: standings.league), in: size.width)
        return column {
            row {
                heading(title ?? "").width(.grow)
                figures(
                    now: text(words.now.uppercased(), style: style), others: headings.dropLast(),
                    style: style)
                text(headings.last ?? "", style: style).centred().width(.fixed(pointsWidth))
            }
            .height(.fixed(headingHeight))
            for entry in rows {
                line(for: entry).height(.fixed(height)).moving(.slide(key: entry.standing.team.name))
                box().height(.fixed(size.height - height))
            }
        }
        .align(y: .start)
    }

    private func line(for entry: LiveTable.Row) -> Node {
        let standing = entry.standing
        let key = standing.team.name
        let values = standings.fitting(words.figures(of: standing, in: standings.league), in: size.width)
        let figureSize: Double = isLarge ? 40 : 32
        let now = text(entry.score.map(words.tightScore) ?? "", style: bold(figureSize, theme.live))
        return row {
            box().width(10).height(.grow).fill(standing.band.map(standings.colour(of:)))
            layers {
                if entry.score != nil { wash(kit(of: standing.team), from: .home) }
                team(of: entry)
            }
            .grow()
            figures(
                now: now.moving(.roll(key: "now \(key)")),
                others: values.dropLast(),
                style: medium(figureSize))
            text(values.last ?? "", style: bold(isLarge ? 56 : 40, theme.ground)).centred()
                .width(.fixed(pointsWidth)).height(.grow).fill(theme.text).moving(.roll(key: key))
        }
        .fill(theme.card)
    }

    private func team(of entry: LiveTable.Row) -> Node {
        let standing = entry.standing
        return row(gap: 8) {
            text("\(standing.rank)", style: bold(isLarge ? 40 : 32)).align(x: .end).width(isLarge ? 54 : 42)
            row(gap: 2) {
                if entry.moved != 0 {
                    arrow(entry.moved > 0 ? .up : .down, size: 22)
                    text("\(abs(entry.moved))", style: bold(28))
                }
            }
            .width(standings.hasOwnColumns ? 0 : 54)
            if height >= 64, !isNarrow { badge(standing.team, size: min(76, height - 4), isRinged: true) }
            wallName(of: standing.team, size: isLarge ? 48 : 36).padding(x: 4)
            if entry.isTieBreakUnknown { text("*", style: bold(36)) }
            if let points = standing.deduction { text(words.signed(-points), style: bold(28)) }
        }
    }

    /// On a narrow screen the matches played give way to the score.
    private func figures(now: Node, others: [String], style: TextStyle) -> Node {
        row {
            if isLive { now.centred().width(isLarge ? 100 : 80) }
            for figure in others.dropFirst(isNarrow && isLive ? 1 : 0) {
                text(figure, style: style).centred().width(isLarge || standings.hasOwnColumns ? 78 : 64)
            }
        }
    }
}
