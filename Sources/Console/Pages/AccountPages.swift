import Club
import Football
import FoundationEssentials
import Settings
import Storage
import Wording

/// What people can do about their own account, approved or not.
enum AccountPages {
    static let routes: [Route] =
        [
            .get("/account", .applicant) { try page($0, detailsForm($0)) },
            .post("/account", .applicant, saveDetails),
            .get("/account/password", .applicant) { passwordPage($0, $0.form([:])) },
            .post("/account/password", .applicant, lane: .heavy, changePassword),
            .get("/account/export", .applicant, export),
            .get("/account/delete", .applicant) { deletionPage($0, $0.form([:])) },
            .post("/account/delete", .applicant, lane: .heavy, delete),
        ]
        + Route.inClub(
            .get("/account/notifications", .approved, notificationsPage),
            .post("/account/notifications", .approved) { visit in
                try change(visit, at: "/account/notifications") {
                    $0.wantsNotifications = visit.form.isTicked("wanted")
                }
            },
            .post("/account/notifications/test", .approved, sendTest),
            .post("/account/notifications/renew", .approved) { visit in
                try change(visit, at: "/account/notifications") { $0.renewSecrets() }
            },
            .get("/calendar/*", .visitor, calendar))

    private static func detailsForm(_ visit: Visit) -> Form {
        visit.form(["name": visit.account?.name, "email": visit.account?.email])
    }

    private static func page(_ visit: Visit, _ form: Form) throws -> Response {
        let (words, me) = (visit.words, try visit.me())
        let notifications: [HTML] =
            visit.settings[.isClubEnabled] && me.isApproved
            ? [
                .row(
                    words.notificationsAndCalendar, detail: words.notifications(areOn: me.wantsNotifications),
                    to: "/account/notifications")
            ]
            : []
        let links = HTML.list(
            notifications
                + (me.isApproved ? [.row(words.profile, detail: words.profileNote, to: "/football/profile")] : []) + [
                    .row(words.changePassword, detail: words.changePasswordNote, to: "/account/password"),
                    .row(words.exportMyData, detail: words.exportNote, to: "/account/export"),
                    .row(words.deleteMyAccount, detail: words.cannotBeUndone, to: "/account/delete"),
                ])
        return visit.page(
            me.name, in: .account, form: form,
            """
            \(HTML.note("\(me.username) · " + words.summary(of: me, levels: try visit.store.read { try $0.levels() })))
            \(links)\(visit.posting(to: "/account", form.nameInput(), form.emailInput(), .button(words.save)))
            \(visit.posting(to: "/sign-out", style: "", .button(words.signOut, style: "wide")))
            """)
    }

    private static func saveDetails(_ visit: Visit) throws -> Response {
        var form = visit.form
        let (name, email) = (form.personName(), form.email())
        guard form.isAccepted else { return try page(visit, form) }
        return try change(visit, at: "/account") { ($0.name, $0.email) = (name, email) }
    }

    static func change(_ visit: Visit, at path: String, _ change: (inout Account) -> Void) throws -> Response {
        var me = try visit.me()
        change(&me)
        try visit.store.write { try $0.update(me) }
        return .done(.saved, at: path)
    }

    private static func notificationsPage(_ visit: Visit) throws -> Response {
        let (words, me) = (visit.words, try visit.me())
        let form = visit.form(["wanted": me.wantsNotifications ? "yes" : nil])
        let hasRoute = !visit.settings.notificationRoutes.isEmpty
        let push = visit.settings[.ntfyURL].map { server -> HTML in
            """
            <h2>\(words.onYourPhone)</h2><div class="card"><p>\(words.ntfySteps(server: URLComponents(string: server)?.host ?? ""))</p>
            \(visit.copyable(me.pushTopic, id: "topic"))</div>
            """
        }
        let choice = visit.posting(
            to: "/account/notifications",
            form.tick("wanted", words.notifyMe, hint: hasRoute ? words.notifyMeHint : words.noRouteYet),
            .button(words.save))
        return visit.page(
            words.notificationsAndCalendar, in: .account,
            """
            \(choice)\(push)
            \(if: hasRoute, visit.posting(to: "/account/notifications/test", style: "", .button(words.sendATest, style: "wide")))
            <h2>\(words.calendar)</h2><div class="card"><p>\(words.calendarSteps)</p>
            \(visit.copyable("\(visit.origin)/calendar/\(me.calendarToken).ics", id: "calendar"))</div>
            \(HTML.note(words.renewNote))
            \(visit.posting(to: "/account/notifications/renew", style: "", .button(words.renewSecrets, style: "wide")))
            """)
    }

    private static func sendTest(_ visit: Visit) throws -> Response {
        let (me, limit) = (try visit.me(), [Throttle.Key.tests(try visit.me().id)])
        var form = visit.form
        guard visit.isAllowed(limit, for: &form) else { return visit.errorPage(status: form.status, form.alert ?? "") }
        visit.count(limit)
        try visit.store.write {
            try visit.announce(visit.words.test(from: visit.settings[.venueName]), to: [me], in: $0)
        }
        return .done(.sent, at: "/account/notifications")
    }

    private static func calendar(_ visit: Visit) throws -> Response {
        let owner = try visit.calendarOwner()
        var file = CalendarFile(name: visit.settings[.venueName], owner: owner, now: visit.now)
        file.add(try visit.store.read { try $0.activities() }.filter(owner.maySee), in: visit.calendar)
        return file.response
    }

    private static func passwordPage(_ visit: Visit, _ form: Form) -> Response {
        let words = visit.words
        return visit.page(
            words.changePassword, in: .account, form: form,
            visit.posting(
                to: "/account/password", form.passwordInput(words.currentPassword),
                form.newPasswordInput(words.newPassword),
                .button(words.save)))
    }

    private static func changePassword(_ visit: Visit) throws -> Response {
        var form = visit.form
        let me = try visit.me()
        guard try visit.hasPassword(of: me.username, in: &form, otherwise: visit.words.wrongPassword),
            let hash = try form.newPassword()?.hash()
        else { return passwordPage(visit, form) }
        try visit.store.write { try $0.setPasswordHash(hash, of: me.id) }
        return try visit.signingIn(me.id, then: .done(.saved, at: "/account"))
    }

    private static func export(_ visit: Visit) throws -> Response {
        let me = try visit.me()
        let json = try visit.store.read { try AccountExport(me, in: $0).json() }
        return .download(json, type: "application/json", named: "isport-\(me.username).json")
    }

    private static func deletionPage(_ visit: Visit, _ form: Form) -> Response {
        let words = visit.words
        return visit.page(
            words.deleteMyAccount, in: .account, form: form,
            visit.posting(
                to: "/account/delete", "<p>\(words.deletionWarning)</p>", form.passwordInput(words.password),
                .button(words.deleteMyAccount, style: "danger")))
    }

    private static func delete(_ visit: Visit) throws -> Response {
        var form = visit.form
        let me = try visit.me()
        guard try visit.hasPassword(of: me.username, in: &form, otherwise: visit.words.wrongPassword) else {
            return deletionPage(visit, form)
        }
        try visit.store.erase { try $0.remove(me.id) }
        return .done(.accountDeleted, at: "/sign-in")
    }
}
