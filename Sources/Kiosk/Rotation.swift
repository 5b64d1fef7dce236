import FoundationEssentials

/// The order and the timing of an untouched kiosk's screens. Times are on the steady clock.
///
/// A lap goes through the chosen screens and skips those with nothing to show. Each lap features the next match and
/// table. Long lists of news and odds show only some pages a lap, and carry on from there in the next. While a match is
/// in play the lap is interrupted for the scores whenever they would otherwise be away too long.
struct Rotation: Sendable {
    private static let longestAwayFromScores: TimeInterval = 30
    /// A goal's match gets this long even when the scores are due.
    private static let shortestTurn: TimeInterval = 5
    /// The page that the matches in play are on.
    private static let scores = Place(screen: .live)

    /// Never empty.
    let screens: [Screen]
    private(set) var nextTurn: TimeInterval
    private(set) var hasTurned = false
    /// Where the lap goes on after the scores, a promotion or a goal.
    private(set) var interrupted: Place?
    private var secondsPerPage: TimeInterval
    private var pagesShown = 1
    private var resumePages: [Screen: Int] = [:]
    /// When the scores must be back; nil while they are on show, or nothing is in play.
    private var scoresDue: TimeInterval?

    init(options: Kiosk.Options, at time: TimeInterval) {
        let chosen = options.rotation.filter { options.bettingMode == .wall || !$0.isAboutBetting }.uniqued()
        if let pinned = options.pinnedScreen {
            screens = [pinned]
        } else if options.isHeldOnMatch {
            screens = ([.match] + chosen.filter { $0.traits.group == .matchTab }).uniqued()
        } else {
            screens = (options.ingest.posterMatches.isEmpty ? [] : [.posters]) + (chosen.isEmpty ? [.live] : chosen)
        }
        secondsPerPage = options.secondsPerPage
        nextTurn = time + secondsPerPage
    }

    /// Where to be when nothing has content. Posters and promotions may lead the lap, but have none yet.
    var home: Screen { screens.first { $0 != .posters && $0 != .promotions } ?? screens[0] }

    /// Starts over only if the screens are different.
    mutating func apply(_ options: Kiosk.Options, at time: TimeInterval) {
        let new = Rotation(options: options, at: time)
        if new.screens != screens { self = new }
        secondsPerPage = new.secondsPerPage
        nextTurn = min(nextTurn, new.nextTurn)
    }

    /// The next place in this lap, among the screens that have content; nil at the end of the lap.
    mutating func nextInLap(from navigation: Navigation, among available: [Screen]) -> Place? {
        let place = navigation.place
        let traits = place.screen.traits
        let position = screens.firstIndex(of: place.screen)
        let hasNextPage = position != nil && navigation.hasNextPage
        if hasNextPage, screens.count == 1 || pagesShown < traits.pagesPerLap {
            pagesShown += 1
            return Place(screen: place.screen, page: place.page + 1)
        }
        resumePages[place.screen] = hasNextPage && !traits.restartsEachLap ? place.page + 1 : 0
        pagesShown = 1
        return position.flatMap { screens[($0 + 1)...].first(where: available.contains) }.map(resuming)
    }

    func startOfLap(among available: [Screen]) -> Place { resuming(available.first ?? home) }

    /// Starts a turn, and returns where to spend it: at `planned`, unless the scores or a promotion are due first.
    mutating func beginTurn(at planned: Place, after promotion: Place?, time: TimeInterval) -> Place {
        hasTurned = true
        nextTurn = time + secondsPerPage
        let place = nextTurn > scoresDue ?? .infinity ? Self.scores : promotion ?? planned
        interrupted = place == planned ? nil : planned
        return place
    }

    /// Starts a turn outside the lap, for a goal, its match or a new poster.
    mutating func beginExtraTurn(at time: TimeInterval) {
        hasTurned = true
        nextTurn = time + secondsPerPage
        scoresDue = scoresDue.map { max($0, time + Self.shortestTurn) }
    }

    /// Has the lap go on from a place afterwards, so that a busy afternoon does not starve its last screens.
    mutating func interrupt(before place: Place) { interrupted = place }

    mutating func forgetInterruption() { interrupted = nil }

    mutating func restartTurn(at time: TimeInterval) { nextTurn = time + secondsPerPage }

    mutating func endTurn(at time: TimeInterval) { nextTurn = time }

    /// Starts a timer when the scores leave the screen, and cuts short a turn that would outlast it.
    mutating func trackScores(from place: Place, areWanted: Bool, at time: TimeInterval) {
        guard areWanted, screens.contains(.live), place != Self.scores else {
            scoresDue = nil
            return
        }
        let due = scoresDue ?? time + Self.longestAwayFromScores
        scoresDue = due
        nextTurn = min(nextTurn, due)
    }

    private func resuming(_ screen: Screen) -> Place { Place(screen: screen, page: resumePages[screen] ?? 0) }
}
