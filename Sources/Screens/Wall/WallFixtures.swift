import Kiosk
import Layout
import Sport

/// A league's fixtures or its results, by date.
struct WallFixtures: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        let league = kiosk.featuredLeague
        let (results, fixtures) = kiosk.resultsAndFixtures(of: [league?.id ?? ""])
        let isResults = kiosk.place.screen == .results
        let matches = isResults ? results : fixtures
        return titled(isResults ? words.results : words.fixtures, league.map { words.translated($0.name) }, in: area) {
            below in
            guard !matches.isEmpty else {
                return Pages(single: isResults ? message(words.noResults) : noFixturesMessage)
            }
            let grid = ScoreGrid(context: context, area: below, heading: date(of:))
            return Pages(matches, perPage: grid.capacity, page: grid.body)
        }
    }
}
