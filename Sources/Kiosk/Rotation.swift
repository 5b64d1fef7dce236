import Football
import FoundationEssentials

/// Where the untouched kiosk has got to.
///
/// A lap goes through the chosen screens and skips those with nothing to show. Each lap features the next match and
/// table. Long lists of news and odds show only some pages a lap, and carry on from there in the next. While a match is
/// in play the lap is broken for a look at the scores whenever they would otherwise be away too long.
struct Rotation: Sendable {
    fileprivate static let longestAwayFromScores: TimeInterval = 30

    /// Never empty.
    let screens: [Screen]
    var nextTurn: TimeInterval
    fileprivate(set) var hasTurned = false
    fileprivate var pagesShown = 1
    fileprivate var resumePages: [Screen: Int] = [:]
    /// When the scores must be back; nil while they are on show, or nothing is in play.
    fileprivate var scoresDue: TimeInterval?
    /// Where the lap goes on after a look at the scores.
    fileprivate var interrupted: Kiosk.Place?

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
        let resumed = exchange(&rotation.interrupted, with: nil).flatMap {
            place.screen == .live && hasContent($0.screen) ? $0 : nil
        }
        var next = resumed ?? nextPlace()
        if let due = rotation.scoresDue, next.screen != .live, rotation.nextTurn > due {
            rotation.interrupted = exchange(&next, with: Place(screen: .live))
        }
        trail = []
        openedStory = nil
        go(to: next)
    }

    /// Jumps to a screen for one turn, from which the lap then goes on.
    mutating func cut(to screen: Screen) {
        (rotation.hasTurned, rotation.pagesShown, rotation.interrupted, rotation.scoresDue) = (true, 1, nil, nil)
        rotation.nextTurn = now.uptime + options.secondsPerPage
        trail = []
        go(to: Place(screen: screen))
    }

    /// Starts the clock when the scores leave the screen, and cuts short a page that would outlast it.
    mutating func keepScoresNear() {
        let isAway =
            place.screen != .live && rotation.screens.contains(.live) && rows.matches.contains(where: \.status.isInPlay)
        rotation.scoresDue = isAway ? rotation.scoresDue ?? now.uptime + Rotation.longestAwayFromScores : nil
        rotation.nextTurn = min(rotation.nextTurn, rotation.scoresDue ?? .infinity)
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
        case .notices: !options.notices.isEmpty
        case .goal: featuredGoal != nil
        }
    }

    private mutating func nextPlace() -> Place {
        let position = rotation.screens.firstIndex(of: place.screen)
        let hasNextPage = position != nil && place.page + 1 < pageCount
        if hasNextPage, rotation.pagesShown < rotation.pagesPerLap(of: place.screen) {
            rotation.pagesShown += 1
            return Place(screen: place.screen, page: place.page + 1)
        }
        rotation.resumePages[place.screen] = hasNextPage ? place.page + 1 : 0
        rotation.pagesShown = 1

        var next = position.flatMap { rotation.screens[($0 + 1)...].first(where: hasContent) }
        if next == nil {
            featureNext()
            next = rotation.screens.first(where: hasContent)
        }
        let screen = next ?? rotation.screens[0]
        return Place(screen: screen, page: rotation.resumePages[screen] ?? 0)
    }
}
