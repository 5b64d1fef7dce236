import Club
import Core

extension Wording {
    package func name(_ kind: Activity.Kind) -> String { templates.name(kind) }
    package func name(_ sky: Sky) -> String { templates.name(sky) }

    /// `Rain, 4° to 11°`
    package func outlook(_ weather: Weather) -> String {
        "\(name(weather.sky)), " + templates.temperatures(low: weather.low, high: weather.high)
    }

    /// `Sat 14 Mar, 15:00–17:00`, or `Sat 14 Mar, 08:00 – Sun 15 Mar`
    package func when(_ dates: Occurrence) -> String {
        func moment(_ day: Day, _ time: TimeOfDay?) -> String { date(day) + (time.map { ", \($0)" } ?? "") }
        let start = moment(dates.firstDay, dates.starts)
        guard dates.lastDay == dates.firstDay else { return "\(start) – \(moment(dates.lastDay, dates.ends))" }
        return start + (dates.ends.map { "–\($0)" } ?? "")
    }

    /// `Cancelled · Waterlogged pitch`
    package func cancelled(because reason: String) -> String {
        phrases.activityIsCancelled + (reason.isEmpty ? "" : " · \(reason)")
    }

    /// Marked if it is cancelled on that date.
    package func title(of activity: Activity, on dates: Occurrence) -> String {
        activity.cancellation(of: dates) == nil ? activity.title : cancelled(because: activity.title)
    }

    /// When, where and for whom, one line each.
    package func details(of activity: Activity, on dates: Occurrence, ageGroups: [AgeGroup]) -> String {
        let repetition = activity.timetable.isWeekly ? " (\(templates.weekly))" : ""
        let audience =
            activity.ageGroups.count == ageGroups.count
            ? templates.forEveryone : ageGroups.names(of: activity.ageGroups).joined(separator: ", ")
        return [when(dates) + repetition, activity.place, audience].compactMap { $0 }.joined(separator: "\n")
    }

    /// A few lines that make sense without a link, because the reader may be unable to reach the console.
    package func shareText(for activity: Activity, on dates: Occurrence, ageGroups: [AgeGroup], venue: String) -> String
    {
        "\(title(of: activity, on: dates)) · \(venue)\n" + details(of: activity, on: dates, ageGroups: ageGroups)
    }
}
