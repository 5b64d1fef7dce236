import Club
import Core
import FoundationEssentials
import Sport

extension RequestContext {
    func form(showing activity: Activity) -> WebForm {
        let timetable = activity.timetable
        let first = activity.timetable.first
        var form = form([
            "revision": String(activity.revision), "kind": activity.kind.rawValue, "title": activity.title,
            "place": activity.place, "details": activity.details, "on_wall": activity.isOnWall ? "yes" : nil,
            "first_day": first.firstDay.description, "starts": first.starts?.description,
            "ends": first.ends?.description,
            "last_day": first.lastDay == first.firstDay ? nil : first.lastDay.description,
            "weekly": timetable.isWeekly ? "yes" : nil, "repeats_until": timetable.repeatsUntil?.description,
        ])
        form.values["levels"] = activity.ageGroups.map(\.description)
        return form
    }
}

extension WebForm {
    func timetableControls() -> HTML {
        """
        <div class="pair">\(input("first_day", words.date, type: "date", "required"))\(input("starts", words.from, type: "time"))</div>
        <div class="pair">\(input("last_day", words.lastDay, type: "date"))\(input("ends", words.until, type: "time"))</div>
        \(checkbox("weekly", words.repeatsWeekly))
        <div class="if-weekly">\(input("repeats_until", words.repeatsUntil, type: "date", hint: words.mayBeEmpty))</div>
        """
    }

    /// The activity that the form describes, keeping the id, picture and cancellations of `old`.
    mutating func activity(over old: Activity?, ageGroups offered: [AgeGroup], at now: Date, in calendar: VenueCalendar)
        -> Activity?
    {
        let kind = required("kind", words.isRequired, Activity.Kind.init(rawValue:))
        let title = requiredLine("title", limit: 80)
        let ageGroups = ageGroups(among: offered)
        let place = line("place", limit: 120)
        let details = paragraphs("details", limit: 4000)
        if ageGroups.isEmpty { refuse("levels", words.chooseALevel) }
        guard var timetable = timetable(), let kind else { return nil }
        timetable.cancelled = timetable.isWeekly ? old?.timetable.cancelled ?? [:] : [:]
        // Otherwise a mistyped year would save an activity that no list shows.
        if timetable != old?.timetable, timetable.next(at: now, in: calendar) == nil {
            refuse("first_day", words.isPast)
        }

        var activity = Activity(kind: kind, title: title, timetable: timetable, ageGroups: ageGroups)
        activity.place = place
        activity.details = details
        activity.isOnWall = isChecked("on_wall")
        if let old {
            activity.id = old.id
            activity.revision = old.revision
            activity.picture = old.picture
            activity.cancellation = old.cancellation
        }
        return activity
    }

    private mutating func timetable() -> Timetable? {
        let firstDay = required("first_day", words.notADate) { Day(text: $0) }
        let lastDay = optional("last_day", words.notADate) { Day(text: $0) }
        let starts = optional("starts", words.notATime) { TimeOfDay(text: $0)?.toTheMinute }
        let ends = optional("ends", words.notATime) { TimeOfDay(text: $0)?.toTheMinute }
        let until = isChecked("weekly") ? optional("repeats_until", words.notADate) { Day(text: $0) } : nil
        guard let firstDay else { return nil }

        let length = (lastDay ?? firstDay).days(since: firstDay)
        if length < 0 { refuse("last_day", words.isBeforeTheStart) }
        if length > 6, isChecked("weekly") { refuse("last_day", words.longerThanAWeek) }
        if let until, until < firstDay { refuse("repeats_until", words.isBeforeTheStart) }
        if ends != nil, starts == nil { refuse("starts", words.endNeedsStart) }
        if let starts, let ends, length == 0, ends.seconds <= starts.seconds {
            refuse("ends", words.endsBeforeItStarts)
        }
        return Timetable(
            Occurrence(firstDay: firstDay, lastDay: lastDay, starts: starts, ends: ends),
            repetition: isChecked("weekly") ? .weekly(until: until) : .once)
    }
}
