import CICal
import Club
import Core
import FoundationEssentials
import Sport

extension LibICal: SharedLibrary {}

/// A league's calendar as a sheet of fixtures, so that both take one way from there on.
enum ICalendar {
    private struct Event {
        let id: String
        let sequence: Int32
        let cells: [String]
    }

    private static let headings = ["date", "time", "match", "competition", "place", "status", "uid"]

    static func isCalendar(_ text: String) -> Bool { text.prefix(200).uppercased().contains("BEGIN:VCALENDAR") }

    /// Throws a `SheetProblem` for a fault in the calendar, or a `LibraryError`.
    static func sheet(of text: String, in calendar: VenueCalendar) throws -> String {
        let ical = try LibICal.load()
        // libical gives what it has of a file that was cut short.
        guard text.suffix(200).uppercased().contains("END:VCALENDAR"), let root = ical.icalparser_parse_string(text)
        else { throw SheetProblem.notACalendar }
        defer { ical.icalcomponent_free(root) }
        // Several calendars in one file come under a root of their own.
        let isOne = ical.icalcomponent_isa(root) == ICAL_VCALENDAR_COMPONENT
        let events = try (isOne ? [root] : ical.components(ICAL_VCALENDAR_COMPONENT, in: root)).flatMap { part in
            let name = ical.name(ofCalendar: part)
            return try ical.components(ICAL_VEVENT_COMPONENT, in: part).map {
                try event($0, of: name, ical, in: calendar)
            }
        }
        // An event that was revised can be there in each of its versions.
        let latest = Dictionary(events.map { ($0.id, $0.sequence) }, uniquingKeysWith: max)
        let rows = events.filter { $0.id.isEmpty || $0.sequence == latest[$0.id] }.map(\.cells)
        return String(try CSV.text(of: [headings] + rows, separator: "\t").trimmingPrefix("\u{FEFF}"))
    }

    private static func event(
        _ event: OpaquePointer, of calendarName: String?, _ ical: LibICal, in calendar: VenueCalendar
    ) throws(SheetProblem) -> Event {
        let title = line(ical.icalcomponent_get_summary(event))
        let id = line(ical.icalcomponent_get_uid(event))
        let category = ical.icalcomponent_get_first_property(event, ICAL_CATEGORIES_PROPERTY).map {
            line(ical.icalproperty_get_categories($0))
        }
        let competition = MatchTitle(title)?.label ?? category ?? calendarName ?? ""
        let isCancelled = ical.icalcomponent_get_status(event) == ICAL_STATUS_CANCELLED
        let (day, time) = try start(of: event, ical, in: calendar)
        return Event(
            id: id, sequence: ical.icalcomponent_get_sequence(event),
            cells: [
                day, time, title, String(competition.prefix(ClubTeam.longestName)),
                line(ical.icalcomponent_get_location(event)),
                isCancelled ? "cancelled" : "", id,
            ])
    }

    /// By the venue's clocks, which a time with no zone is taken to be in already.
    private static func start(of event: OpaquePointer, _ ical: LibICal, in calendar: VenueCalendar) throws(SheetProblem)
        -> (day: String, time: String)
    {
        let start = ical.icalcomponent_get_dtstart(event)
        guard ical.icaltime_is_null_time(start) == 0 else { return ("?", "") }
        let day = "\(start.year)-\(start.month)-\(start.day)"
        guard start.is_date == 0 else { return (day, "") }
        guard start.zone == nil else {
            let instant = Date(timeIntervalSince1970: TimeInterval(ical.icaltime_as_timet_with_zone(start, start.zone)))
            return (calendar.date(at: instant).description, calendar.time(at: instant).description)
        }
        let property = ical.icalcomponent_get_first_property(event, ICAL_DTSTART_PROPERTY)
        if let zone = ical.icalproperty_get_first_parameter(property, ICAL_TZID_PARAMETER) {
            throw .unknownZone(line(ical.icalparameter_get_tzid(zone)).excerpt)
        }
        return (day, TimeOfDay(hour: Int(start.hour), minute: Int(start.minute)).description)
    }

    fileprivate static func line(_ text: UnsafePointer<CChar>?) -> String {
        text.map { String(cString: $0).asOneLine } ?? ""
    }
}

extension LibICal {
    fileprivate func components(_ kind: icalcomponent_kind, in parent: OpaquePointer) -> [OpaquePointer] {
        guard let first = icalcomponent_get_first_component(parent, kind) else { return [] }
        return Array(sequence(first: first) { _ in icalcomponent_get_next_component(parent, kind) })
    }

    fileprivate func name(ofCalendar calendar: OpaquePointer) -> String? {
        guard let first = icalcomponent_get_first_property(calendar, ICAL_X_PROPERTY) else { return nil }
        return sequence(first: first) { _ in icalcomponent_get_next_property(calendar, ICAL_X_PROPERTY) }
            .first { ICalendar.line(icalproperty_get_x_name($0)).uppercased() == "X-WR-CALNAME" }
            .map { ICalendar.line(icalproperty_get_x($0)) }
    }
}
