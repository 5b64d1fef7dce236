import Club
import Core
import FoundationEssentials
import Sport

extension ClubRecords {
    package func activities() throws -> [Activity] { try activities(where: "id > ?", 0) }

    package func activity(_ id: Activity.ID) throws -> Activity? { try activities(where: "id = ?", id).first }

    /// The activities that are not over, soonest first.
    package func upcomingActivities(at now: Date, in calendar: VenueCalendar) throws -> [UpcomingActivity] {
        let current = try activities(where: "is_weekly OR last_day >= ?", calendar.date(at: now))
        return UpcomingActivity.coming(of: current, forecasts: try forecasts(), at: now, in: calendar)
    }

    /// Adds an activity or changes it. `jpeg` is its picture, when that is a new one.
    @discardableResult
    package func save(_ activity: Activity, jpeg: Data? = nil) throws -> Activity.ID {
        let timetable = activity.timetable
        let first = activity.timetable.first
        let cancelled = timetable.cancelled.sorted { $0.key < $1.key }
        let id = try save(
            activity.id, revision: activity.revision, in: "activity",
            [
                "kind": activity.kind, "title": activity.title, "first_day": first.firstDay, "last_day": first.lastDay,
                "starts": first.starts, "ends": first.ends, "is_weekly": timetable.isWeekly,
                "repeats_until": timetable.repeatsUntil,
                "skipped_days": cancelled.map(\.key.stored).joined(separator: ","),
                "skipped_reasons_json": cancelled.map(\.value), "place": activity.place, "details": activity.details,
                "is_on_wall": activity.isOnWall, "cancellation": activity.cancellation,
            ])
        try run("DELETE FROM activity_level WHERE activity = ?", id)
        for ageGroup in activity.ageGroups {
            try run("INSERT INTO activity_level (activity, level) VALUES (?, ?)", id, ageGroup)
        }
        try run("DELETE FROM picture WHERE activity = ? AND id IS NOT ?", id, activity.picture)
        if let jpeg, let picture = activity.picture { try addPicture(picture, file: jpeg, of: id) }
        return id
    }

    package func remove(_ activity: Activity) throws {
        let _: Activity.ID = try runReturningID(
            "DELETE FROM activity WHERE id = ? AND revision = ? RETURNING id", [activity.id, activity.revision])
    }

    /// By place.
    package func forecasts() throws -> [String: Forecast] {
        let rows = try select("SELECT place, forecast_json FROM forecast") { row -> (String, String) in
            try (row.next(), row.next())
        }
        return Dictionary(uniqueKeysWithValues: rows).compactMapValues {
            try? JSONDecoder().decode(Forecast.self, from: Data($0.utf8))
        }
    }

    /// Also drops the forecasts of places that no activity has any longer.
    package func save(_ forecast: Forecast, for place: String) throws {
        let json = String(decoding: try JSONEncoder().encode(forecast), as: UTF8.self)
        try run("REPLACE INTO forecast (place, forecast_json) VALUES (?, ?)", place, json)
        try run("DELETE FROM forecast WHERE NOT EXISTS (SELECT 1 FROM activity WHERE activity.place = forecast.place)")
    }

    private func activities(where condition: StaticString, _ value: any Column) throws -> [Activity] {
        try select(
            """
            SELECT first_day, last_day, starts, ends, is_weekly, repeats_until, skipped_days, skipped_reasons_json,
                kind, title,
                (SELECT group_concat(level) FROM activity_level WHERE activity = id), id, revision, place, details,
                is_on_wall, cancellation, (SELECT picture.id FROM picture WHERE picture.activity = activity.id)
            FROM activity WHERE \(condition) ORDER BY first_day, id
            """, value
        ) { row in
            let first = try Occurrence(
                firstDay: row.next(), lastDay: row.optional(), starts: row.optional(), ends: row.optional())
            let isWeekly: Bool = try row.next()
            let until: Day? = row.optional()
            var timetable = Timetable(first, repetition: isWeekly ? .weekly(until: until) : .once)
            let days: Set<Day> = row.set()
            let reasons: [String] = try row.next()
            // Weeks that an older version cancelled have no reasons.
            timetable.cancelled = Dictionary(uniqueKeysWithValues: zip(days.sorted(), reasons + days.map { _ in "" }))
            var activity = try Activity(kind: row.next(), title: row.next(), timetable: timetable, ageGroups: row.set())
            activity.id = try row.next()
            activity.revision = try row.next()
            activity.place = row.optional()
            activity.details = row.optional()
            activity.isOnWall = try row.next()
            activity.cancellation = row.optional()
            activity.picture = row.optional()
            return activity
        }
    }
}
