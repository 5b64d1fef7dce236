import Football
import Kiosk
import Layout

/// The live screen on a day with no matches: the last results, the next fixtures and the top of a table.
struct QuietDay: ScreenView {
    let context: Context

    private static let titleHeight: Double = 56
    private static let leastRowHeight: Double = 92

    func pages(in room: Size) -> Pages {
        let (results, fixtures) = kiosk.calendar(of: kiosk.leagues)
        let lists = [(words.lastResults, results), (words.nextFixtures, fixtures)].filter { !$0.1.isEmpty }
        let table = kiosk.board.table(of: kiosk.featuredLeague?.id)
        let panels = lists.map { list($0, matches: $1) } + [table.map(top(of:))].compactMap { $0 }
        guard !panels.isEmpty else { return Pages(single: noMatchesMessage) }

        let hasScores = kiosk.board.freshness(of: .matches, at: kiosk.now) == .fresh
        return Pages(
            panels, perPage: context.isBroad || shape == .portrait && room.height > 1400 ? 3 : 1
        ) { page in
            column(gap: 4) {
                text(hasScores ? words.noMatches : words.scoresUnavailable, style: bold(40)).height(
                    .fixed(Self.titleHeight))
                stack(shape == .portrait ? .vertical : .horizontal, gap: Metrics.gap) { for panel in page { panel } }
                    .grow()
            }
        }
    }

    private func list(_ title: String, matches: [Match]) -> Node {
        measuring { room in
            let height = room.height - Standings.overhead
            let shown = matches.prefix(height.rows(of: Self.leastRowHeight))
            return card(
                column {
                    caption(title)
                    for match in shown {
                        line(for: match).height(.fixed(height.shared(among: shown.count, atMost: 130)))
                    }
                }
                .padding(x: 22, y: 10).align(y: .start))
        }
    }

    private func line(for match: Match) -> Node {
        row(gap: 14) {
            column {
                text(date(of: match), style: medium(26))
                if match.score == nil {
                    text(
                        match.status == .scheduled ? kickoffTime(of: match) : words.status(match.status),
                        style: bold(32))
                }
            }
            .width(128)
            column {
                for side in Side.allCases {
                    row(gap: 10) {
                        name(of: match.teams[side], size: 32).width(.grow)
                        if let score = match.score {
                            text("\(score[side])" + (match.shootout.map { " (\($0[side]))" } ?? ""), style: bold(32))
                        }
                    }
                }
            }
            .width(.grow)
        }
        .rounded(Metrics.buttonRadius).does(.openMatch(match.id))
    }

    private func top(of table: LeagueTable) -> Node {
        measuring { room in
            let (group, height) = (table.groups[0], room.height - Standings.overhead)
            let rows = Array(group.rows.prefix(height.rows(of: Standings.leastRowHeight + 6)))
            return Standings(context: context, table: table)
                .block(
                    rows, title: group.name ?? table.league.name, width: room.width,
                    rowHeight: height.shared(among: rows.count, atMost: 110))
        }
    }
}
