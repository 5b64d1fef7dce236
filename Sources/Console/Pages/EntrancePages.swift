import Club
import Settings
import Storage
import Wording

/// Signing in, out and up, and setting a new password from a link.
enum EntrancePages {
    static let routes: [Route] =
        [
            .get("/", .visitor, start),
            .get("/sign-in", .visitor) { signInPage($0, $0.form(["next": $0.request.query["next"]])) },
            .post("/sign-in", .visitor, lane: .heavy, signIn),
            .post("/sign-out", .applicant, signOut),
            .get("/reset/*", .visitor) { try resetPage($0, $0.form([:])) },
            .post("/reset/*", .visitor, lane: .heavy, reset),
        ]
        + Route.inClub(
            .get("/sign-up", .visitor) { try signUpPage($0, $0.form(["role": Role.member.rawValue])) },
            .post("/sign-up", .visitor, lane: .heavy, signUp))

    private static func start(_ visit: Visit) throws -> Response {
        switch visit.standing {
        case .visitor: .redirect(to: try visit.store.read { try $0.invitation() } == nil ? "/sign-in" : "/setup")
        case .applicant: visit.page(visit.words.waitingForApproval, .empty(visit.words.waitingNote, icon: "clock"))
        case _ where visit.settings[.isClubEnabled]: .redirect(to: "/activities")
        case .administrator: .redirect(to: "/wall")
        case .approved, .tutor: .redirect(to: "/football")
        }
    }

    private static func signInPage(_ visit: Visit, _ form: Form) -> Response {
        let words = visit.words
        let fields = visit.posting(
            to: "/sign-in", form.carry("next"), form.usernameInput(), form.passwordInput(words.password),
            .button(words.signIn))
        return visit.page(
            words.signIn, form: form,
            """
            \(fields)\(if: visit.settings[.isClubEnabled], .link(words.newHere, to: "/sign-up", style: "wide"))
            \(HTML.note(words.forgottenPassword))
            """)
    }

    private static func signIn(_ visit: Visit) throws -> Response {
        var form = visit.form
        let name = Username(form["username"].asOneLine)
        guard try visit.hasPassword(of: name, in: &form, otherwise: visit.words.wrongNameOrPassword),
            let account = try visit.store.read({ try name.flatMap($0.account(named:)) })
        else { return signInPage(visit, form) }
        return try visit.signingIn(account.id, then: .redirect(to: account.isApproved ? form["next"] : "/"))
    }

    private static func signOut(_ visit: Visit) throws -> Response {
        try visit.store.write { try $0.revokePass(digest: Secret.digest(of: visit.sessionToken)) }
        return visit.settingCookie(Secret.token(), on: .redirect(to: "/sign-in"))
    }

    private static func signUpPage(_ visit: Visit, _ form: Form) throws -> Response {
        let words = visit.words
        let fields = visit.posting(
            to: "/sign-up", form.nameInput(), form.usernameInput(hint: words.usernameHint),
            form.newPasswordInput(words.password), form.emailInput(),
            form.roleControls(levels: try visit.store.read { try $0.levels() }), .button(words.signUp))
        return visit.page(words.signUp, form: form, "\(HTML.note(words.signUpNote))\(fields)")
    }

    private static func signUp(_ visit: Visit) throws -> Response {
        var form = visit.form
        let (name, username, password) = (form.personName(), form.username(), form.newPassword())
        guard let username else { return try signUpPage(visit, form) }
        var account = Account(username: username, name: name, at: visit.now)
        account.email = form.email()
        form.readRole(into: &account, levels: try visit.store.read { try $0.levels() })
        let limit = [Throttle.Key.signUps(client: visit.request.client)]
        guard form.isAccepted, let password, visit.isAllowed(limit, for: &form) else {
            return try signUpPage(visit, form)
        }

        visit.count(limit)
        let hash = try password.hash()
        do {
            let id = try visit.store.write { records in
                try visit.announce(
                    visit.inPublic.words.someoneIsWaiting(at: visit.settings[.venueName]), to: records.administrators(),
                    in: records)
                return try records.add(account, passwordHash: hash)
            }
            return try visit.signingIn(id, then: .redirect(to: "/"))
        } catch Refusal.usernameTaken {
            form.refuse("username", visit.words.describe(Refusal.usernameTaken))
        } catch let refusal as Refusal {
            form.refuse(visit.words.describe(refusal), status: 429)
        }
        return try signUpPage(visit, form)
    }

    private static func resetPage(_ visit: Visit, _ form: Form) throws -> Response {
        let words = visit.words
        guard let account = try holderOfLink(visit) else { return visit.errorPage(status: 404, words.linkIsSpent) }
        return visit.page(
            words.newPassword, form: form,
            visit.posting(
                to: "/reset/\(visit.parameter)", .note("\(account.name) · \(account.username)"),
                form.newPasswordInput(words.newPassword), .button(words.save)))
    }

    private static func reset(_ visit: Visit) throws -> Response {
        var form = visit.form
        guard let account = try holderOfLink(visit), let hash = try form.newPassword()?.hash() else {
            return try resetPage(visit, form)
        }
        try visit.store.write { try $0.setPasswordHash(hash, of: account.id) }
        return try visit.signingIn(account.id, then: .done(.saved, at: "/account"))
    }

    private static func holderOfLink(_ visit: Visit) throws -> Account? {
        try visit.store.read {
            try $0.holder(of: .passwordReset, digest: Secret.digest(of: visit.parameter), at: visit.now)
        }
    }
}
