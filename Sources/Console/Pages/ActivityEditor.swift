import Club
import Football
import FoundationEssentials
import Pictures
import Settings
import Storage
import Wording

/// Making, changing and cancelling an activity, and telling its levels.
enum ActivityEditor {
    private static let largestPicture = 12 << 20

    static let routes: [Route] = Route.inClub(
        .get("/activities/new", .tutor) { try page($0, blankForm($0), for: nil) },
        .post("/activities/new", .tutor, lane: .heavy, uploadLimit: largestPicture) { try save($0, over: nil) },
        .get("/activities/*/edit", .tutor) { visit in
            let activity = try ownActivity(visit)
            return try page(visit, visit.form(showing: activity), for: activity)
        },
        .post("/activities/*/edit", .tutor, lane: .heavy, uploadLimit: largestPicture, saveChanges),
        .get("/activities/*/cancel", .tutor, cancellationPage),
        .post("/activities/*/cancel", .tutor, cancel))

    private static func ownActivity(_ visit: Visit) throws -> Activity {
        let activity = try ActivityPages.activity(visit)
        guard try visit.me().mayOrganise(for: activity.levels) else { throw Rejection.forbidden }
        return activity
    }

    private static func ownLevels(_ visit: Visit) throws -> [Level] {
        let me = try visit.me()
        return try visit.store.read { try $0.levels() }.filter { me.mayOrganise(for: [$0.id]) }
    }

    private static func blankForm(_ visit: Visit) throws -> Form {
        let levels = try ownLevels(visit)
        return visit.form([
            "kind": Activity.Kind.weekend.rawValue, "levels": levels.count == 1 ? levels[0].id.description : nil,
        ])
    }

    private static func page(_ visit: Visit, _ form: Form, for old: Activity?) throws -> Response {
        let words = visit.words
        let isPictureLost = visit.request.upload != nil
        let fields = visit.posting(
            to: old == nil ? "/activities/new" : visit.request.path, hasFile: true, form.carry("revision"),
            form.pills("kind", words.kind, Activity.Kind.allCases.map { ($0.rawValue, visit.wording.name($0)) }),
            form.input("title", words.title, "required"), form.timetableControls(),
            form.input("place", words.place, hint: words.placeHint), form.levelPills(try ownLevels(visit)),
            form.textArea("details", words.details),
            form.input(
                "picture", words.picture, type: "file",
                hint: isPictureLost ? words.chooseThePictureAgain : words.pictureHint,
                #"accept="image/jpeg,image/png,image/webp,image/gif" data-shrink"#),
            "\(if: old?.picture != nil, form.tick("remove_picture", words.removePicture))",
            form.tick("on_wall", words.showOnTheWall, hint: words.wallIsPublic), .button(words.save))
        return visit.page(old == nil ? words.newActivity : words.editActivity, in: .activities, form: form, fields)
    }

    private static func saveChanges(_ visit: Visit) throws -> Response {
        guard let id = Activity.ID(visit.parameter), try visit.store.read({ try $0.activity(id) }) == nil else {
            return try save(visit, over: ownActivity(visit))
        }
        var form = visit.form
        form.refuse(visit.words.cancelledMeanwhile, status: 409)
        return try page(visit, form, for: nil)
    }

    private static func save(_ visit: Visit, over old: Activity?) throws -> Response {
        var form = visit.form
        let read = form.activity(over: old, levels: try ownLevels(visit), at: visit.now, in: visit.calendar)
        let jpeg = picture(visit, for: &form)
        if let old, form.revision != old.revision {
            let summary = particulars(of: old, visit, levels: try visit.store.read { try $0.levels() })
            form.refuseAsStale(
                currentRevision: old.revision,
                now: [old.title, summary, old.details].compactMap { $0 }.joined(separator: "\n"))
        }
        guard form.isAccepted, var activity = read else { return try page(visit, form, for: old) }
        if form.isTicked("remove_picture") { activity.picture = nil }
        if jpeg != nil { activity.picture = PictureID(rawValue: Secret.token()) }

        let id = try visit.store.write { records in
            activity.id = try records.save(activity, jpeg: jpeg)
            if old.map(activity.isNews(since:)) ?? true {
                try announce(
                    old == nil ? .activityCreated : .activityChanged, activity, to: activity.levels, visit, records)
            }
            // For a level that was taken off it, it is cancelled.
            if let old {
                try announce(.activityCancelled, old, to: old.levels, except: activity.levels, visit, records)
            }
            return activity.id
        }
        return .done(.saved, at: "/activities/\(id)")
    }

    private static func picture(_ visit: Visit, for form: inout Form) -> Data? {
        switch visit.request.upload {
        case nil: break
        case .tooLarge: form.refuse("picture", visit.words.fileTooLarge(megabytes: largestPicture >> 20))
        case .file(let file):
            do { return try Photograph.reencoded(file) } catch {
                form.refuse("picture", visit.words.unreadablePicture(error.description))
            }
        }
        return nil
    }

    private static func cancellationPage(_ visit: Visit) throws -> Response {
        let (words, activity) = (visit.words, try ownActivity(visit))
        let weeks = activity.timetable.isWeekly ? activity.timetable.occurrences(from: visit.today, count: 8) : []
        let choices =
            weeks.map { ($0.firstDay.description, words.only(visit.wording.when($0))) } + [("", words.everyDate)]
        let form = visit.form(["day": weeks.first?.firstDay.description])
        return visit.page(
            words.callOffActivity, in: .activities,
            visit.posting(
                to: visit.request.path, "<h2>\(activity.title)</h2><p>\(words.cancellationWarning)</p>",
                .hidden("revision", String(activity.revision)),
                "\(if: !weeks.isEmpty, form.menu("day", words.whichDates, choices))",
                .button(words.callOffActivity, style: "danger")))
    }

    private static func cancel(_ visit: Visit) throws -> Response {
        var activity = try ownActivity(visit)
        activity.revision = visit.form.revision
        var cancelled = activity
        try visit.store.write { records in
            if visit.form["day"].isEmpty {
                try records.remove(activity)
            } else {
                guard let day = Day(text: visit.form["day"]), activity.timetable.isWeekly,
                    let week = activity.timetable.occurrences(from: day, count: 1).first, week.firstDay == day
                else { throw Refusal.changedMeanwhile }
                activity.timetable.skipped.insert(day)
                cancelled.timetable = Timetable(week)
                try records.save(activity)
            }
            try announce(.activityCancelled, cancelled, to: cancelled.levels, visit, records)
        }
        return .done(.cancelled, at: "/activities")
    }

    private static func announce(
        _ event: Announcement.Event, _ activity: Activity, to levels: Set<Level.ID>, except spared: Set<Level.ID> = [],
        _ visit: Visit, _ records: ClubRecords
    ) throws {
        let visit = visit.inPublic
        let announcement = Announcement(
            event, title: visit.words.headline(event, title: activity.title),
            text: particulars(of: activity, visit, levels: try records.levels()),
            path: event == .activityCancelled ? "/activities" : "/activities/\(activity.id)")
        let people = try records.accounts().filter { $0.isNotified(about: levels) && !$0.isNotified(about: spared) }
        try visit.announce(announcement, to: people, in: records)
    }

    private static func particulars(of activity: Activity, _ visit: Visit, levels: [Level]) -> String {
        let dates = activity.timetable.next(at: visit.now, in: visit.calendar) ?? activity.timetable.first
        return visit.wording.particulars(of: activity, on: dates, levels: levels)
    }
}
