import Football
import FoundationEssentials

/// How much the room cares about a match; the lesser comes first.
struct Interest: Comparable {
    enum Stage: Comparable {
        case followedInPlay, inPlay, aboutToStart, result, later, off
    }

    let stage: Stage
    private let isFollowed: Bool
    private let kickoff: Date

    init(in match: Match, favourites: Favourites, at now: Date) {
        (isFollowed, kickoff) = (favourites.follows(match), match.kickoff)
        switch match.status {
        case .live, .halfTime, .paused, .shootout: stage = isFollowed ? .followedInPlay : .inPlay
        case .scheduled: stage = kickoff < now + .hour ? .aboutToStart : .later
        case .finished: stage = .result
        case .postponed, .cancelled, .suspended, .unknown: stage = .off
        }
    }

    static func < (left: Interest, right: Interest) -> Bool {
        (left.stage, left.isFollowed ? 0 : 1, left.kickoff) < (right.stage, right.isFollowed ? 0 : 1, right.kickoff)
    }
}
