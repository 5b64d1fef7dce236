import Layout
import Sport

/// The scoring plays, newest first.
struct ScoringTab: MatchTab {
    private static let leastRowHeight: Double = 76

    let context: Context
    let match: Match

    private var plays: [ScoringPlay] { match.scorecard?.plays.reversed() ?? [] }

    func pages(in area: Size) -> Pages {
        guard !plays.isEmpty else {
            return Pages(single: message(match.status == .scheduled ? words.notBegun : words.noScoringPlays))
        }
        let inner = area.inset(by: Size(width: 28, height: 12))
        return Pages(plays, perPage: inner.height.rows(of: Self.leastRowHeight)) {
            card(list($0, in: inner).padding(x: 28, y: 12).grow())
        }
    }

    /// As many of the latest as fit, under a caption; nil with none.
    var panel: Node? {
        plays.isEmpty
            ? nil
            : captioned(words.scoring) { list(Array(plays.prefix($0.height.rows(of: Self.leastRowHeight))), in: $0) }
    }

    private func list(_ plays: [ScoringPlay], in area: Size) -> Node {
        column {
            for play in plays { line(for: play).height(.fixed(area.height.shared(among: plays.count, atMost: 110))) }
        }
        .align(y: .start)
    }

    private func line(for play: ScoringPlay) -> Node {
        let kind = words.name(ofKind: play.kind, in: match.sport)
        let team = words.localized(match.teams[play.side])
        let facts = [words.time(of: play, in: match), play.player ?? play.text ?? ""].filter { !$0.isEmpty }
        return row(gap: 16) {
            box().width(8).height(56).fill(theme.sides[play.side])
            column {
                text("\(kind) · \(team.shortName)", or: "\(kind) · \(team.initials)", style: bold(32))
                text(facts.joined(separator: " · "), style: regular(28), shrinks: false)
            }
            .width(.grow)
            if let score = play.score.map(match.sport.inOrder) {
                text("\(score.first)–\(score.second)", style: bold(36))
            }
        }
    }
}

extension View {
    /// Content that is given the room under a caption.
    func captioned(_ title: String, content: @escaping (Size) -> Node) -> Node {
        column {
            caption(title)
            measuring(content)
        }
        .grow()
    }
}
