import Club

/// The coming activities, as families see them.
enum ActivityPages {
    static let routes: [Route] = Route.inClub(
        .get("/activities", .inClub, list),
        .get("/activities/*", .inClub, show),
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
        return context.page(
            words.activities, in: .activities,
            action: context.accessLevel.includes(.tutor)
                ? .link(words.newOne, to: "/activities/new", style: "primary") : nil,
            """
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
        let tools: HTML = """
            <div class="pair">\(HTML.link(words.edit, to: "/activities/\(activity.id)/edit"))
            \(HTML.link(words.cancelIt, to: "/activities/\(activity.id)/cancel", style: "danger"))</div>
            """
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
            <div class="card"><p class="prose" id="share">\(text)</p>
            <button class="primary" type="button" data-share data-copy="share" data-copied="\(words.copied)" hidden>\
            \(HTML.icon("share"))\(words.share)</button></div>\(if: mayOrganise, tools)
            """)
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
        return """
            <ul class="facts">\(fact("clock", context.wording.when(dates)))\(fact("place", activity.place))
            \(fact("people", ageGroups.names(of: activity.ageGroups).joined(separator: ", ")))
            \(weather.flatMap { fact($0.sky.rawValue, context.words.describe($0)) })</ul>
            """
    }

    private static func credit(_ context: RequestContext, source: String = "") -> HTML {
        #"<p class="note">\#(source) <a href="https://open-meteo.com/">\#(context.wording.weatherCredit)</a></p>"#
    }
}
