import FoundationEssentials

/// A reading of both clocks: the calendar's, which can jump, and a steady one for timers.
package struct Moment: Equatable, Sendable {
    package let date: Date
    /// Seconds on a clock that never goes back.
    package let uptime: TimeInterval

    package init(date: Date, uptime: TimeInterval = 0) {
        self.date = date
        self.uptime = uptime
    }

    package static func + (moment: Moment, seconds: TimeInterval) -> Moment {
        Moment(date: moment.date + seconds, uptime: moment.uptime + seconds)
    }
}

/// Where the present moment comes from.
package struct Timekeeper: Sendable {
    package let now: @Sendable () -> Moment

    package init(now: @escaping @Sendable () -> Moment) { self.now = now }

    /// The system's clocks; with a `start`, the date begins there and runs on.
    package static func system(startingAt start: Date? = nil) -> Timekeeper {
        let origin = ContinuousClock.now
        return Timekeeper {
            let uptime = origin.duration(to: .now) / .seconds(1)
            return Moment(date: start.map { $0 + uptime } ?? Date(), uptime: uptime)
        }
    }
}

extension TimeInterval {
    package static let minute: TimeInterval = 60
    package static let hour: TimeInterval = 3600
    package static let day: TimeInterval = 86_400
}
