import FoundationEssentials
import Updates

/// The updates that are waiting out the TV delay, in order of arrival. Times are on the steady clock.
///
/// When the delay changes, what is already waiting waits the new time.
struct DelayLine: Sendable {
    private struct Held {
        let update: Update
        let arrival: TimeInterval

        func releaseTime(under delay: TVDelay) -> TimeInterval {
            // The club's matches are seen through the window, and not on the television.
            arrival + (update.key.isFromClubSource ? 0 : delay.seconds(for: update.kind))
        }
    }

    private var held: [Held] = []

    func nextRelease(under delay: TVDelay) -> TimeInterval? { held.map { $0.releaseTime(under: delay) }.min() }

    mutating func hold(_ update: Update, at time: TimeInterval) { held.append(Held(update: update, arrival: time)) }

    mutating func release(at time: TimeInterval, under delay: TVDelay) -> [Update] {
        let due = held.filter { $0.releaseTime(under: delay) <= time }
        held.removeAll { $0.releaseTime(under: delay) <= time }
        return due.map(\.update)
    }
}
