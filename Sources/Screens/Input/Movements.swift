import FoundationEssentials
import Layout

/// What is moving on each display, and since when. Times are real seconds on the steady clock.
struct Movements {
    private var byDisplay: [Int: (movement: Movement, start: TimeInterval)] = [:]

    var isEmpty: Bool { byDisplay.isEmpty }

    mutating func note(from before: [Scene], to after: [Scene], at time: TimeInterval) {
        dropFinished(at: time)
        for (display, (old, new)) in zip(before, after).enumerated() {
            let current = byDisplay[display]
            // A score that changes behind a wipe is simply there when the wipe has passed.
            if let fresh = Movement(from: old, to: new), fresh.isWipe || current?.movement.isWipe != true {
                byDisplay[display] = (fresh, time)
            } else if let current {
                byDisplay[display] = current.movement.redirected(to: new).map { ($0, current.start) }
            }
        }
    }

    /// `settled` are the scenes that the movements lead to.
    mutating func scenes(at time: TimeInterval, settled: [Scene]) -> [Scene] {
        dropFinished(at: time)
        return settled.enumerated().map { display, scene in
            byDisplay[display].map { $0.movement.scene(after: time - $0.start) } ?? scene
        }
    }

    private mutating func dropFinished(at time: TimeInterval) {
        byDisplay = byDisplay.filter { time < $1.start + $1.movement.seconds }
    }
}
