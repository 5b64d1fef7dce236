import Core
import FoundationEssentials

/// The legs of the saved slips that are open on phones, whose matches must be followed whatever their day.
package struct WatchedLegs: Sendable {
    private static let timeAfterLastLook: TimeInterval = 10 * .minute
    /// Each other day of a league costs the provider's requests, so the matches that were looked at longest ago give way.
    private static let mostMatches = 100

    /// One for each match, with when it was last looked at on the steady clock.
    private var watched: [(leg: Leg, time: TimeInterval)] = []

    package init() {}

    package mutating func watch(_ slip: Slip, at now: ClockReading) {
        for leg in slip.legsToFollow(at: now.date) {
            if let index = watched.firstIndex(where: { $0.leg.match == leg.match }) {
                watched[index].time = now.uptime
            } else {
                watched.append((leg, now.uptime))
            }
        }
        while watched.count > Self.mostMatches,
            let oldest = watched.indices.min(by: { watched[$0].time < watched[$1].time })
        {
            watched.remove(at: oldest)
        }
    }

    package func legs(at now: ClockReading) -> [Leg] {
        watched.filter { now.uptime < $0.time + Self.timeAfterLastLook }.map(\.leg)
    }
}
