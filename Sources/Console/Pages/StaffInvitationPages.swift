import Club
import Storage

/// An administrator shows a QR code, and one person scans it to join the staff.
enum StaffInvitationPages {
    static let path: String = "/staff"

    static let routes: [Route] = [
        .post(path, .administrator, invite),
        .get("\(path)/*", .visitor) { try page($0.inPhonesLanguage, $0.inPhonesLanguage.form([:])) },
        .post("\(path)/*", .visitor, workQueue: .heavy) { try join($0.inPhonesLanguage) },
    ]

    private static func invite(_ context: RequestContext) throws -> Response {
        let words = context.words
        let token = Secret.token()
        let inviter = try context.me().id
        try context.store.write {
            try $0.issue(.staffInvitation, digest: Secret.digest(of: token), to: inviter, at: context.now)
        }
        let link = "\(context.origin)\(path)/\(token)"
        let isOutOfReach = context.request.isFromThisMachine && context.settings[.consoleURL] == nil
        return context.page(
            words.inviteStaff, in: .people,
            """
            \(if: isOutOfReach, .warning(words.linkIsForThisMachine))
            <div class="card"><p>\(words.staffInvitationNote)</p>\(HTML.qrCode(link, label: words.inviteStaff))
            \(context.copyable(link, id: "link"))</div>\(HTML.note(words.whatStaffDo))
            """)
    }

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        guard try context.store.read({ try isInvited(context, in: $0) }) else {
            return context.errorPage(status: 404, words.linkHasExpired)
        }
        let fields = context.postForm(
            to: context.request.path, form.nameInput(), form.usernameInput(hint: words.usernameHint),
            form.newPasswordInput(words.password), .button(words.joinTheStaff))
        return context.page(words.joinTheStaff, form: form, "\(HTML.note(words.whatStaffDo))\(fields)")
    }

    private static func join(_ context: RequestContext) throws -> Response {
        var form = context.form
        let name = form.personName()
        let username = form.username()
        let password = form.newPassword()
        guard form.isAccepted, try context.store.read({ try isInvited(context, in: $0) }), let username,
            let hash = try password?.hash()
        else { return try page(context, form) }
        var account = Account(username: username, name: name, at: context.now)
        account.role = .staff
        account.isApproved = true
        let language = context.wording.language
        account.language = language == context.settings[.language] ? nil : language.rawValue
        do {
            let id = try context.store.write { records in
                guard try isInvited(context, in: records) else { throw ClubError.changedMeanwhile }
                try records.revokeToken(digest: Secret.digest(of: context.parameter))
                return try records.add(account, passwordHash: hash)
            }
            return try context.signingIn(id, then: .redirect(to: "/wall"))
        } catch ClubError.usernameTaken {
            form.refuse("username", context.words.describe(ClubError.usernameTaken))
            return try page(context, form)
        }
    }

    /// An invitation lapses when whoever made it stops being an administrator.
    private static func isInvited(_ context: RequestContext, in records: ClubRecords) throws -> Bool {
        try records.holder(of: .staffInvitation, digest: Secret.digest(of: context.parameter), at: context.now)?
            .accessLevel == .administrator
    }
}
