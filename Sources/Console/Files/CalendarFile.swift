import Club
import Core
import FoundationEssentials
import Guide
import Sport
import Wording

/// Activities, matches or the venue's guide as iCalendar (RFC 5545).
///
/// A weekly activity is written out week by week in UTC, which needs no time zone rules and is right across a clock change.
struct CalendarFile {
    private static let daysBack = 60
    private static let weeks = 60
    private static let longestLine = 75

    private let name: String
    private let source: String
    private let now: Date
    private var events: [String] = []

    /// `source` tells this calendar's events from another's, and is not given away.
    init(name: String, source: String, now: Date) {
        self.name = name
        self.source = source
        self.now = now
    }

    var response: Response {
        let head = [
            "BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//iSport//Club//EN", "X-WR-CALNAME:\(Self.escaped(name))",
            "REFRESH-INTERVAL;VALUE=DURATION:PT1H", "X-PUBLISHED-TTL:PT1H",
        ]
        return Response(
            type: "text/calendar; charset=utf-8", body: Data((head + events + ["END:VCALENDAR"]).flatMap(Self.folded)))
    }

    mutating func add(_ activities: [Activity], in calendar: VenueCalendar, words: Wording) {
        let since = calendar.date(at: now).adding(days: -Self.daysBack)
        for activity in activities {
            for dates in activity.timetable.occurrences(from: since, count: Self.weeks) {
                add(activity, on: dates, in: calendar, words: words)
            }
        }
    }

    mutating func add(_ fixtures: [SeasonMatch], words: Wording) {
        for fixture in fixtures {
            let minutes = Int(fixture.match.sport.timing.usualLength / .minute)
            let length = "\(minutes / 60)H" + (minutes % 60 == 0 ? "" : "\(minutes % 60)M")
            add(fixture.match, id: "match-\(fixture.id)", length: length, words: words)
        }
    }

    /// Some of the club's own.
    mutating func add(_ matches: [ClubMatch], of season: ClubSeason, words: Wording) {
        for stored in matches {
            let match = season.match(stored, for: .withoutNames, at: now)
            add(
                match, id: match.id.rawValue, length: "\(match.format.endOfNormalTime + match.format.halfTimeBreak)M",
                revision: stored.revision, remark: stored.reason, words: words)
        }
    }

    /// With no score, which a calendar would give away.
    private mutating func add(
        _ match: Match, id: String, length: String, revision: Int? = nil, remark: String? = nil, words: Wording
    ) {
        guard match.kickoff > now - TimeInterval(Self.daysBack) * .day else { return }
        let isOff = [.postponed, .cancelled].contains(match.status) || [.awarded, .abandoned].contains(match.detail)
        let day = Day(utc: match.kickoff)
        let times =
            match.isTimeKnown
            ? ["DTSTART:\(Self.compact(match.kickoff.iso8601))", "DURATION:PT\(length)"]
            : Self.wholeDays(from: day, to: day)
        let status = isOff ? "CANCELLED" : match.isTimeKnown ? "CONFIRMED" : "TENTATIVE"
        let details = [
            words.translated(match.league.name), words.round(of: match),
            match.isTimeKnown ? nil : words.timeToBeAnnounced, remark,
        ]
        addEvent(
            id: id, properties: times + ["STATUS:\(status)"] + (revision.map { ["SEQUENCE:\($0)"] } ?? []),
            texts: [
                ("SUMMARY", (isOff ? "\(words.status(of: match)): " : "") + words.title(of: match)),
                ("LOCATION", match.stadium), ("DESCRIPTION", details.compactMap { $0 }.joined(separator: " · ")),
            ])
    }

    mutating func add(_ listings: [Listing], in calendar: VenueCalendar, words: Wording) {
        for listing in listings {
            let span = listing.span(in: calendar)
            let day = calendar.date(at: span.lowerBound)
            let times =
                listing.isTimeKnown
                ? [
                    "DTSTART:\(Self.compact(span.lowerBound.iso8601))",
                    "DTEND:\(Self.compact(span.upperBound.iso8601))",
                ]
                : Self.wholeDays(from: day, to: day)
            let status = listing.isCalledOff ? "CANCELLED" : listing.isTimeKnown ? "CONFIRMED" : "TENTATIVE"
            let texts = [
                ("SUMMARY", words.title(of: listing)), ("LOCATION", listing.showing.places.joined(separator: ", ")),
                ("DESCRIPTION", words.details(of: listing)),
            ]
            addEvent(id: listing.id, properties: times + ["STATUS:\(status)"], texts: texts.filter { !$0.1.isEmpty })
        }
    }

    private mutating func add(_ activity: Activity, on dates: Occurrence, in calendar: VenueCalendar, words: Wording) {
        let span = dates.span(in: calendar)
        let hasEnd = dates.ends != nil || dates.lastDay != dates.firstDay
        let times =
            dates.starts == nil
            ? Self.wholeDays(from: dates.firstDay, to: dates.lastDay)
            : ["DTSTART:\(Self.compact(span.lowerBound.iso8601))"]
                + (hasEnd ? ["DTEND:\(Self.compact(span.upperBound.iso8601))"] : [])
        let cancellation = activity.cancellation(of: dates)
        let details = [cancellation.map(words.cancelled(because:)), activity.details].compactMap { $0 }
        addEvent(
            id: "activity-\(activity.id)" + (activity.timetable.isWeekly ? "-\(dates.firstDay)" : ""),
            properties: ["SEQUENCE:\(activity.revision)"] + times + (cancellation == nil ? [] : ["STATUS:CANCELLED"]),
            texts: [
                ("SUMMARY", words.title(of: activity, on: dates)), ("LOCATION", activity.place),
                ("DESCRIPTION", details.isEmpty ? nil : details.joined(separator: "\n")),
            ])
    }

    private mutating func addEvent(id: String, properties: [String], texts: [(name: String, value: String?)]) {
        // Two clubs both have an activity 1, and a family may be in both.
        let club = Secret.digest(of: source).prefix(12)
        events += ["BEGIN:VEVENT", "UID:\(id)@\(club).isport", "DTSTAMP:\(Self.compact(now.iso8601))"] + properties
        events += texts.compactMap { name, value in value.map { "\(name):\(Self.escaped($0))" } } + ["END:VEVENT"]
    }

    private static func wholeDays(from first: Day, to last: Day) -> [String] {
        ["DTSTART;VALUE=DATE:\(compact(first))", "DTEND;VALUE=DATE:\(compact(last.adding(days: 1)))"]
    }

    private static func compact(_ date: some CustomStringConvertible) -> String {
        date.description.filter { !"-:".contains($0) }
    }

    private static func escaped(_ value: String) -> String {
        value.unicodeScalars.map { scalar in
            switch scalar {
            case "\n": "\\n"
            case "\\", ";", ",": "\\\(scalar)"
            default: String(scalar)
            }
        }
        .joined()
    }

    /// Breaks a long line between characters, never inside one's bytes.
    private static func folded(_ line: String) -> [UInt8] {
        var bytes: [UInt8] = []
        var length = 0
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
