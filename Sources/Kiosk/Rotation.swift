import Football
import FoundationEssentials

/// Where the untouched kiosk has got to.
///
/// A lap goes through the chosen screens and skips those with nothing to show. Each lap features the next match and table.
/// Long lists of news and odds show only some pages a lap, and carry on from there in the next.
struct Rotation: Sendable {
    /// Never empty.
    let screens: [Screen]
    var nextTurn: TimeInterval
    fileprivate(set) var hasTurned = false
    fileprivate var pagesShown = 1
    fileprivate var resumePages: [Screen: Int] = [:]

    init(options: Kiosk.Options, at now: Moment) {
        var seen: Set<Screen> = []
        let chosen = options.rotation.filter {
            (options.bettingMode == .wall || !$0.isAboutBetting) && seen.insert($0).inserted
        }
        screens = options.pinnedScreen.map { [$0] } ?? (chosen.isEmpty ? [.live] : chosen)
        nextTurn = now.uptime + options.secondsPerPage
    }

    fileprivate func pagesPerLap(of screen: Screen) -> Int {
        screens.count == 1 ? .max : [.news: 1, .odds: 3][screen] ?? .max
    }
}

extension Kiosk {
    mutating func rotate() {
        rotation.hasTurned = true
        rotation.nextTurn = now.uptime + options.secondsPerPage
        let position = rotation.screens.firstIndex(of: place.screen)
        let hasNextPage = position != nil && place.page + 1 < pageCount
        if hasNextPage, rotation.pagesShown < rotation.pagesPerLap(of: place.screen) {
            rotation.pagesShown += 1
            place.page += 1
            return
        }
        rotation.resumePages[place.screen] = hasNextPage ? place.page + 1 : 0
        rotation.pagesShown = 1

        var next = position.flatMap { rotation.screens[($0 + 1)...].first(where: hasContent) }
        if next == nil {
            featureNext()
            next = rotation.screens.first(where: hasContent)
        }
        let screen = next ?? rotation.screens[0]
        trail = []
        openedStory = nil
        go(to: Place(screen: screen, page: rotation.resumePages[screen] ?? 0))
    }

    /// The live screen always counts, as it is the one that says why there are no scores.
    package func hasContent(_ screen: Screen) -> Bool {
        switch screen {
        case .live, .slip, .keys, .fixtures, .results, .browse, .leagues: true
        case .table: board.table(of: chosenLeague) != nil
        case .match: featuredMatch != nil
        case .goals: featuredMatch?.goals.isEmpty == false
        case .cards: featuredMatch?.cards.isEmpty == false
        case .lineups: Side.allCases.contains { featuredMatch?.lineups[$0].isEmpty == false }
        case .stats: featuredMatch?.statistics.telling.isEmpty == false
        case .odds: !rows.priced.isEmpty
        case .news, .article: !rows.stories.isEmpty
        }
    }
}
