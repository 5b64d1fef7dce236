import Club
import Football
import FoundationEssentials
import Updates

/// Turns the club's board into updates, so that it reaches a screen the way that a provider's data does.
struct ClubRelay {
    private static let interval: TimeInterval = .minute

    private var last: (board: ClubBoard, at: TimeInterval)?
    private var hasFailed = false

    mutating func update(for showing: Clubhouse.Showing, at now: Moment) -> Update? {
        let hadFailed = exchange(&hasFailed, with: showing.hasFailed)
        guard hasFailed else { return update(for: showing.board ?? (hadFailed ? ClubBoard() : nil), at: now) }
        last = nil
        return hadFailed ? nil : Self.update(.failed(.refused(message: "cannot read club.sqlite")), at: now)
    }

    /// Nil when nothing is due. A venue that has never had a club says nothing of one.
    mutating func update(for board: ClubBoard?, at now: Moment) -> Update? {
        guard let board = board ?? last.map({ _ in ClubBoard() }),
            board != last?.board || now.uptime >= (last?.at ?? 0) + Self.interval
        else { return nil }
        let isSame = exchange(&last, with: (board, now.uptime))?.board == board
        return Self.update(isSame ? .unchanged : .club(board), at: now)
    }

    private static func update(_ content: Update.Content, at now: Moment) -> Update {
        Update(Subject(.club), provider: "iSport", date: now.date, interval: interval, content: content)
    }
}
