import Core
import FoundationEssentials

/// What the clock has read at the end of each hour of running, so that one wrong reading makes nothing look old.
///
///     let limit = history.date(runningTimeAgo: 60 * .day)  // Whatever is dated earlier is that old.
package struct ClockHistory {
    /// Nothing is kept for longer than this.
    private static let longestAge: TimeInterval = 90 * .day

    private let path: String

    package init(path: String) { self.path = path }

    /// Call it once for each hour of the steady clock.
    package func addHour(endingAt date: Date) throws {
        let kept = (hours + [Int(date.timeIntervalSince1970 / .hour)]).suffix(Int(Self.longestAge / .hour) + 1)
        try JSONEncoder().encode(Array(kept)).write(to: URL(filePath: path), options: .atomic)
    }

    /// The earliest that the clock has read in that much running time; nil until the program has run for so long.
    package func date(runningTimeAgo age: TimeInterval) -> Date? {
        let count = Int(age / .hour) + 1
        let latest = hours.suffix(count)
        return latest.count < count ? nil : latest.min().map { Date(timeIntervalSince1970: TimeInterval($0) * .hour) }
    }

    /// Since 1970. A history that cannot be read starts again, which only keeps things longer.
    private var hours: [Int] {
        FileManager.default.contents(atPath: path).flatMap { try? JSONDecoder().decode([Int].self, from: $0) } ?? []
    }
}
