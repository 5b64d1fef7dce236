import Club

/// Signing in, out and up, and setting a new password from a link.
enum EntrancePages {
    static let routes: [Route] =
        [
            .get("/", .visitor, start),
            .get("/sign-in", .visitor) { signInPage($0, $0.form(["next": $0.request.query["next"]])) },
            .post("/sign-in", .visitor, workQueue: .heavy, signIn),
            .post("/sign-out", .applicant, signOut),
            .get("/reset/*", .visitor) { try resetPage($0, $0.form([:])) },
            .post("/reset/*", .visitor, workQueue: .heavy, reset),
        ]
        + Route.inClub(
            .get("/sign-up", .visitor) { try signUpPage($0, $0.form(["role": Role.member.rawValue])) },
            .post("/sign-up", .visitor, workQueue: .heavy, signUp))

    private static func start(_ context: RequestContext) throws -> Response {
        switch context.accessLevel {
        case .visitor: .redirect(to: try context.store.read { try $0.invitation() } == nil ? "/sign-in" : "/setup")
        case .applicant:
            context.page(context.words.waitingForApproval, .empty(context.words.waitingNote, icon: "clock"))
        case .staff: .redirect(to: "/wall")
        case _ where context.settings[.isClubEnabled]: .redirect(to: "/activities")
        case .administrator: .redirect(to: "/wall")
        case .approved, .inClub, .tutor: .redirect(to: "/football")
        }
    }

    private static func signInPage(_ context: RequestContext, _ form: WebForm) -> Response {
        let words = context.words
        let fields = context.postForm(
            to: "/sign-in", form.hiddenField("next"), form.usernameInput(), form.passwordInput(words.password),
            .button(words.signIn))
        return context.page(
            words.signIn, form: form,
            """
            \(fields)\(if: context.settings[.isClubEnabled], .link(words.newHere, to: "/sign-up", style: "wide"))
            \(HTML.note(words.forgottenPassword))
            """)
    }

    private static func signIn(_ context: RequestContext) throws -> Response {
        var form = context.form
        let name = Username(form["username"].asOneLine)
        guard try context.hasPassword(of: name, in: &form, otherwise: context.words.wrongNameOrPassword),
            let account = try context.store.read({ try name.flatMap($0.account(named:)) })
        else { return signInPage(context, form) }
        return try context.signingIn(account.id, then: .redirect(to: account.isApproved ? form["next"] : "/"))
    }

    private static func signOut(_ context: RequestContext) throws -> Response {
        try context.store.write { try $0.revokeToken(digest: Secret.digest(of: context.sessionToken)) }
        return context.settingCookie(Secret.token(), on: .redirect(to: "/sign-in"))
    }

    private static func signUpPage(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        let fields = context.postForm(
            to: "/sign-up", form.nameInput(), form.usernameInput(hint: words.usernameHint),
            form.newPasswordInput(words.password), form.emailInput(),
            form.roleControls(Role.inClub, ageGroups: try context.store.read { try $0.ageGroups() }),
            #"<div class="if-parent">\#(form.childrenInput(hint: words.childrenHint))</div>"#, .button(words.signUp))
        return context.page(words.signUp, form: form, "\(HTML.note(words.signUpNote))\(fields)")
    }

    private static func signUp(_ context: RequestContext) throws -> Response {
        var form = context.form
        let name = form.personName()
        let username = form.username()
        let password = form.newPassword()
        guard let username else { return try signUpPage(context, form) }
        var account = Account(username: username, name: name, at: context.now)
        account.email = form.email()
        form.readRole(into: &account, among: Role.inClub, ageGroups: try context.store.read { try $0.ageGroups() })
        if account.role == .parent { account.children = form.children() }
        let limit = [Throttle.Key.signUps(client: context.request.client)]
        guard form.isAccepted, let password, context.isUnderLimit(limit, for: &form) else {
            return try signUpPage(context, form)
        }

        context.countAttempt(limit)
        let hash = try password.hash()
        do {
            let id = try context.store.write { records in
                try context.notifier(records).post(
                    context.inVenueLanguage.words.someoneIsWaiting(at: context.settings[.venueName]),
                    to: records.administrators())
                return try records.add(account, passwordHash: hash)
            }
            return try context.signingIn(id, then: .redirect(to: "/"))
        } catch ClubError.usernameTaken {
            form.refuse("username", context.words.describe(ClubError.usernameTaken))
        } catch let error as ClubError {
            form.refuse(context.words.describe(error), status: 429)
        }
        return try signUpPage(context, form)
    }

    private static func resetPage(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        guard let account = try holderOfLink(context) else {
            return context.errorPage(status: 404, words.linkHasExpired)
        }
        return context.page(
            words.newPassword, form: form,
            context.postForm(
                to: "/reset/\(context.parameter)", .note("\(account.name) · \(account.username)"),
                form.newPasswordInput(words.newPassword), .button(words.save)))
    }

    private static func reset(_ context: RequestContext) throws -> Response {
        var form = context.form
        guard let account = try holderOfLink(context), let hash = try form.newPassword()?.hash() else {
            return try resetPage(context, form)
        }
        try context.store.write { try $0.setPasswordHash(hash, of: account.id) }
        return try context.signingIn(account.id, then: .done(.saved, at: "/account"))
    }

    private static func holderOfLink(_ context: RequestContext) throws -> Account? {
        try context.store.read {
            try $0.holder(of: .passwordReset, digest: Secret.digest(of: context.parameter), at: context.now)
        }
    }
}
