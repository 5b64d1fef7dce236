import Kiosk
import Layout
import Sport

/// A countdown to the next kick-off, over the fixtures week by week.
struct UpNextScreen: ScreenView {
    let context: Context

    private var countdownHeight: Double { shape == .portrait ? 170 : context.isSpacious ? 124 : 84 }

    func pages(in area: Size) -> Pages {
        let upNext = kiosk.upNext
        guard !upNext.isEmpty else {
            return Pages(
                single: noFixturesMessage)
        }
        let isBeyondTheMonth = upNext.matches.isEmpty
        let list = MatchList(
            context: context, matches: isBeyondTheMonth ? [upNext.first].compactMap { $0 } : upNext.matches
        ) {
            (isBeyondTheMonth ? words.later : words.name(upNext.period(of: $0))) + " · " + date(of: $0)
        }
        guard let first = upNext.first else { return list.pages(in: area) }
        return list.pages(in: Size(width: area.width, height: area.height - countdownHeight - Metrics.gap)).map {
            page in
            column(gap: Metrics.gap) {
                countdown(to: kiosk.latest(first)).height(.fixed(countdownHeight))
                page.grow()
            }
        }
    }

    private func countdown(to match: Match) -> Node {
        func fixture(_ name: (Team) -> String) -> String { words.fixture(of: match, by: name) }
        let isLarge = context.isBroad
        let label = text(words.upNext.uppercased(), style: bold(isLarge ? 36 : 28, theme.ground))
        let teams = text(
            fixture(\.name), or: fixture(\.shortName), fixture(\.compactName),
            style: bold(isLarge ? 56 : 44, theme.ground))
        let time = text(
            match.status == .scheduled
                ? words.countdown(to: match, at: kiosk.now.date, in: kiosk.options.calendar) : words.status(of: match),
            style: bold(isLarge ? 80 : 56, theme.ground))
        let content =
            shape == .portrait
            ? column {
                row {
                    label.width(.grow)
                    time
                }
                teams
            }
            : row(gap: 28) {
                label
                teams.width(.grow)
                time
            }
        return content.padding(x: 28).fill(theme.pick, radius: Metrics.cardRadius)
    }
}
