import Layout
import Sport

/// The provider's table.
struct TableTab: LeagueTab {
    let context: Context
    let league: League

    private static let legendHeight: Double = 40

    func pages(in area: Size) -> Pages {
        guard let table = kiosk.data.table(of: league.id) else {
            return Pages(single: emptyMessage(for: .only(.table(league: league.id)), title: words.noTable, detail: nil))
        }
        let standings = Standings(context: context, table: table)
        let height = area.height - (standings.hasLegend ? Self.legendHeight + 4 : 0)
        let blocks = TableBlocks(
            groups: table.groups.map { ($0.name, $0.rows) }, overhead: Standings.overhead,
            rowHeights: Standings.leastRowHeight...124)
        return blocks.pages(in: Size(width: area.width, height: height)) { block, row in
            standings.block(
                block.rows, title: words.translated(block.name ?? ""), width: row.width, rowHeight: row.height)
        } surround: { grid, rows in
            column(gap: 4) {
                grid
                if standings.hasLegend { standings.legend(for: rows).height(.fixed(Self.legendHeight)) }
            }
        }
    }
}
