import Club
import FoundationEssentials

/// What each person is told of, and their calendar of the club.
enum NotificationPages {
    static let path: String = "/account/notifications"

    static let routes: [Route] = Route.inClub(
        .get(path, .inClub, page),
        .post(path, .inClub, save),
        .post("\(path)/test", .inClub, sendTest),
        .post("\(path)/renew", .inClub) { try AccountPages.change($0, at: path) { $0.renewSecrets() } },
        .get("/calendar/*", .visitor, calendar))

    /// For the first page after approval, until it is answered.
    static func offer(_ context: RequestContext) throws -> HTML? {
        let me = try context.me()
        guard !me.hasChosenNotifications, !me.ageGroups.isEmpty, !context.settings.notificationChannels.isEmpty else {
            return nil
        }
        return context.postForm(
            to: path, "<p>\(context.words.notificationOffer)</p>",
            .pair(
                #"<button class="primary" name="wanted" value="yes">\#(context.words.notifyMe)</button>"#,
                #"<button name="declined" value="yes">\#(context.words.noThanks)</button>"#))
    }

    private static func page(_ context: RequestContext) throws -> Response {
        let words = context.words
        let me = try context.me()
        let form = context.form(
            ["wanted": me.wantsNotifications, "goals": me.wantsGoals, "results": me.wantsResults].mapValues {
                $0 ? "yes" : nil
            })
        let hasChannel = !context.settings.notificationChannels.isEmpty
        let choice = context.postForm(
            to: path,
            form.checkbox("wanted", words.notifyMe, hint: hasChannel ? words.notifyMeHint : words.noChannelYet),
            form.checkbox("goals", words.notifyMeOfGoals), form.checkbox("results", words.notifyMeOfResults),
            .button(words.save))
        return context.page(
            words.notificationsAndCalendar, in: .account,
            """
            \(context.settings[.ntfyURL].map { subscription(to: me.pushTopic, at: $0, context) })\(choice)
            \(if: hasChannel, context.postForm(to: "\(path)/test", style: "", .button(words.sendATest, style: "wide")))
            <h2>\(words.calendar)</h2><div class="card"><p>\(words.calendarSteps)</p>
            \(HTML.link(words.addToCalendar, to: "webcal\(context.origin.drop { $0 != ":" })/calendar/\(me.calendarToken).ics"))
            \(context.copyable("\(context.origin)/calendar/\(me.calendarToken).ics", id: "calendar"))</div>
            \(HTML.note(words.renewNote))
            \(context.postForm(to: "\(path)/renew", style: "", .button(words.renewSecrets, style: "wide")))
            """)
    }

    /// Only ntfy's Android app takes an `ntfy:` link. Opening the topic in its web app subscribes too.
    private static func subscription(to topic: String, at server: String, _ context: RequestContext) -> HTML {
        let words = context.words
        let web = (server.hasSuffix("/") ? server : server + "/") + topic
        let app = "ntfy" + web.drop { $0 != ":" } + (web.lowercased().hasPrefix("https:") ? "" : "?secure=false")
        return """
            <h2>\(words.onYourPhone)</h2><div class="card">\(HTML.link(words.subscribeInApp, to: app, style: "primary"))\
            \(HTML.link(words.subscribeInBrowser, to: web))<p>\(words.ntfySteps(server: URLComponents(string: server)?.host ?? ""))</p>
            \(context.copyable(topic, id: "topic"))</div>
            """
    }

    private static func save(_ context: RequestContext) throws -> Response {
        let form = context.form
        return try AccountPages.change(context, at: form.isChecked("declined") ? "/activities" : path) { account in
            account.wantsNotifications = form.isChecked("wanted")
            account.wantsGoals = form.isChecked("goals")
            account.wantsResults = form.isChecked("results")
            account.hasChosenNotifications = true
        }
    }

    private static func sendTest(_ context: RequestContext) throws -> Response {
        let me = try context.me()
        let limit = [Throttle.Key.tests(me.id)]
        var form = context.form
        guard context.isUnderLimit(limit, for: &form) else {
            return context.errorPage(status: form.status, form.alert ?? "")
        }
        context.countAttempt(limit)
        try context.store.write {
            try context.notifier($0).post(context.words.test(from: context.settings[.venueName]), to: [me])
        }
        return .done(.sent, at: path)
    }

    private static func calendar(_ context: RequestContext) throws -> Response {
        let owner = try context.calendarOwner()
        let (activities, season) = try context.store.read { try ($0.activities(), $0.clubSeason()) }
        let matches = season.matches.filter {
            owner.belongs(to: season.ageGroups(of: $0)) || owner.isAdministrator && !season.ownTeams(in: $0).isEmpty
        }
        var file = CalendarFile(name: context.settings[.venueName], source: owner.calendarToken, now: context.now)
        file.add(activities.filter(owner.maySee), in: context.calendar, words: context.wording)
        file.add(matches, of: season, words: context.wording)
        return file.response
    }
}
