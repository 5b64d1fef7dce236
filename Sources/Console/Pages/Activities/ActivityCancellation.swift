import Club
import Core

/// Cancelling an activity or one week of it, taking that back, and removing what should never have been there.
enum ActivityCancellation {
    static let routes: [Route] = Route.inClub(
        .get("/activities/*/cancel", .tutor) { try page($0, $0.form([:])) },
        .post("/activities/*/cancel", .tutor, cancel),
        .post("/activities/*/restore", .tutor, restore),
        .post("/activities/*/remove", .tutor, remove))

    private static func page(_ context: RequestContext, _ typed: WebForm) throws -> Response {
        let words = context.words
        let activity = try ActivityEditor.ownActivity(context)
        let timetable = activity.timetable
        let weeks =
            timetable.isWeekly ? timetable.occurrences(from: context.today, count: 8 + timetable.cancelled.count) : []
        let choices = weeks.filter { activity.cancellation(of: $0) == nil }.prefix(8).map {
            ($0.firstDay.description, words.only(context.wording.when($0)))
        }
        var form = typed
        if form.values["day"] == nil { form["day"] = choices.first?.0 ?? "" }
        let fields = context.postForm(
            to: context.request.path, "<h2>\(activity.title)</h2><p>\(words.cancellationWarning)</p>",
            .hidden("revision", String(activity.revision)),
            "\(if: !choices.isEmpty, form.menu("day", words.whichDates, choices + [("", words.everyDate)]))",
            form.input("reason", words.reason),
            .note(try context.countTold(of: .activityCancelled, in: activity.ageGroups)),
            .button(words.cancelActivity, style: "danger"))
        return context.page(words.cancelActivity, in: .activities, form: form, "\(try context.ntfyWarning())\(fields)")
    }

    /// The activity as the form saw it, and the week that the form names; nil for every date.
    private static func subject(_ context: RequestContext) throws -> (activity: Activity, week: Occurrence?) {
        var activity = try ActivityEditor.ownActivity(context)
        activity.revision = context.form.revision
        guard context.form.isChecked("day") else { return (activity, nil) }
        guard let day = Day(text: context.form["day"]), activity.timetable.isWeekly,
            let week = activity.timetable.occurrences(from: day, count: 1).first, week.firstDay == day
        else { throw ClubError.changedMeanwhile }
        return (activity, week)
    }

    private static func cancel(_ context: RequestContext) throws -> Response {
        var (activity, week) = try subject(context)
        var form = context.form
        let reason = form.line("reason", limit: ClubMatch.longestText) ?? ""
        guard form.isAccepted else { return try page(context, form) }
        if let week { activity.timetable.cancelled[week.firstDay] = reason } else { activity.cancellation = reason }
        try context.store.write { records in
            try records.save(activity)
            try context.notifier(records).announceCancellation(of: activity, on: week, because: reason)
        }
        return .done(.cancelled, at: "/activities")
    }

    private static func restore(_ context: RequestContext) throws -> Response {
        var (activity, week) = try subject(context)
        if let week { activity.timetable.cancelled[week.firstDay] = nil } else { activity.cancellation = nil }
        try context.store.write { records in
            try records.save(activity)
            try context.notifier(records).announceItIsOnAgain(activity, on: week)
        }
        return .done(.saved, at: "/activities/\(activity.id)")
    }

    /// Only once it is cancelled, so that its families have been told.
    private static func remove(_ context: RequestContext) throws -> Response {
        let activity = try subject(context).activity
        guard activity.cancellation != nil else { throw ClubError.changedMeanwhile }
        try context.store.write { try $0.remove(activity) }
        return .done(.removed, at: "/activities")
    }
}
