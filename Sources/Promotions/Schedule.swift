import Core
import FoundationEssentials
import Sport

/// When a promotion runs. Hours past midnight count as the day on which they began.
package struct Schedule: Hashable, Codable, Sendable {
    /// Why it would never run.
    package enum Problem: Sendable {
        case endsBeforeItStarts
        case noSuchWeekday
    }

    package var firstDay: Day?
    package var lastDay: Day?
    package var days: Weekdays
    package var hours: TimeRange

    package init(firstDay: Day? = nil, lastDay: Day? = nil, days: Weekdays = .all, hours: TimeRange = .allDay) {
        self.firstDay = firstDay
        self.lastDay = lastDay
        self.days = days
        self.hours = hours
    }

    package var problem: Problem? {
        guard let firstDay, let lastDay else { return nil }
        if lastDay < firstDay { return .endsBeforeItStarts }
        return runs(inTheWeekFrom: firstDay) ? nil : .noSuchWeekday
    }

    package func covers(_ now: Date, in calendar: VenueCalendar) -> Bool {
        hours.startDay(covering: calendar.time(at: now), on: calendar.date(at: now)).map(runs(on:)) ?? false
    }

    /// Whether it will not run again.
    package func isOver(at now: Date, in calendar: VenueCalendar) -> Bool {
        let today = calendar.date(at: now)
        let next = calendar.time(at: now).seconds < hours.start.seconds ? today : today.adding(days: 1)
        return !covers(now, in: calendar) && !runs(inTheWeekFrom: max(next, firstDay ?? next))
    }

    private func runs(on day: Day) -> Bool { day >= firstDay ?? day && day <= lastDay ?? day && days.contains(day) }

    private func runs(inTheWeekFrom day: Day) -> Bool { (0..<7).contains { runs(on: day.adding(days: $0)) } }
}
