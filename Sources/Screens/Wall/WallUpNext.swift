import Kiosk
import Layout
import Sport

/// The coming fixtures by date, under a countdown to the first.
struct WallUpNext: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        let upNext = kiosk.upNext
        let toCome = upNext.matches.filter { !$0.status.isInPlay }
        let matches = toCome.isEmpty ? upNext.first.map { [$0] } ?? upNext.matches : toCome
        guard !matches.isEmpty else { return inset(area) { _ in Pages(single: noFixturesMessage) } }
        let countdown = upNext.first.map { first in
            let wait = words.countdown(to: first, at: kiosk.now.date, in: kiosk.options.calendar)
            return "\(words.fixture(of: first, by: \.shortName)) · \(wait)"
        }
        return titled(words.upNext, countdown, in: area) { below in
            let grid = ScoreGrid(context: context, area: below, heading: date(of:))
            return Pages(matches, perPage: grid.capacity, page: grid.body)
        }
    }
}
