import FoundationEssentials

/// A club's need for more than ntfy gives one sender, whatever the topics.
package enum NtfyLoad: Equatable, Sendable {
    /// A notice to everybody takes this long, and ntfy.sh's free plan has room for this many a day.
    case manyPeople(count: Int, minutesForAll: Int, noticesPerDay: Int)
    case dailyLimitReached(waiting: Int)

    /// ntfy takes so many messages at once, and then one in each interval.
    package static let burst: Int = 60
    package static let interval: TimeInterval = 5
    /// On ntfy.sh's free plan, until 00:00 UTC.
    package static let dailyLimit: Int = 250
    /// What the outbox stores as a message's failure.
    package static let dailyLimitFailure: String = "the day's limit on messages is reached"

    /// Nil while there is room for five notices a day.
    package init?(people: Int) {
        guard people * 5 > Self.dailyLimit else { return nil }
        let minutes = Double(people - Self.burst) * Self.interval / 60
        self = .manyPeople(
            count: people, minutesForAll: max(1, Int(minutes.rounded(.up))), noticesPerDay: Self.dailyLimit / people)
    }
}
