import Core
import FoundationEssentials
import Layout

/// A finger stays down for about a tenth of a second, which is time enough to work out what its tap will show.
///
/// The presenter is a value, so the tap is made on a copy. If nothing else happens before the finger lifts, the copy
/// takes its place.
extension KioskPresenter {
    /// A class, since a struct cannot hold another of its own type.
    final class PreparedTap {
        /// Real seconds. The tap counts as made when it was prepared, so a long press is worked out afresh.
        fileprivate static let lifetime: TimeInterval = 0.5

        fileprivate let outcome: KioskPresenter
        /// On the steady clock.
        fileprivate let expiry: TimeInterval

        fileprivate init(outcome: KioskPresenter, expiry: TimeInterval) {
            self.outcome = outcome
            self.expiry = expiry
        }
    }

    /// Returns the scenes that the tap leads to; none if no button is pressed, or its tap is prepared already.
    @discardableResult
    package mutating func prepareTap(at now: ClockReading) -> [Scene] {
        guard let drag, drag.pressedTarget != nil, drag.actions?.chosen != nil, preparedTap == nil, isComposed else {
            return []
        }
        var outcome = self
        outcome.effects = []
        outcome.receive(.pointerUp(drag.start), on: activeDisplay, at: now)
        preparedTap = PreparedTap(outcome: outcome, expiry: now.uptime + PreparedTap.lifetime * kiosk.clockSpeed)
        return outcome.scenes
    }

    /// Returns false, and changes nothing, unless a prepared tap still holds.
    mutating func takePreparedTap(at now: ClockReading) -> Bool {
        guard let prepared = preparedTap, drag?.pressedTarget != nil, isComposed, now.uptime < prepared.expiry else {
            return false
        }
        let earlierEffects = effects
        self = prepared.outcome
        effects = earlierEffects + effects
        return true
    }
}
