import Layout
import Sport

/// A card with a few dated results or fixtures, each leading to its match.
struct MatchPanel: View {
    let context: Context
    let title: String
    let height: Double

    var capacity: Int { (height - Standings.overhead).rows(of: 92) }

    /// Lists as many as fit.
    func body(listing matches: ArraySlice<Match>) -> Node {
        let shown = matches.prefix(capacity)
        return card(
            column {
                caption(title)
                for match in shown {
                    line(for: kiosk.latest(match)).height(
                        .fixed((height - Standings.overhead).shared(among: shown.count, atMost: 130)))
                }
            }
            .padding(x: 22, y: 10).align(y: .start))
    }

    private func line(for match: Match) -> Node {
        row(gap: 14) {
            column {
                text(date(of: match), style: medium(26))
                if !match.status.isFinished || match.detail == .awarded {
                    text(
                        timeOrStatus(of: match),
                        style: bold(32, match.status == .scheduled ? nil : colour(of: match.status)))
                } else if let aggregate = match.aggregate {
                    text(words.shortAggregate(aggregate), style: medium(26))
                }
            }
            .width(128)
            column {
                for side in match.sport.sides {
                    row(gap: 10) {
                        name(of: match.teams[side], size: 32).width(.grow)
                        if let score = match.score {
                            text("\(score[side])" + (match.shootout.map { " (\($0[side]))" } ?? ""), style: bold(32))
                        }
                    }
                }
            }
            .width(.grow)
            if match.status == .scheduled, match.movedFrom != nil { text(words.moved, style: bold(28, theme.pick)) }
        }
        .rounded(Metrics.buttonRadius).does(.openMatch(match.id))
    }
}
