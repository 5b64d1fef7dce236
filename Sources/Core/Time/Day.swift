import FoundationEssentials

/// A date on the calendar, in no particular time zone.
package struct Day: Hashable, CustomStringConvertible, Sendable {
    package static let seconds: Int = 86_400

    private static let gregorian: Calendar = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar
    }()

    /// Days since 1 January 1970.
    private let number: Int

    /// The day on which an instant falls in UTC.
    package init(utc date: Date) {
        number = Int((date.timeIntervalSince1970 / TimeInterval(Self.seconds)).rounded(.down))
    }

    /// Reads `2019-01-12`; nil for a date that does not exist.
    package init?(text: some StringProtocol) {
        let parts = Substring(text).split(separator: "-", omittingEmptySubsequences: false).map { Int(UInt16($0) ?? 0) }
        guard parts.count == 3, (1900...2999).contains(parts[0]),
            let date = Self.gregorian.date(from: DateComponents(year: parts[0], month: parts[1], day: parts[2]))
        else { return nil }
        self.init(utc: date)
        guard month == parts[1], dayOfMonth == parts[2] else { return nil }
    }

    package var utcMidnight: Date { Date(timeIntervalSince1970: TimeInterval(number * Self.seconds)) }
    package var year: Int { Self.gregorian.component(.year, from: utcMidnight) }
    package var month: Int { Self.gregorian.component(.month, from: utcMidnight) }
    package var dayOfMonth: Int { Self.gregorian.component(.day, from: utcMidnight) }
    /// 0 for Monday to 6 for Sunday.
    package var weekday: Int { ((number + 3) % 7 + 7) % 7 }

    package func adding(days: Int) -> Day { Day(utc: utcMidnight + TimeInterval(days * Self.seconds)) }

    package var description: String { "\(year)-\(month.twoDigits)-\(dayOfMonth.twoDigits)" }
}

/// A time on a 24-hour clock.
package struct TimeOfDay: Hashable, CustomStringConvertible, Sendable {
    package let seconds: Int

    package init(hour: Int, minute: Int = 0) { seconds = hour * 3600 + minute * 60 }

    package init(utc date: Date) { seconds = Int(date.timeIntervalSince(Day(utc: date).utcMidnight)) }

    /// Reads `20:45` or `20:45:30`.
    package init?(text: some StringProtocol) {
        let parts = Substring(text).split(separator: ":", omittingEmptySubsequences: false).map {
            Int(UInt8($0) ?? .max)
        }
        guard (2...3).contains(parts.count), parts[0] < 24, parts.allSatisfy({ $0 < 60 }) else { return nil }
        seconds = parts[0] * 3600 + parts[1] * 60 + (parts.count == 3 ? parts[2] : 0)
    }

    /// Without the seconds, as it is shown and stored.
    package var toTheMinute: TimeOfDay { TimeOfDay(hour: 0, minute: seconds / 60) }

    package var description: String { "\((seconds / 3600).twoDigits):\((seconds / 60 % 60).twoDigits)" }
}

extension Int {
    package var twoDigits: String { self < 10 ? "0\(self)" : "\(self)" }
}
