/// From one time of day until another. One that ends no later than it starts runs past midnight.
package struct TimeRange: Hashable, CodedAsText, Sendable {
    package static let allDay: TimeRange = TimeRange(start: TimeOfDay(hour: 0), end: TimeOfDay(hour: 0))

    package let start: TimeOfDay
    package let end: TimeOfDay

    package init(start: TimeOfDay, end: TimeOfDay) {
        self.start = start
        self.end = end
    }

    /// Reads `17:00-02:00`, `11-15` or `18.30–24`.
    package init?(text: String) {
        func time(_ text: Substring) -> TimeOfDay? {
            let clock = text.filter { !$0.isWhitespace }.replacing(".", with: ":")
            if ["24", "24:00"].contains(clock) { return TimeOfDay(hour: 0) }
            return TimeOfDay(text: clock.contains(":") ? clock : clock + ":00")?.toTheMinute
        }
        let ends = text.split(omittingEmptySubsequences: false) { "-–".contains($0) }.map(time)
        guard ends.count == 2, let start = ends[0], let end = ends[1] else { return nil }
        self.init(start: start, end: end)
    }

    /// The day on which the range began, if a time on a day is within it. Past midnight that is the day before.
    package func startDay(covering time: TimeOfDay, on day: Day) -> Day? {
        let runsPastMidnight = end.seconds <= start.seconds
        if time.seconds >= start.seconds { return runsPastMidnight || time.seconds < end.seconds ? day : nil }
        return runsPastMidnight && time.seconds < end.seconds ? day.adding(days: -1) : nil
    }

    package var description: String { "\(start)-\(end)" }
}
