import FoundationEssentials

/// A reading of both clocks: the calendar's, which can jump, and a steady one for timers.
package struct ClockReading: Equatable, Sendable {
    package let date: Date
    /// Seconds on a clock that never goes back.
    package let uptime: TimeInterval

    package init(date: Date, uptime: TimeInterval = 0) {
        self.date = date
        self.uptime = uptime
    }

    /// Whether the date can be believed. A machine with no battery starts in 1970, or 2000, until the network tells it better.
    package var isClockSet: Bool { date.timeIntervalSince1970 >= 1_000_000_000 }

    /// Whether the calendar's clock has been moved since an earlier moment.
    package func hasJumped(since earlier: ClockReading) -> Bool {
        abs(date.timeIntervalSince(earlier.date) - (uptime - earlier.uptime)) > 5 * .minute
    }

    package static func + (moment: ClockReading, seconds: TimeInterval) -> ClockReading {
        ClockReading(date: moment.date + seconds, uptime: moment.uptime + seconds)
    }
}

/// Where the present moment comes from.
package struct AppClock: Sendable {
    package let now: @Sendable () -> ClockReading
    /// How many of its seconds pass in a real one.
    package let speed: Double

    package init(speed: Double = 1, now: @escaping @Sendable () -> ClockReading) {
        self.speed = speed
        self.now = now
    }

    /// The system's clocks, run at a speed. With a `start`, the date begins there, and ignores the system's.
    package static func system(startingAt start: Date? = nil, speed: Double = 1) -> AppClock {
        let origin = ContinuousClock.now
        return AppClock(speed: speed) {
            let elapsed = origin.duration(to: .now) / .seconds(1)
            let uptime = elapsed * speed
            return ClockReading(date: start.map { $0 + uptime } ?? Date() + (uptime - elapsed), uptime: uptime)
        }
    }
}

extension TimeInterval {
    package static let minute: TimeInterval = 60
    package static let hour: TimeInterval = 3600
    package static let day: TimeInterval = 86_400
}
