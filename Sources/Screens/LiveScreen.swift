import Football
import Kiosk
import Layout

/// The day's matches by league, beside the latest goals and red cards.
struct LiveScreen: ScreenView {
    let context: Context

    private static let latestRowHeight: Double = 112

    func pages(in room: Size) -> Pages {
        let matches = kiosk.rows.matches
        guard !matches.isEmpty else { return Pages(single: noMatchesMessage) }
        let pages = split(matches, height: room.height)
        let tallest = pages.map { rowHeight(on: $0, in: room.height) }.min() ?? 0
        let latest =
            shape == .wide ? matches.latestIncidents(limit: (room.height - 80).rows(of: Self.latestRowHeight), at: kiosk.now.date) : []

        return Pages(count: pages.count) { index in
            row(gap: 24) {
                list(pages[index], rowHeight: min(rowHeight(on: pages[index], in: room.height), tallest * 1.25)).grow()
                if !latest.isEmpty { latestPanel(latest, height: room.height).width(.percent(24)).height(.grow) }
            }
        }
    }

    private func list(_ matches: [Match], rowHeight: Double) -> Node {
        column(gap: Metrics.gap) {
            for (league, matches) in matches.runsByLeague {
                caption(words.name(league)).height(.fixed(Self.headingHeight))
                for match in matches { MatchRow(context: context, match: match, height: rowHeight).body }
            }
        }
        .align(y: .start)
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
        guard case .goal(let goal) = incident else { return text(match.teams[incident.side].name, style: regular(26)) }
        let (home, away) = (match.teams.home, match.teams.away)
        return row(gap: 8) {
            label(for: home, style: regular(26))
            text(words.score(goal.score), style: bold(26))
            label(for: away, style: regular(26))
        }
    }
}

/// Paging, which must allow for a heading over each league on each page.
extension LiveScreen {
    private static let headingHeight: Double = 34

    private var leastRowHeight: Double { shape == .portrait ? 184 : shape == .compact ? 96 : 108 }

    private func rowHeight(on page: [Match], in height: Double) -> Double {
        let headings = Double(page.runsByLeague.count) * (Self.headingHeight + Metrics.gap)
        return (height - headings).shared(among: page.count, gap: Metrics.gap, atMost: 260)
    }

    /// The fewest pages, with the matches spread as evenly as that allows.
    private func split(_ matches: [Match], height: Double) -> [[Match]] {
        func fill(atMost limit: Int) -> [[Match]] {
            var pages: [[Match]] = []
            var used = 0.0
            for match in matches {
                let heading = Self.headingHeight + Metrics.gap
                let needed = leastRowHeight + Metrics.gap + (pages.last?.last?.league == match.league ? 0 : heading)
                if let last = pages.last, last.count < limit, used + needed <= height + Metrics.gap {
                    pages[pages.count - 1].append(match)
                    used += needed
                } else {
                    pages.append([match])
                    used = heading + leastRowHeight + Metrics.gap
                }
            }
            return pages
        }
        let tight = fill(atMost: .max)
        let even = fill(atMost: matches.count.dividedRoundingUp(by: tight.count))
        return even.count == tight.count ? even : tight
    }
}
