import Club
import Football
import FoundationEssentials

/// One person's activities as iCalendar (RFC 5545).
///
/// A weekly activity is written out week by week in UTC, which needs no time zone rules and is right across a clock change.
struct CalendarFile {
    private static let daysBack = 60
    private static let weeks = 60
    private static let longestLine = 75

    let name: String
    let activities: [Activity]
    let owner: Account
    let calendar: VenueCalendar
    let now: Date

    var bytes: Data {
        let since = calendar.date(at: now).adding(days: -Self.daysBack)
        let events = activities.flatMap { activity in
            activity.timetable.occurrences(from: since, count: Self.weeks).flatMap { event(activity, on: $0) }
        }
        let head = [
            "BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//iSport//Club//EN", "X-WR-CALNAME:\(Self.text(name))",
            "REFRESH-INTERVAL;VALUE=DURATION:PT1H", "X-PUBLISHED-TTL:PT1H",
        ]
        return Data((head + events + ["END:VCALENDAR"]).flatMap(Self.folded))
    }

    private func event(_ activity: Activity, on dates: Occurrence) -> [String] {
        let span = dates.span(in: calendar)
        let hasEnd = dates.ends != nil || dates.lastDay != dates.firstDay
        let times =
            dates.starts == nil
            ? [
                "DTSTART;VALUE=DATE:\(Self.compact(dates.firstDay))",
                "DTEND;VALUE=DATE:\(Self.compact(dates.lastDay.adding(days: 1)))",
            ]
            : ["DTSTART:\(Self.compact(span.lowerBound.iso8601))"]
                + (hasEnd ? ["DTEND:\(Self.compact(span.upperBound.iso8601))"] : [])
        // Two clubs both have an activity 1, and a family may be in both.
        let club = Secret.digest(of: owner.calendarToken).prefix(12)
        let week = activity.timetable.isWeekly ? "-\(dates.firstDay)" : ""
        let texts = [("SUMMARY", activity.title), ("LOCATION", activity.place), ("DESCRIPTION", activity.details)]
        return [
            "BEGIN:VEVENT", "UID:activity-\(activity.id)\(week)@\(club).isport", "DTSTAMP:\(Self.compact(now.iso8601))",
            "SEQUENCE:\(activity.revision)",
        ] + times + texts.compactMap { name, value in value.map { "\(name):\(Self.text($0))" } } + ["END:VEVENT"]
    }

    private static func compact(_ date: some CustomStringConvertible) -> String {
        date.description.filter { !"-:".contains($0) }
    }

    private static func text(_ value: String) -> String {
        value.unicodeScalars.map { $0 == "\n" ? "\\n" : "\\;,".unicodeScalars.contains($0) ? "\\\($0)" : String($0) }
            .joined()
    }

    /// Breaks a long line between characters, never inside one's bytes.
    private static func folded(_ line: String) -> [UInt8] {
        var (bytes, length) = ([UInt8](), 0)
        for scalar in line.unicodeScalars {
            if length + scalar.utf8.count > longestLine {
                bytes += "\r\n ".utf8
                length = 1
            }
            bytes += scalar.utf8
            length += scalar.utf8.count
        }
        return bytes + "\r\n".utf8
    }
}
