import Core
import FoundationEssentials
import Sport

/// How much a match matters to the venue; the lesser comes first.
struct MatchPriority: Comparable {
    enum Phase: Comparable {
        case followedInPlay, closeFinish, inPlay, aboutToStart, result, later, off
    }

    let phase: Phase
    private let isFollowed: Bool
    private let kickoff: Date

    init(of match: Match, favourites: Favourites, at now: Date) {
        isFollowed = match.hasOwnTeam || favourites.follows(match)
        kickoff = match.kickoff
        switch match.status {
        case .live, .halfTime, .paused, .shootout:
            phase = isFollowed ? .followedInPlay : match.isCloseFinish ? .closeFinish : .inPlay
        case .scheduled: phase = match.isTimeKnown && kickoff < now + .hour ? .aboutToStart : .later
        case .finished: phase = .result
        case .postponed, .cancelled, .suspended, .unknown: phase = .off
        }
    }

    static func < (left: MatchPriority, right: MatchPriority) -> Bool {
        (left.phase, left.isFollowed ? 0 : 1, left.kickoff) < (right.phase, right.isFollowed ? 0 : 1, right.kickoff)
    }
}
