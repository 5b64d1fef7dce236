import Club
import Core
import FoundationEssentials
import Pictures
import Storage

/// Making, changing and cancelling an activity, and notifying its age groups.
enum ActivityEditor {
    static let routes: [Route] = Route.inClub(
        .get("/activities/new", .tutor) { try page($0, blankForm($0), for: nil) },
        .post("/activities/new", .tutor, workQueue: .heavy, uploadLimit: Photograph.largestFile) {
            try save($0, over: nil)
        },
        .get("/activities/*/edit", .tutor) { context in
            let activity = try ownActivity(context)
            return try page(context, context.form(showing: activity), for: activity)
        },
        .post("/activities/*/edit", .tutor, workQueue: .heavy, uploadLimit: Photograph.largestFile, saveChanges),
        .get("/activities/*/cancel", .tutor, cancellationPage),
        .post("/activities/*/cancel", .tutor, cancel))

    private static func ownActivity(_ context: RequestContext) throws -> Activity {
        let activity = try ActivityPages.activity(context)
        guard try context.me().mayOrganise(for: activity.ageGroups) else { throw Rejection.forbidden }
        return activity
    }

    private static func ownAgeGroups(_ context: RequestContext) throws -> [AgeGroup] {
        let me = try context.me()
        return try context.store.read { try $0.ageGroups() }.filter { me.mayOrganise(for: [$0.id]) }
    }

    private static func blankForm(_ context: RequestContext) throws -> WebForm {
        let ageGroups = try ownAgeGroups(context)
        return context.form([
            "kind": Activity.Kind.weekend.rawValue, "levels": ageGroups.count == 1 ? ageGroups[0].id.description : nil,
        ])
    }

    private static func page(_ context: RequestContext, _ form: WebForm, for old: Activity?) throws -> Response {
        let words = context.words
        let fields = context.postForm(
            to: old == nil ? "/activities/new" : context.request.path, hasFile: true, form.hiddenField("revision"),
            form.pills("kind", words.kind, Activity.Kind.allCases.map { ($0.rawValue, context.wording.name($0)) }),
            form.input("title", words.title, "required"), form.timetableControls(),
            form.input("place", words.place, hint: words.placeHint), form.ageGroupPills(try ownAgeGroups(context)),
            form.textArea("details", words.details),
            context.pictureInput(in: form, hint: words.pictureHint),
            "\(if: old?.picture != nil, form.checkbox("remove_picture", words.removePicture))",
            form.checkbox("on_wall", words.showOnTheWall, hint: words.wallIsPublic), .button(words.save))
        return context.page(
            old == nil ? words.newActivity : words.editActivity, in: .activities, form: form,
            "\(try context.ntfyWarning())\(fields)")
    }

    private static func saveChanges(_ context: RequestContext) throws -> Response {
        guard let id = Activity.ID(context.parameter), try context.store.read({ try $0.activity(id) }) == nil else {
            return try save(context, over: ownActivity(context))
        }
        var form = context.form
        form.refuse(context.words.cancelledMeanwhile, status: 409)
        return try page(context, form, for: nil)
    }

    private static func save(_ context: RequestContext, over old: Activity?) throws -> Response {
        var form = context.form
        let edited = form.activity(
            over: old, ageGroups: try ownAgeGroups(context), at: context.now, in: context.calendar)
        let jpeg = context.picture(for: &form)
        if let old, form.revision != old.revision {
            let summary = details(of: old, context, ageGroups: try context.store.read { try $0.ageGroups() })
            form.refuseAsStale(
                currentRevision: old.revision,
                now: [old.title, summary, old.details].compactMap { $0 }.joined(separator: "\n"))
        }
        guard form.isAccepted, var activity = edited else { return try page(context, form, for: old) }
        if form.isChecked("remove_picture") { activity.picture = nil }
        if jpeg != nil { activity.picture = PictureID.random() }

        let id = try context.store.write { records in
            activity.id = try records.save(activity, jpeg: jpeg)
            if old.map(activity.isWorthNotifying(since:)) ?? true {
                try notify(
                    old == nil ? .activityCreated : .activityChanged, activity, to: activity.ageGroups, context, records
                )
            }
            // An age group that was removed from it is told that it is cancelled.
            if let old {
                try notify(.activityCancelled, old, to: old.ageGroups, except: activity.ageGroups, context, records)
            }
            return activity.id
        }
        return .done(.saved, at: "/activities/\(id)")
    }

    private static func cancellationPage(_ context: RequestContext) throws -> Response {
        let words = context.words
        let activity = try ownActivity(context)
        let weeks = activity.timetable.isWeekly ? activity.timetable.occurrences(from: context.today, count: 8) : []
        let choices =
            weeks.map { ($0.firstDay.description, words.only(context.wording.when($0))) } + [("", words.everyDate)]
        let form = context.form(["day": weeks.first?.firstDay.description])
        let fields = context.postForm(
            to: context.request.path, "<h2>\(activity.title)</h2><p>\(words.cancellationWarning)</p>",
            .hidden("revision", String(activity.revision)),
            "\(if: !weeks.isEmpty, form.menu("day", words.whichDates, choices))",
            .button(words.cancelActivity, style: "danger"))
        return context.page(words.cancelActivity, in: .activities, "\(try context.ntfyWarning())\(fields)")
    }

    private static func cancel(_ context: RequestContext) throws -> Response {
        var activity = try ownActivity(context)
        activity.revision = context.form.revision
        var cancelled = activity
        try context.store.write { records in
            if context.form["day"].isEmpty {
                try records.remove(activity)
            } else {
                guard let day = Day(text: context.form["day"]), activity.timetable.isWeekly,
                    let week = activity.timetable.occurrences(from: day, count: 1).first, week.firstDay == day
                else { throw ClubError.changedMeanwhile }
                activity.timetable.skipped.insert(day)
                cancelled.timetable = Timetable(week)
                try records.save(activity)
            }
            let isOneWeek = cancelled.timetable != activity.timetable
            try notify(.activityCancelled, cancelled, to: cancelled.ageGroups, isOneWeek: isOneWeek, context, records)
        }
        return .done(.cancelled, at: "/activities")
    }

    private static func notify(
        _ event: NotificationContent.Event, _ activity: Activity, to ageGroups: Set<AgeGroup.ID>,
        except excluded: Set<AgeGroup.ID> = [], isOneWeek: Bool = false,
        _ context: RequestContext, _ records: ClubRecords
    ) throws {
        let context = context.inVenueLanguage
        let path = "/activities/\(activity.id)"
        let timetable = activity.timetable
        let content = NotificationContent(
            event, title: context.words.headline(event, title: activity.title),
            text: details(of: activity, context, ageGroups: try records.ageGroups()),
            path: event == .activityCancelled ? "/activities" : path,
            expires: timetable.isWeekly ? nil : timetable.first.span(in: context.calendar).upperBound)
        let people = try records.accounts().filter {
            $0.isNotified(about: ageGroups) && !$0.isNotified(about: excluded)
        }
        // A cancellation goes first, so an earlier push that is still waiting would seem to take it back.
        let outdated: [NotificationContent.Event] =
            isOneWeek ? [] : event == .activityCancelled ? [.activityCreated, .activityChanged] : [.activityChanged]
        for person in people {
            for event in outdated { try records.removePushes(event, about: path, to: person.id) }
        }
        try context.notify(content, to: people, in: records)
    }

    private static func details(of activity: Activity, _ context: RequestContext, ageGroups: [AgeGroup]) -> String {
        let dates = activity.timetable.next(at: context.now, in: context.calendar) ?? activity.timetable.first
        return context.wording.details(of: activity, on: dates, ageGroups: ageGroups)
    }
}
