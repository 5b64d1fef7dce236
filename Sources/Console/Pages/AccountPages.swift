import Club
import FoundationEssentials

/// What people can do about their own account, approved or not.
enum AccountPages {
    static let routes: [Route] = [
        .get("/account", .applicant) { try page($0, detailsForm($0)) },
        .post("/account", .applicant, saveDetails),
        .get("/account/password", .applicant) { passwordPage($0, $0.form([:])) },
        .post("/account/password", .applicant, workQueue: .heavy, changePassword),
        .get("/account/export", .applicant, workQueue: .seasons, export),
        .get("/account/delete", .applicant) { deletionPage($0, $0.form([:])) },
        .post("/account/delete", .applicant, workQueue: .heavy, delete),
    ]

    private static func detailsForm(_ context: RequestContext) -> WebForm {
        context.form(["name": context.account?.name, "email": context.account?.email])
    }

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        let me = try context.me()
        let notifications: [HTML] =
            context.settings[.isClubEnabled] && me.accessLevel.includes(.inClub)
            ? [
                .row(
                    words.notificationsAndCalendar,
                    detail: words.notifications(areOn: me.wantsNotifications || me.wantsGoals || me.wantsResults),
                    to: NotificationPages.path)
            ]
            : []
        let links = HTML.list(
            notifications
                + (me.isApproved ? [.row(words.profile, detail: words.profileNote, to: "/football/profile")] : []) + [
                    .row(words.changePassword, detail: words.changePasswordNote, to: "/account/password"),
                    .row(words.exportMyData, detail: words.exportNote, to: "/account/export"),
                    .row(words.deleteMyAccount, detail: words.cannotBeUndone, to: "/account/delete"),
                ])
        return context.page(
            me.name, in: .account, form: form,
            """
            \(HTML.note("\(me.username) · " + words.summary(of: me, ageGroups: try context.store.read { try $0.ageGroups() })))
            \(links)\(context.postForm(to: "/account", form.nameInput(), form.emailInput(), .button(words.save)))
            \(context.postForm(to: "/sign-out", style: "", .button(words.signOut, style: "wide")))
            """)
    }

    private static func saveDetails(_ context: RequestContext) throws -> Response {
        var form = context.form
        let name = form.personName()
        let email = form.email()
        guard form.isAccepted else { return try page(context, form) }
        return try change(context, at: "/account") { account in
            account.name = name
            account.email = email
        }
    }

    static func change(_ context: RequestContext, at path: String, _ change: (inout Account) -> Void) throws -> Response
    {
        var me = try context.me()
        change(&me)
        try context.store.write { try $0.update(me) }
        return .done(.saved, at: path)
    }

    private static func passwordPage(_ context: RequestContext, _ form: WebForm) -> Response {
        let words = context.words
        return context.page(
            words.changePassword, in: .account, form: form,
            context.postForm(
                to: "/account/password", form.passwordInput(words.currentPassword),
                form.newPasswordInput(words.newPassword),
                .button(words.save)))
    }

    private static func changePassword(_ context: RequestContext) throws -> Response {
        var form = context.form
        let me = try context.me()
        guard try context.hasPassword(of: me.username, in: &form, otherwise: context.words.wrongPassword),
            let hash = try form.newPassword()?.hash()
        else { return passwordPage(context, form) }
        try context.store.write { try $0.setPasswordHash(hash, of: me.id) }
        return try context.signingIn(me.id, then: .done(.saved, at: "/account"))
    }

    private static func export(_ context: RequestContext) throws -> Response {
        let me = try context.me()
        let json = try context.store.readSeparately { try AccountExport(me, in: $0).json() }
        return .download(json, type: "application/json", named: "isport-\(me.username).json")
    }

    private static func deletionPage(_ context: RequestContext, _ form: WebForm) -> Response {
        let words = context.words
        return context.page(
            words.deleteMyAccount, in: .account, form: form,
            context.postForm(
                to: "/account/delete", "<p>\(words.deletionWarning)</p>", form.passwordInput(words.password),
                .button(words.deleteMyAccount, style: "danger")))
    }

    private static func delete(_ context: RequestContext) throws -> Response {
        var form = context.form
        let me = try context.me()
        guard try context.hasPassword(of: me.username, in: &form, otherwise: context.words.wrongPassword) else {
            return deletionPage(context, form)
        }
        try context.store.erase { try $0.remove(me.id) }
        return .done(.accountDeleted, at: "/sign-in")
    }
}
