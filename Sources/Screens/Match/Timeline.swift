import Core
import Layout
import Sport

/// Incidents down a spine of minutes, each on its team's side.
struct Timeline: View {
    let context: Context
    let match: Match
    /// The height of each row.
    let height: Double
    /// Whether to give whole names, with the kind of goal or card under them.
    let isDetailed: Bool

    /// A whole tab of incidents, in pages when they do not fit.
    static func pages(of incidents: [Incident], from match: Match, in area: Size, context: Context) -> Pages {
        let height = area.height - 24
        return Pages(incidents, perPage: height.rows(of: 92)) { page in
            let timeline = Timeline(
                context: context, match: match, height: height.shared(among: page.count, atMost: 150), isDetailed: true)
            return timeline.card(timeline.body(page).padding(x: 20, y: 12))
        }
    }

    private var isLarge: Bool { isDetailed && height >= 120 && shape == .wide }

    func body(_ incidents: [Incident]) -> Node {
        column {
            for incident in incidents {
                row(gap: isLarge ? 28 : 16, reversed: incident.side == .home) {
                    spacer()
                    spine(incident)
                    entry(incident)
                }
                .height(.fixed(height))
            }
        }
    }

    private func spine(_ incident: Incident) -> Node {
        let size: Double = isLarge ? 44 : shape == .compact ? 28 : 32
        return row(gap: 10) {
            text(incident.minute == nil ? "–" : words.minute(incident.minute), style: bold(size))
            if case .goal(let goal) = incident, let score = match.runningScore(after: goal) {
                text("\(score.home)–\(score.away)", style: bold(size, theme.live))
            }
        }
        .centred().width(.fixed(size * 5)).height(.fixed(size * 1.7)).fill(theme.raised, radius: Metrics.buttonRadius)
    }

    private func entry(_ incident: Incident) -> Node {
        let align: Alignment = incident.side == .home ? .end : .start
        let (name, detail) = labels(of: incident)
        return row(gap: isLarge ? 24 : 14, reversed: incident.side == .home) {
            icon(for: incident, size: isLarge ? 48 : 32)
            column {
                if isDetailed, let name {
                    text(name, or: incident.shortName ?? name, style: bold(isLarge ? 56 : 44)).align(x: align)
                    if let detail { text(detail, style: regular(isLarge ? 32 : 26)).align(x: align) }
                } else {
                    text(words.player(in: incident), style: bold(shape == .compact ? 32 : 40)).align(x: align)
                }
            }
            .width(.grow)
        }
        .width(.grow)
    }

    private func labels(of incident: Incident) -> (name: String?, detail: String?) {
        switch incident {
        case .goal(let goal): (goal.player, goal.kind == .goal ? goal.assist.map(words.assist) : words.name(goal.kind))
        case .card(let card): (card.player, words.name(card.colour))
        }
    }
}
