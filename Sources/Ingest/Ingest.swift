import Core
import FoundationEssentials
import Updates

/// Turns what the sources send into what the product believes. It reads no clock and does no I/O.
///
///     var ingest = Ingest(options: Ingest.Options(settings, for: .wall))
///     ingest.receive(update, at: now)
///     let output = ingest.advance(at: now)
///
/// Only `advance` does work that grows with the number of matches.
package struct Ingest: Sendable {
    package struct Output: Sendable {
        /// Everything that is known.
        package let data: MatchData
        /// What has happened since the last output.
        package let alerts: [MatchAlert]
        /// Earlier alerts that no longer hold, such as a goal that has been disallowed.
        package let retracted: [MatchAlert]
        /// Each new update as it was believed: a doubted empty reply is a fault, and a doubted match is as it was.
        package let believed: [Update]
        /// What should be saved as the last good data.
        package let toStore: [Update]
    }

    /// A change takes effect at the next `advance`.
    package var options: Options
    package private(set) var data: MatchData

    private var delayLine = DelayLine()
    private var stepBackFilter = StepBackFilter()
    private var detector: MatchEventDetector
    private var restored: [Update] = []
    private var lastAdvance: ClockReading?
    /// When time alone next changes the data, on the steady clock.
    private var nextMinute: TimeInterval = 0

    /// Stories with a headline that fails `canDraw` are left out of the data, but stored and published.
    package init(options: Options, canDraw: @escaping @Sendable (String) -> Bool = { _ in true }) {
        self.options = options
        data = MatchData(options: options)
        data.canDraw = canDraw
        detector = MatchEventDetector(refresh: options.refresh)
    }

    /// The time on the steady clock by which `advance` should be called.
    package var nextDeadline: TimeInterval {
        guard restored.isEmpty, options == data.options else { return 0 }
        return min(nextMinute, delayLine.nextRelease(under: options.delay) ?? .infinity)
    }

    /// Takes in data from before this start. It is not delayed, and raises no alert.
    package mutating func restore(_ updates: [Update]) { restored += updates }

    package mutating func receive(_ update: Update, at now: ClockReading) { delayLine.hold(update, at: now.uptime) }

    /// Takes in whatever is due. Nil when nothing has changed since the last output.
    package mutating func advance(at reading: ClockReading) -> Output? {
        let hasClockJumped = lastAdvance.map(reading.hasJumped(since:)) ?? false
        guard reading.uptime >= nextDeadline || hasClockJumped else { return nil }
        lastAdvance = reading

        let due = delayLine.release(at: reading.uptime, under: options.delay).map {
            stepBackFilter.filter($0, at: reading.uptime)
        }
        data.apply(options, restoring: exchange(&restored, with: []), at: reading)
        let results = data.ingest(due, at: reading)
        var news = MatchEventDetector.Result()
        for update in due { detector.observe(update, at: reading.uptime, into: &news) }
        data.matchClock = detector.matchClock

        let secondsIntoMinute = data.time(at: reading).date.timeIntervalSince1970.truncatingRemainder(
            dividingBy: .minute)
        nextMinute = min(
            reading.uptime + .minute - secondsIntoMinute, data.matchClock.nextMinute(after: reading.uptime) ?? .infinity
        )
        return Output(
            data: data, alerts: news.alerts, retracted: news.retracted, believed: results.map(\.believed),
            toStore: results.filter { $0.isWorthStoring && mayStore($0.believed, at: reading) }.map(\.believed))
    }

    private func mayStore(_ update: Update, at reading: ClockReading) -> Bool {
        // An article is the publisher's, and a name or an offer that the venue deletes must not survive in a copy.
        let isPrivate = update.kind == .article || update.key.isFromConsole
        return !update.isDemo && !isPrivate && options.delay.allowsStoring && reading.isClockSet
    }
}
