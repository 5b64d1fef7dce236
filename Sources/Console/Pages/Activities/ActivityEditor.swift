import Club
import Core
import FoundationEssentials
import Pictures
import Storage

/// Making and changing an activity, and notifying its age groups.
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
        .post("/activities/*/edit", .tutor, workQueue: .heavy, uploadLimit: Photograph.largestFile, saveChanges))

    static func ownActivity(_ context: RequestContext) throws -> Activity {
        let activity = try ActivityPages.activity(context)
        guard try context.me().mayOrganise(for: activity.ageGroups) else { throw Rejection.forbidden }
        return activity
    }

    private static func blankForm(_ context: RequestContext) throws -> WebForm {
        let ageGroups = try context.ownAgeGroups()
        return context.form([
            "kind": Activity.Kind.weekend.rawValue, "levels": ageGroups.count == 1 ? ageGroups[0].id.description : nil,
        ])
    }

    private static func page(_ context: RequestContext, _ form: WebForm, for old: Activity?) throws -> Response {
        let words = context.words
        let ageGroups = try context.ownAgeGroups()
        let told =
            try old.map { try context.countTold(of: .activityChanged, in: $0.ageGroups) }
            ?? context.countsTold(of: .activityCreated, in: ageGroups)
        let fields = context.postForm(
            to: old == nil ? "/activities/new" : context.request.path, hasFile: true, form.hiddenField("revision"),
            form.pills("kind", words.kind, Activity.Kind.allCases.map { ($0.rawValue, context.wording.name($0)) }),
            form.input("title", words.title, "required"), form.timetableControls(),
            form.input("place", words.place, hint: words.placeHint), form.ageGroupPills(ageGroups, hint: told),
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
            over: old, ageGroups: try context.ownAgeGroups(), at: context.now, in: context.calendar)
        let jpeg = context.picture(for: &form)
        if let old, form.revision != old.revision {
            let summary = context.wording.details(
                of: old, on: old.timetable.current(at: context.now, in: context.calendar),
                ageGroups: try context.store.read { try $0.ageGroups() })
            form.refuseAsStale(
                currentRevision: old.revision,
                now: [old.title, summary, old.details].compactMap { $0 }.joined(separator: "\n"))
        }
        guard form.isAccepted, var activity = edited else { return try page(context, form, for: old) }
        if form.isChecked("remove_picture") { activity.picture = nil }
        if jpeg != nil { activity.picture = PictureID.random() }

        let id = try context.store.write { records in
            activity.id = try records.save(activity, jpeg: jpeg)
            try context.notifier(records).announce(activity, since: old)
            return activity.id
        }
        return .done(.saved, at: "/activities/\(id)")
    }
}
