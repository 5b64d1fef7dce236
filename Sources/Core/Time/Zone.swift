import CCCTZ
import FoundationEssentials
import Glibc

/// A time zone as a plain value: its offsets from UTC and when they change.
///
/// `TimeZone(identifier:)` needs ICU, which the release binary leaves out although tests have it.
/// The C library knows only the system's zone, unless `TZ` is changed under other threads, so CCTZ reads named ones.
package struct Zone: Equatable, Sendable {
    private struct Period: Equatable {
        let start: Int
        let offset: Int
    }

    package static let utc: Zone = Zone(periods: [])

    /// 2000 to 2070; times outside take the nearest offset.
    private static let coveredSeconds = 946_684_800..<3_155_760_000

    private let periods: [Period]

    private init(periods: [Period]) { self.periods = periods }

    /// The zone of a tz database name such as `Europe/Rome`, or the system's own for nil.
    package init(named name: String?) {
        if let name {
            // CCTZ refuses the zones that count leap seconds, whose offsets are those of their plain twins.
            let plainName = String(name.trimmingPrefix("right/"))
            periods = Self.periods { Int(isport_cctz_offset(plainName, Int64($0))) }
        } else {
            tzset()
            periods = Self.periods(offsetAt: Self.systemOffset)
        }
    }

    /// The name of the system's zone, such as `Europe/Rome`; nil if it has none.
    package static func systemName(environment: [String: String]) -> String? {
        let path = environment["TZ"] ?? (try? FileManager.default.destinationOfSymbolicLink(atPath: "/etc/localtime"))
        return path?.trimmingPrefix(":").split(separator: "zoneinfo/").last.map(String.init)
    }

    /// What the zone's clocks read at an instant, written as if it were UTC.
    package func wallClock(at date: Date) -> Date { date + offset(at: date) }

    /// The first instant at which the zone's clocks read `wallClock`, or would have but for a skipped hour.
    package func instant(wallClock: Date) -> Date {
        let aDay = TimeInterval(Day.seconds)
        let candidates = [wallClock - aDay, wallClock + aDay].map { wallClock - offset(at: $0) }
        return candidates.first { self.wallClock(at: $0) == wallClock } ?? candidates[0]
    }

    private func offset(at date: Date) -> TimeInterval {
        let period = periods.last { TimeInterval($0.start) <= date.timeIntervalSince1970 } ?? periods.first
        return TimeInterval(period?.offset ?? 0)
    }

    private static func systemOffset(at instant: Int) -> Int {
        var time = time_t(instant)
        var parts = tm()
        localtime_r(&time, &parts)
        return parts.tm_gmtoff
    }

    /// Steps a fortnight at a time, and bisects each step in which the offset changed.
    private static func periods(offsetAt offset: (Int) -> Int) -> [Period] {
        let step = 14 * Day.seconds
        var periods = [Period(start: coveredSeconds.lowerBound, offset: offset(coveredSeconds.lowerBound))]
        for end in stride(from: coveredSeconds.lowerBound, to: coveredSeconds.upperBound, by: step) {
            let new = offset(end)
            guard new != periods.last?.offset else { continue }
            var before = end - step
            var after = end
            while after - before > 1 {
                let middle = (before + after) / 2
                if offset(middle) == new { after = middle } else { before = middle }
            }
            periods.append(Period(start: after, offset: new))
        }
        return periods
    }
}
