import Club
import Core

/// The coming activities, as families see them.
enum ActivityPages {
    static let routes: [Route] = Route.inClub(
        .get("/activities", .inClub, list),
        .get("/activities/*", .inClub, show),
        .post("/activities/*/answer", .inClub, answer),
        .get("/activities/*/picture", .inClub, picture))

    /// Another age group's activity gives 404 and not 403, so that its id reveals nothing.
    static func activity(_ context: RequestContext) throws -> Activity {
        let activity: Activity = try context.find { try $0.activity($1) }
        guard try context.me().maySee(activity) else { throw Rejection.notFound }
        return activity
    }

    private static func list(_ context: RequestContext) throws -> Response {
        let words = context.words
        let me = try context.me()
        let (all, ageGroups) = try context.store.read {
            try ($0.upcomingActivities(at: context.now, in: context.calendar), $0.ageGroups())
        }
        let upcomingActivities = all.filter { me.maySee($0.activity) }
        let cards = upcomingActivities.map { upcoming -> HTML in
            let activity = upcoming.activity
            return """
                <a class="card activity" href="/activities/\(activity.id)">\(image(of: activity))
                <div>\(tags(of: activity, context))<h2>\(activity.title)</h2>
                \(facts(of: activity, on: upcoming.dates, weather: upcoming.weather, ageGroups: ageGroups, context))</div></a>
                """
        }
        let hasNoAgeGroup = me.ageGroups.isEmpty && !me.isAdministrator
        return context.clubPage(
            words.activities,
            action: context.accessLevel.includes(.tutor)
                ? .link(words.newOne, to: "/activities/new", style: "primary") : nil,
            """
            \(try NoticePages.banners(context))\(try NotificationPages.offer(context))
            \(cards)\(if: cards.isEmpty, .empty(hasNoAgeGroup ? words.onNoLevel : words.noActivities, icon: "activities"))
            \(if: upcomingActivities.contains { $0.weather != nil }, credit(context))
            """)
    }

    private static func show(_ context: RequestContext) throws -> Response {
        let words = context.words
        let activity = try activity(context)
        let (forecasts, ageGroups) = try context.store.read { try ($0.forecasts(), $0.ageGroups()) }
        let upcoming = UpcomingActivity.coming(
            of: [activity], forecasts: forecasts, at: context.now, in: context.calendar
        ).first
        let dates = upcoming?.dates ?? activity.timetable.first
        let text = context.wording.shareText(
            for: activity, on: dates, ageGroups: ageGroups, venue: context.settings[.venueName])
        let mayOrganise = try context.me().mayOrganise(for: activity.ageGroups)
        let answers =
            upcoming == nil || upcoming?.cancellation != nil
            ? nil
            : try context.answers(
                to: .activity(activity.id, dates.firstDay), for: activity.ageGroups,
                at: "/activities/\(activity.id)/answer",
                mayManage: context.me().mayManage(anyOf: activity.ageGroups))
        let isTownUnknown = activity.place.flatMap { forecasts[$0] }.map { $0.town == nil } ?? false
        return context.page(
            activity.title, in: .activities,
            """
            \(if: upcoming == nil, .note(words.isOver))
            <article class="card activity">\(image(of: activity))<div>\(tags(of: activity, context))
            \(facts(of: activity, on: dates, weather: upcoming?.weather, ageGroups: ageGroups, context))
            \(activity.details.map { details -> HTML in #"<p class="prose">\#(details)</p>"# })</div></article>
            \(upcoming?.weather.map { credit(context, source: words.source(of: $0)) })
            \(if: isTownUnknown && mayOrganise, .note(words.noTownFound))
            \(answers)<div class="card"><p class="prose" id="share">\(text)</p>
            <button class="primary" type="button" data-share data-copy="share" data-copied="\(words.copied)" hidden>\
            \(HTML.icon("share"))\(words.share)</button></div>\(if: mayOrganise, tools(for: activity, context))
            """)
    }

    private static func tools(for activity: Activity, _ context: RequestContext) -> HTML {
        let words = context.words
        let path = "/activities/\(activity.id)"
        func form(_ action: String, day: Day? = nil, _ button: HTML) -> HTML {
            context.postForm(
                to: "\(path)/\(action)", style: "", .hidden("revision", String(activity.revision)),
                .hidden("day", day?.description ?? ""), button)
        }
        guard activity.cancellation == nil else {
            return .pair(
                form("restore", .button(words.isOnAgain, style: "wide")),
                form("remove", .button(words.remove, style: "danger wide")))
        }
        let weeks = cancelledWeeks(of: activity, context).map { day, reason in
            HTML.item(
                context.wording.date(day), detail: context.wording.cancelled(because: reason),
                form("restore", day: day, .button(words.isOnAgain, style: "")))
        }
        return
            "\(HTML.pair(.link(words.edit, to: "\(path)/edit"), .link(words.cancelIt, to: "\(path)/cancel", style: "danger")))\(HTML.list(weeks))"
    }

    /// Those that are not over, soonest first.
    private static func cancelledWeeks(of activity: Activity, _ context: RequestContext) -> [(day: Day, reason: String)]
    {
        activity.timetable.cancelled.filter { day, _ in
            day >= context.today && activity.timetable.occurrences(from: day, count: 1).first?.firstDay == day
        }
        .sorted { $0.key < $1.key }.map { ($0, $1) }
    }

    /// The form names the date, so that a page left open does not answer for the week after.
    private static func answer(_ context: RequestContext) throws -> Response {
        let activity = try activity(context)
        guard let day = activity.timetable.next(at: context.now, in: context.calendar)?.firstDay,
            day.description == context.form["day"]
        else {
            throw ClubError.changedMeanwhile
        }
        return try context.saveAnswer(
            to: .activity(activity.id, day), for: activity.ageGroups, then: "/activities/\(activity.id)")
    }

    private static func picture(_ context: RequestContext) throws -> Response {
        guard let id = try activity(context).picture, let jpeg = try context.store.read({ try $0.pictureFile(id) })
        else {
            throw Rejection.notFound
        }
        return Response(type: "image/jpeg", body: jpeg).with("Cache-Control", "private, max-age=86400")
    }

    /// The id in the address makes a browser fetch a changed picture.
    private static func image(of activity: Activity) -> HTML? {
        activity.picture.map {
            #"<img src="/activities/\#(activity.id)/picture?v=\#($0.rawValue)" alt="" loading="lazy">"#
        }
    }

    private static func tags(of activity: Activity, _ context: RequestContext) -> HTML {
        """
        <p class="tags"><span class="tag \(activity.kind.rawValue)">\(context.wording.name(activity.kind))</span>
        \(if: activity.timetable.isWeekly, #"<span class="tag">\#(context.wording.everyWeek)</span>"#)
        \(if: activity.isOnWall && context.accessLevel.includes(.tutor), #"<span class="tag">\#(context.words.onTheWall)</span>"#)</p>
        """
    }

    private static func facts(
        of activity: Activity, on dates: Occurrence, weather: Weather?, ageGroups: [AgeGroup], _ context: RequestContext
    )
        -> HTML
    {
        func fact(_ icon: String, _ text: String?) -> HTML? { text.map { "<li>\(HTML.icon(icon))\($0)</li>" } }
        let wording = context.wording
        let later = cancelledWeeks(of: activity, context).filter {
            $0.day > dates.firstDay && activity.cancellation == nil
        }
        let cancellations =
            [activity.cancellation(of: dates).map(wording.cancelled(because:))].compactMap { $0 }
            + later.map { "\(wording.date($0.day)) · \(wording.cancelled(because: $0.reason))" }
        return """
            \(cancellations.map { text -> HTML in #"<p class="problem">\#(text)</p>"# })
            <ul class="facts">\(fact("clock", context.wording.when(dates)))\(fact("place", activity.place))
            \(fact("people", ageGroups.names(of: activity.ageGroups).joined(separator: ", ")))
            \(weather.flatMap { fact($0.sky.rawValue, context.words.describe($0)) })</ul>
            """
    }

    private static func credit(_ context: RequestContext, source: String = "") -> HTML {
        #"<p class="note">\#(source) <a href="https://open-meteo.com/">\#(context.wording.weatherCredit)</a></p>"#
    }
}
