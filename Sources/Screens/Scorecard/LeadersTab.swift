import Layout
import Sport

/// Each side's best player in each category.
struct LeadersTab: MatchTab {
    private static let leastRowHeight: Double = 76

    let context: Context
    let match: Match

    /// By category, in the sport's order.
    private var leaders: [Scorecard.Leader] {
        let all = match.scorecard?.leaders ?? []
        return match.sport.terms.map(\.english).flatMap { category in
            match.sport.sides.compactMap { side in all.first { $0.category == category && $0.side == side } }
        }
    }

    func pages(in area: Size) -> Pages {
        let leaders = leaders
        guard !leaders.isEmpty else {
            return Pages(single: message(match.status == .scheduled ? words.notBegun : words.noLeaders))
        }
        let inner = area.inset(by: Size(width: 28, height: 12))
        return Pages(leaders, perPage: inner.height.rows(of: Self.leastRowHeight)) {
            card(list($0, in: inner).padding(x: 28, y: 12).grow())
        }
    }

    /// As many as fit, under a caption; nil with none.
    var panel: Node? {
        let leaders = leaders
        return leaders.isEmpty
            ? nil
            : captioned(words.leaders) { list(Array(leaders.prefix($0.height.rows(of: Self.leastRowHeight))), in: $0) }
    }

    private func list(_ leaders: [Scorecard.Leader], in area: Size) -> Node {
        column {
            for leader in leaders {
                line(for: leader).height(.fixed(area.height.shared(among: leaders.count, atMost: 110)))
            }
        }
        .align(y: .start)
    }

    /// A figure that is more than a number goes under the name.
    private func line(for leader: Scorecard.Leader) -> Node {
        let isNumber = Int(leader.figure) != nil
        let category = words.term(leader.category, of: match.sport)
        return row(gap: 16) {
            box().width(8).height(56).fill(theme.sides[leader.side])
            column {
                text("\(leader.player) · \(words.localized(match.teams[leader.side]).initials)", style: bold(32))
                text(
                    isNumber ? category : "\(category) · \(leader.figure)", or: isNumber ? category : leader.figure,
                    style: regular(28))
            }
            .width(.grow)
            if isNumber { text(leader.figure, style: bold(48)) }
        }
    }
}
