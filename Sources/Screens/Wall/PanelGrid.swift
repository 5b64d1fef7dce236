import Layout
import Sport

/// Matches as `ScorePanel`s that fill an area, in one column or two.
struct PanelGrid: View {
    private static let columnGap: Double = 40

    let context: Context
    let area: Size

    var capacity: Int {
        mostColumns * area.height.rows(of: context.isSpacious ? 256 : ScorePanel.leastHeight, gap: rowGap)
    }
    private var rowGap: Double { context.isSpacious ? 24 : 8 }
    private var mostColumns: Int { area.width >= 1600 ? 2 : 1 }

    func body(_ matches: [Match]) -> Node {
        let across = matches.count > 2 ? mostColumns : 1
        let size = Size(
            width: area.width.shared(among: across, gap: Self.columnGap, atMost: area.width),
            height: area.height.shared(among: matches.count.dividedRoundingUp(by: across), gap: rowGap, atMost: 600)
                .rounded(.down))
        return column(gap: rowGap) {
            for start in stride(from: 0, to: matches.count, by: across) {
                row(gap: Self.columnGap) {
                    for match in matches.dropFirst(start).prefix(across) {
                        ScorePanel(context: context, match: kiosk.latest(match), size: size).body.width(
                            .fixed(size.width)
                        )
                        .moving(.slide(key: match.id.rawValue))
                    }
                }
            }
        }
        .align(y: .start)
    }
}
