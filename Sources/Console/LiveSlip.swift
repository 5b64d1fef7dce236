import Betting
import Core
import Ingest
import Sport

/// A saved slip, settled by what the wall believes, and so behind its TV delay.
package struct LiveSlip: Sendable {
    let code: SlipCode
    let slip: Slip
    let isDemo: Bool
    /// The legs' matches, where they are known.
    let matches: [MatchID: Match]
    /// Old if any score that could still change the slip is.
    let freshness: Freshness

    package init(_ saved: SavedSlip, in data: MatchData, isDemo: Bool, at now: ClockReading) {
        let slip = data.settle(saved.slip, isDemo: isDemo, at: now)
        let known = slip.legs.compactMap { leg in data.match(leg.match, at: now).flatMap { leg.isOn($0) ? $0 : nil } }
        let matches = Dictionary(known.map { ($0.id, $0) }) { first, _ in first }
        let begun = slip.openLegs.filter { $0.kickoff <= now.date }.map {
            matches[$0.match] == nil ? .old(seconds: nil) : data.freshness(ofMatch: $0.match, at: now)
        }
        code = saved.code
        self.slip = slip
        self.isDemo = isDemo
        self.matches = matches
        freshness = begun.first(where: \.isOld) ?? .fresh
    }
}
