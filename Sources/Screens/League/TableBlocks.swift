import Layout

/// A table's groups in pages, in two columns where they fit. A long group is cut evenly, and short ones share a column.
struct TableBlocks<Row> {
    typealias Block = (name: String?, rows: [Row])

    let groups: [Block]
    /// What a block takes besides its rows.
    let overhead: Double
    let rowHeights: ClosedRange<Double>
    /// Between two blocks side by side.
    var columnGap = Metrics.gap

    /// `surround` is given a page's blocks, and the rows in them.
    func pages(
        in area: Size, block: @escaping (Block, _ row: Size) -> Node, surround: @escaping (Node, [Row]) -> Node
    ) -> Pages {
        let isWide = area.width >= 1660
        let fitting = (area.height - overhead).rows(of: rowHeights.lowerBound)
        // One long column across a wide screen would leave a wide gap between each name and its points.
        let capacity =
            isWide && groups.count == 1 ? min(fitting, max(6, groups[0].rows.count.dividedRoundingUp(by: 2))) : fitting
        let blocks = groups.flatMap { group in
            let each = group.rows.count.dividedRoundingUp(by: group.rows.count.dividedRoundingUp(by: capacity))
            return stride(from: 0, to: group.rows.count, by: each).map {
                Block(group.name, Array(group.rows.dropFirst($0).prefix(each)))
            }
        }
        let longest = blocks.map(\.rows.count).max() ?? 1
        let down = min(
            blocks.count, area.height.rows(of: overhead + Double(longest) * rowHeights.lowerBound, gap: Metrics.gap))
        let across = isWide && blocks.count > 1 ? 2 : 1
        let width = area.width.shared(among: across, gap: columnGap, atMost: .infinity)

        return Pages(count: blocks.count.dividedRoundingUp(by: down * across)) { index in
            let page = Array(blocks.dropFirst(index * down * across).prefix(down * across))
            let blockHeight = area.height.shared(
                among: page.count.dividedRoundingUp(by: across), gap: Metrics.gap, atMost: area.height)
            let rowHeight = (blockHeight - overhead).shared(among: longest, atMost: rowHeights.upperBound)
            let grid = column(gap: Metrics.gap) {
                for start in stride(from: 0, to: page.count, by: across) {
                    row(gap: columnGap) {
                        for entry in page.dropFirst(start).prefix(across) {
                            block(entry, Size(width: width, height: rowHeight)).width(.fixed(width)).height(.grow)
                        }
                    }
                    .grow()
                }
            }
            return surround(grid.grow(), page.flatMap(\.rows))
        }
    }
}
