import Core
import FoundationEssentials
import Sport

/// One time that an activity takes place, by the venue's clocks.
package struct Occurrence: Equatable, Codable, Sendable {
    package let firstDay: Day
    package let lastDay: Day
    /// On the first day; nil for all day.
    package let starts: TimeOfDay?
    /// On the last day; nil for no set end.
    package let ends: TimeOfDay?

    package init(firstDay: Day, lastDay: Day? = nil, starts: TimeOfDay? = nil, ends: TimeOfDay? = nil) {
        self.firstDay = firstDay
        self.lastDay = lastDay ?? firstDay
        self.starts = starts
        self.ends = ends
    }

    /// With no time to end at, it lasts until midnight.
    package func span(in calendar: VenueCalendar) -> Range<Date> {
        let start = calendar.instant(wallClock: Date(utc: firstDay, at: starts ?? TimeOfDay(hour: 0)))
        let end = calendar.instant(wallClock: Date(utc: lastDay, at: ends ?? TimeOfDay(hour: 24)))
        return start..<max(start, end)
    }

    func adding(weeks: Int) -> Occurrence {
        Occurrence(
            firstDay: firstDay.adding(days: 7 * weeks), lastDay: lastDay.adding(days: 7 * weeks), starts: starts,
            ends: ends)
    }
}

/// When an activity takes place. A weekly one keeps its time of day when the clocks change.
package struct Timetable: Equatable, Sendable {
    package enum Repetition: Equatable, Sendable {
        case once
        /// `until` is the last day on which it may start.
        case weekly(until: Day?)
    }

    package var first: Occurrence
    package var repetition: Repetition
    /// The weeks that are cancelled, by their first days. Each has its reason, which may be empty.
    package var cancelled: [Day: String] = [:]

    package init(_ first: Occurrence, repetition: Repetition = .once) {
        self.first = first
        self.repetition = repetition
    }

    package var isWeekly: Bool { repetition != .once }
    package var repeatsUntil: Day? { if case .weekly(let until) = repetition { until } else { nil } }

    /// Up to `count` occurrences that end on `day` or later, cancelled or not.
    package func occurrences(from day: Day, count: Int) -> [Occurrence] {
        guard isWeekly else { return first.lastDay >= day ? [first] : [] }
        let weeksGone = max(0, (day.days(since: first.lastDay) + 6) / 7)
        return (weeksGone..<weeksGone + count).map(first.adding(weeks:)).filter { week in
            repeatsUntil.map { week.firstDay <= $0 } ?? true
        }
    }

    /// The occurrence under way, or else the one to come.
    package func next(at now: Date, in calendar: VenueCalendar) -> Occurrence? {
        occurrences(from: calendar.date(at: now), count: 2).first { $0.span(in: calendar).upperBound > now }
    }

    /// The next occurrence or, when all are over, the first.
    package func current(at now: Date, in calendar: VenueCalendar) -> Occurrence {
        next(at: now, in: calendar) ?? first
    }
}
