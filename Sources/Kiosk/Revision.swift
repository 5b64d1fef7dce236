import Football
import Updates

/// Taking updates in and putting the lists in order: all of the kiosk's work that grows with the number of matches.
///
/// It is a value with all that it needs, so it can be done on another thread while the kiosk goes on answering touches.
package struct Revision: Sendable {
    package struct Outcome: Sendable {
        let board: Board
        let lookout: Lookout
        let rows: Rows
        let kept: [Update]
        let announcements: [Announcement]
        /// The kiosk's state when the work began, to tell whether that has changed.
        let wasInUse: Bool
        let configuration: Int
    }

    let kiosk: Kiosk
    let arrivals: Arrivals

    package func outcome() -> Outcome {
        var (board, lookout, now) = (kiosk.board, kiosk.lookout, kiosk.now)
        let kept = board.take(arrivals.new, stored: arrivals.stored, at: now)
        if !kiosk.isClockSet { now = Moment(date: board.newestDate ?? now.date, uptime: now.uptime) }
        let announcements = arrivals.new.flatMap { lookout.observe($0, at: now.uptime) }
        let rows = Rows(board: board, lookout: lookout, calendar: kiosk.options.calendar, at: now)
        return Outcome(
            board: board, lookout: lookout, rows: kiosk.isInUse ? rows.keepingPlaces(of: kiosk.rows) : rows, kept: kept,
            announcements: announcements, wasInUse: kiosk.isInUse, configuration: kiosk.configuration)
    }
}

/// What is waiting for the next revision. There may be no update at all, when only the time has moved on.
struct Arrivals: Sendable {
    var stored: [Update] = []
    var new: [Update] = []
}
