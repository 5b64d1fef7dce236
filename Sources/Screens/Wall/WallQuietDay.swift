import Kiosk
import Layout
import Sport

/// The wall on a day with no matches: the last results and the next fixtures, over a headline.
struct WallQuietDay: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        let (results, fixtures) = kiosk.resultsAndFixtures(of: kiosk.leagues)
        let lists = [(words.lastResults, results), (words.nextFixtures, fixtures)].filter { !$0.1.isEmpty }
        guard !lists.isEmpty else { return withNoMatchKnown(in: area) }
        let hasScores = kiosk.data.freshness(of: .all(.matches), at: kiosk.now) == .fresh
        let story = kiosk.lists.stories.first
        let storyHeight: Double = story == nil ? 0 : context.isSpacious ? 190 : 120
        return titled(hasScores ? words.noMatches : words.scoresUnavailable, in: area) { below in
            let fitsBoth = below.width >= 1600 || shape == .portrait
            return Pages(lists, perPage: fitsBoth ? 2 : 1) { page in
                column(gap: wallGap) {
                    stack(shape == .portrait ? .vertical : .horizontal, gap: shape == .portrait ? 0 : 32) {
                        for (title, matches) in page { list(title, matches: matches) }
                    }
                    .grow()
                    if let story { WallNews(context: context).headline(of: story).height(.fixed(storyHeight)) }
                }
            }
        }
    }

    private func list(_ title: String, matches: [Match]) -> Node {
        measuring { area in
            let grid = ScoreGrid(context: context, area: area) { "\(title) · \(date(of: $0))" }
            return grid.body(Array(matches.prefix(grid.capacity)))
        }
    }

    private func withNoMatchKnown(in area: Size) -> Pages {
        let isLoading = kiosk.data.freshness(of: .all(.matches), at: kiosk.now) == .loading
        if !isLoading, kiosk.hasContent(.news) { return Pages(single: WallNews(context: context).pages(in: area)[0]) }
        if !isLoading, kiosk.hasContent(.table) { return WallTable(context: context).pages(in: area) }
        return inset(area) { _ in Pages(single: noMatchesMessage) }
    }
}
