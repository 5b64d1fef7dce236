import Core
import FoundationEssentials

/// Keeps requests within so many a minute. Times are on the steady clock.
struct MinuteLimit {
    /// The provider sees a request a little later than it is sent.
    private static let window: TimeInterval = 62
    /// How long a larger plan is believed in without a sign of it.
    private static let memory: TimeInterval = 7 * .hour

    private let free: Int
    private var largest: (limit: Int, seenAt: TimeInterval)?
    /// In order. Some may be still to come.
    private var times: [TimeInterval] = []

    /// Whether a header has told what is left.
    private(set) var isConfirmed = false

    init(free: Int) { self.free = free }

    func limit(at time: TimeInterval) -> Int {
        largest.flatMap { time - $0.seenAt < Self.memory ? $0.limit : nil } ?? free
    }

    func left(at time: TimeInterval) -> Int { max(0, limit(at: time) - times.count { $0 > time - Self.window }) }

    /// Seconds until so many requests can be made, with some to spare.
    func wait(for requests: Int, sparing spare: Int, at time: TimeInterval) -> TimeInterval {
        let excess = min(times.count, times.count + requests + spare - limit(at: time))
        return excess > 0 ? max(0, times[excess - 1] + Self.window - time) : 0
    }

    mutating func add(_ requests: Int, at time: TimeInterval) {
        times = (times + repeatElement(time, count: requests)).sorted().suffix(limit(at: time))
    }

    /// No header gives the limit, but the most that is ever left is one under it.
    mutating func correct(left actual: Int, at time: TimeInterval) {
        isConfirmed = true
        if actual + 1 >= limit(at: time) { largest = (actual + 1, time) }
        // Another program may be using the key.
        add(max(0, left(at: time) - actual), at: time)
    }
}
