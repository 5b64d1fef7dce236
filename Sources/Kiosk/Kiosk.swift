import Betting
import Football
import FoundationEssentials
import Updates

/// The whole state of the kiosk, changed only by `handle`. It reads no clock and touches nothing outside itself.
///
///     var kiosk = Kiosk(options: options, at: now)
///     let effects = kiosk.handle(.command(.show(.odds)), at: now + 1)
package struct Kiosk: Sendable {
    /// A screen, and how far into it one is.
    package struct Place: Equatable, Sendable {
        package var screen: Screen
        package var page: Int = 0

        package init(screen: Screen, page: Int = 0) {
            self.screen = screen
            self.page = page
        }
    }

    /// A few words on what a touch has just done.
    package enum Notice: Equatable, Sendable {
        case changed(Slip.Change)
        case cleared
        case refused(BettingError)
    }

    /// How long after the last touch or key the screen counts as being used.
    package static let quietSeconds: TimeInterval = 60
    static let noticeSeconds: TimeInterval = 5

    package let options: Options
    package private(set) var now: Moment
    package private(set) var board: Board
    package private(set) var rows: Rows = Rows()
    package private(set) var isStorageWorking: Bool = true

    package internal(set) var place: Place
    package internal(set) var slip: Slip
    package internal(set) var stakeEntry: StakeEntry?
    package internal(set) var firstLegInView: Int = 0
    package internal(set) var openedStory: Story?
    package internal(set) var isPaused: Bool = false

    /// The places that Back returns to, the nearest last.
    var trail: [Place] = []
    var pageCount = 1
    var chosenMatch: MatchID?
    var chosenLeague: String?
    var chosenCountry: String?
    var rotation: Rotation
    var posted: (notice: Notice, until: TimeInterval)?
    private var inUseUntil: TimeInterval?

    package init(options: Options, slip: Slip = Slip(), at now: Moment) {
        self.options = options
        self.slip = slip
        self.now = now
        board = Board(options: options)
        rotation = Rotation(options: options, at: now)
        place = Place(screen: rotation.screens[0])
        chosenMatch = options.pinnedMatch
        chosenLeague = options.pinnedLeague
    }

    package var isInUse: Bool { inUseUntil != nil }
    package var notice: Notice? { posted?.notice }

    /// The time on the steady clock by which the kiosk needs a `tick`.
    package var nextDeadline: TimeInterval {
        let nextMinute = now.uptime + 60 - now.date.timeIntervalSince1970.truncatingRemainder(dividingBy: 60)
        let nextMove = inUseUntil ?? (isPaused ? nil : rotation.nextTurn)
        return [nextMove, posted?.until].compactMap { $0 }.reduce(nextMinute, min)
    }

    @discardableResult
    package mutating func handle(_ action: Action, at now: Moment) -> [Effect] {
        self.now = now
        let slipBefore = slip
        var effects: [Effect] = []
        switch action {
        case .command(let command):
            if command != .togglePause { noteUse() }
            effects = carryOut(command)
        case .touched:
            noteUse()
        case .received(let update):
            if let kept = board.take(update, at: now) { effects = [.keep(kept)] }
            arrangeRows()
        case .restored(let update):
            board.restore(update, at: now)
            arrangeRows()
        case .placed(let screen, let page):
            go(to: Place(screen: screen, page: page))
        case .laidOut(let pages):
            pageCount = max(1, pages)
            place.page = min(place.page, pageCount - 1)
        case .storage(let isWorking):
            isStorageWorking = isWorking
        case .tick:
            passTime()
        }
        return slip == slipBefore ? effects : effects + [.saveSlip(slip)]
    }

    mutating func post(_ notice: Notice) { posted = (notice, now.uptime + Self.noticeSeconds) }

    /// Pausing holds the screen for as long as it takes; resuming gives the rotation back at once.
    mutating func togglePause() {
        isPaused.toggle()
        guard !isPaused else { return }
        inUseUntil = nil
        rotation.nextTurn = now.uptime + options.secondsPerPage
    }

    private mutating func noteUse() { inUseUntil = now.uptime + Self.quietSeconds }

    private mutating func passTime() {
        if let posted, now.uptime >= posted.until { self.posted = nil }
        if let inUseUntil, now.uptime >= inUseUntil {
            self.inUseUntil = nil
            rotation.nextTurn = now.uptime
        }
        arrangeRows()
        if !isInUse, !isPaused, now.uptime >= rotation.nextTurn { rotate() }
    }

    private mutating func arrangeRows() {
        let today = options.calendar.matches(on: options.calendar.day(at: now.date), among: board.matches, at: now.date)
        let fresh = Rows(today: today, board: board)
        rows = isInUse ? fresh.keepingPlaces(of: rows) : fresh
        settleFeatures()
    }
}
