import Layout
import Sport

/// Both teams on the grass, the home side attacking along `axis`.
struct Pitch: View {
    let context: Context
    let lineups: Sides<Lineup>
    let axis: Axis
    let size: Size

    private static let margin: Double = 10
    private static let discSizes: ClosedRange<Double> = 34...64

    var placesAnyone: Bool { Side.allCases.contains { lines(of: $0) != nil } }

    /// `list` gives what fills the half of a team whose formation is not known.
    func body(list: (Side) -> Node) -> Node {
        layers {
            pitchMarkings(along: axis, size: size)
            stack(axis) { for side in Side.allCases { lines(of: side).map { half($0, of: side) } ?? list(side) } }
        }
        .padding(Self.margin).fill(theme.grass, radius: Metrics.cardRadius)
    }

    private func lines(of side: Side) -> [[Player]]? {
        lineups[side].lines.flatMap { discSize(for: $0) >= Self.discSizes.lowerBound ? $0 : nil }
    }

    /// The disc that leaves space for a name under each player.
    private func discSize(for lines: [[Player]]) -> Double {
        let stacked = axis == .horizontal ? lines.map(\.count).max() ?? 1 : lines.count * 2
        return min(Self.discSizes.upperBound, (size.height - 2 * Self.margin) / Double(stacked) - 33)
    }

    private func half(_ lines: [[Player]], of side: Side) -> Node {
        let disc = Side.allCases.compactMap { self.lines(of: $0).map(discSize) }.min() ?? Self.discSizes.upperBound
        // Lines list their players from the team's right, which is the bottom of the screen for one attacking rightwards.
        let startsFromFarEdge = (side == .home) == (axis == .horizontal)
        return stack(axis, reversed: side == .away) {
            for line in lines {
                stack(axis.across, reversed: startsFromFarEdge) {
                    for player in line { marker(player, of: side, disc: disc) }
                }.grow()
            }
        }
        .grow()
    }

    private func marker(_ player: Player, of side: Side, disc: Double) -> Node {
        let name = player.name.surname
        return column {
            text(player.number ?? "", style: bold(disc > 56 ? 32 : 26, theme.shirts[side].ink)).centred().square(disc)
                .fill(theme.shirts[side], radius: disc / 2).border(
                    theme.white, thickness: 2.5)
            text(name, or: String(name.split { " -".contains($0) }.last ?? ""), style: bold(28, theme.white)).centred()
                .padding(x: 2)
        }
        .centred().grow()
    }
}

extension View {
    func pitchMarkings(along axis: Axis, size: Size) -> Node {
        let chalkWidth: Double = 3
        let chalked = { (node: Node) in node.border(theme.chalk, thickness: chalkWidth) }
        let penaltyArea = chalked(box().length(.percent(13), along: axis).length(.percent(54), along: axis.across))
        let circle = min(size.width, size.height) * 0.3
        return chalked(
            layers {
                stack(axis) { for stripe in 0..<12 { spacer().fill(stripe.isMultiple(of: 2) ? nil : theme.mownGrass) } }
                stack(axis) {
                    penaltyArea
                    spacer()
                    penaltyArea
                }
                .centred()
                box().length(.fixed(chalkWidth), along: axis).fill(theme.chalk)
                chalked(box().square(circle).rounded(circle / 2))
            }
            .centred())
    }
}
