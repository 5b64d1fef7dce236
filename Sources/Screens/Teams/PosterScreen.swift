import Kiosk
import Layout
import Sport

/// A poster for each match that the venue is showing.
struct PosterScreen: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        let matches = kiosk.posters
        guard !matches.isEmpty else { return Pages(single: message(words.nothingShowing)) }
        return Pages(count: matches.count) { poster(for: kiosk.latest(matches[$0]), in: area) }
    }

    private func poster(for match: Match, in area: Size) -> Node {
        let isLarge = context.isSpacious
        let isPortrait = shape == .portrait
        let crestSize = min(area.height * (isPortrait ? 0.16 : 0.34), 300).rounded()
        func half(_ side: Side) -> Node {
            let team = match.teams[side]
            let shown = words.localized(team)
            let colour = colour(of: match.teams[side]).mixed(with: Colour(0), by: 0.35)
            return column(gap: 12) {
                row {
                    layers { badge(team, size: crestSize * 0.84) }.centred().square(crestSize).fill(
                        theme.white, radius: crestSize * 0.2)
                }.centred()
                text(shown.name, or: shown.shortName, shown.compactName, style: bold(isLarge ? 96 : 56, colour.ink))
                    .centred()
            }
            .padding(x: 24).grow().fill(colour, radius: Metrics.cardRadius)
        }
        return column(gap: Metrics.gap) {
            text(words.showingHere.uppercased(), style: bold(isLarge ? 96 : 64, theme.ground)).centred()
                .height(isLarge ? 130 : 88).fill(theme.pick, radius: Metrics.cardRadius)
            stack(isPortrait ? .vertical : .horizontal, gap: Metrics.gap) {
                for side in match.sport.sides { half(side) }
            }
            .grow()
            card(
                column {
                    text(
                        headline(of: match),
                        style: bold(isLarge ? 96 : 64, match.status == .scheduled ? nil : colour(of: match.status))
                    ).centred()
                    text(details(of: match).joined(separator: " · "), style: medium(isLarge ? 44 : 32)).centred()
                }
                .padding(x: 20, y: 12))
        }
        .rounded(Metrics.cardRadius).does(.openMatch(match.id))
    }

    private func headline(of match: Match) -> String {
        guard match.status == .scheduled else {
            return [words.score(of: match), words.status(of: match)].compactMap { $0 }.joined(separator: " · ")
        }
        let calendar = kiosk.options.calendar
        let isToday = calendar.date(of: match) == calendar.date(at: kiosk.now.date)
        return (isToday ? words.today : date(of: match)) + (match.isTimeKnown ? " · \(kickoffTime(of: match))" : "")
    }

    private func details(of match: Match) -> [String] {
        let wait = match.kickoff.timeIntervalSince(kiosk.now.date)
        let competition = [words.name(match.league), words.round(of: match), words.tie(of: match)].compactMap { $0 }
        guard match.status == .scheduled, wait > 0 || !match.isTimeKnown else { return competition }
        return competition + [match.isTimeKnown ? words.countdown(wait) : words.timeToBeAnnounced]
            + (match.movedFrom == nil ? [] : [words.moved])
    }
}
