import Core
import Kiosk
import Layout
import Sport

/// The day's matches by league, beside the latest goals and red cards.
struct LiveScreen: ScreenView {
    let context: Context

    private static let latestRowHeight: Double = 112

    func pages(in area: Size) -> Pages {
        let matches = kiosk.lists.matches
        guard !matches.isEmpty else { return QuietDay(context: context).pages(in: area) }
        let capacity = (area.height - 80).rows(of: Self.latestRowHeight)
        let latest = Array(kiosk.lists.latest.prefix(capacity))
        let list = MatchList(
            context: context, matches: matches, startsSection: kiosk.lists.startsLeague,
            heading: { words.name($0.league) })
        return list.pages(in: area).map { list in
            row(gap: 24) {
                list.grow()
                if context.isBroad, kiosk.lists.showsLatest {
                    latestPanel(latest, height: area.height).width(.percent(24)).height(.grow)
                }
            }
        }
    }

    private func latestPanel(_ latest: [(match: Match, incident: Incident)], height: Double) -> Node {
        card(
            column {
                caption(words.latest)
                for (match, incident) in latest {
                    row(gap: 18) {
                        icon(for: incident)
                        column {
                            row(gap: 12) {
                                text(words.player(in: incident), style: bold(36)).width(.grow)
                                text(words.minute(incident.minute), style: bold(32, theme.muted))
                            }
                            setting(of: incident, in: match)
                        }
                        .width(.grow)
                    }
                    .height(.fixed((height - 80).shared(among: latest.count, atMost: 132)))
                }
            }
            .padding(x: 26, y: 20).align(y: .start))
    }

    private func setting(of incident: Incident, in match: Match) -> Node {
        guard case .goal(let goal) = incident, let score = match.runningScore(after: goal) else {
            return text(words.name(match.teams[incident.side]), style: regular(26))
        }
        let home = words.localized(match.teams.home)
        let away = words.localized(match.teams.away)
        func line(_ name: (Team) -> String) -> String { "\(name(home)) \(words.score(score)) \(name(away))" }
        return text(line(\.shortName), or: line(\.compactName), line(\.initials), style: regular(26))
    }
}
