import Core
import FoundationEssentials
import Sport

/// The match that staff have asked the wall to stay on, and when that ends. Times are on the steady clock.
struct Pin: Sendable {
    /// Long enough to read the result, and for a match to turn up again after a start or a bad reply.
    private static let secondsAfterEnd: TimeInterval = 2 * .minute

    private(set) var match: MatchID
    /// By which it is known again under another provider's id.
    var lastSeen: Match?
    private(set) var end: TimeInterval?

    init(_ match: MatchID) { self.match = match }

    /// Its match among the day's. If that has another id now, the pin takes it.
    mutating func find(in matches: [Match], aliases: TeamAliases) -> Match? {
        let own = matches.first { $0.id == match && lastSeen?.identity.isSame(as: $0.identity, by: .betByID) != false }
        guard let found = own ?? lastSeen.flatMap({ MatchDescription($0).match(among: matches, aliases: aliases) })
        else {
            return nil
        }
        match = found.id
        lastSeen = found
        return found
    }

    /// `status` is nil while the match is not among today's. That means nothing unless the day is known.
    mutating func track(_ status: MatchStatus?, isDayKnown: Bool, at time: TimeInterval) {
        let isOver = status.map { !$0.isOpen && $0 != .suspended } ?? isDayKnown
        end = isOver ? end ?? time + Self.secondsAfterEnd : nil
    }
}
