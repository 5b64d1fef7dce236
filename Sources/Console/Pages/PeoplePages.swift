import Club

/// The administrators' view of the accounts.
enum PeoplePages {
    static let routes: [Route] = [
        .get("/people", .administrator, list),
        .get("/people/*", .administrator, show),
        .post("/people/*", .administrator, save),
        .post("/people/*/reset", .administrator, issueResetLink),
        .get("/people/*/remove", .administrator, removalPage),
        .post("/people/*/remove", .administrator, remove),
    ]

    private static func person(_ context: RequestContext) throws -> Account { try context.find { try $0.account($1) } }

    private static func list(_ context: RequestContext) throws -> Response {
        let words = context.words
        let (accounts, ageGroups) = try context.store.read { try ($0.accounts(), $0.ageGroups()) }
        func group(_ title: String, _ isMember: (Account) -> Bool) -> HTML {
            let rows = accounts.filter(isMember).map {
                HTML.row($0.name, detail: words.summary(of: $0, ageGroups: ageGroups), to: "/people/\($0.id)")
            }
            return "\(if: !rows.isEmpty, "<h2>\(title) · \(rows.count)</h2>\(HTML.list(rows))")"
        }
        func hasLeft(_ account: Account) -> Bool { account.ageGroups.isEmpty && !account.accessLevel.includes(.staff) }
        let club = HTML.list([
            .row(words.levels, detail: ageGroups.map(\.name).joined(separator: ", "), to: "/levels"),
            .row(words.newSeason, detail: words.newSeasonNote, to: "/season"),
        ])
        return context.page(
            words.people, in: .people,
            """
            \(group(words.waitingForApproval) { !$0.isApproved })\(group(words.withoutLevel) { $0.isApproved && hasLeft($0) })
            \(group(words.accounts) { $0.isApproved && !hasLeft($0) })
            \(context.postForm(to: StaffInvitationPages.path, style: "", .button(words.inviteStaff, style: "wide")))
            \(if: context.settings[.isClubEnabled], "<h2>\(words.theClub)</h2>\(club)")
            """)
    }

    private static func show(_ context: RequestContext) throws -> Response {
        let person = try person(context)
        var form = context.form([
            "revision": String(person.revision), "role": person.role.rawValue,
            "administrator": person.isAdministrator ? "yes" : nil, "children": person.children.joined(separator: "\n"),
        ])
        form.values["levels"] = person.ageGroups.map(\.description)
        return try page(context, form, for: person)
    }

    private static func page(_ context: RequestContext, _ form: WebForm, for person: Account) throws -> Response {
        let words = context.words
        let path = "/people/\(person.id)"
        let joined = words.signedUp(on: context.wording.date(context.calendar.date(at: person.created)))
        let fields = context.postForm(
            to: path, form.hiddenField("revision"),
            form.roleControls(Role.allCases, ageGroups: try context.store.read { try $0.ageGroups() }),
            "\(if: context.settings[.isClubEnabled], form.childrenInput(hint: words.confirmChildrenHint))",
            form.checkbox("administrator", words.administrator, hint: words.administratorHint),
            .button(person.isApproved ? words.save : words.approve))
        return context.page(
            person.name, in: .people, form: form,
            """
            \(HTML.note([person.username.description, person.email, joined].compactMap { $0 }.joined(separator: " · ")))\(fields)
            \(if: person.isApproved, context.postForm(to: path + "/reset", style: "", .button(words.makeResetLink, style: "wide")))
            \(HTML.link(person.isApproved ? words.removeAccount : words.reject, to: path + "/remove", style: "danger wide"))
            """)
    }

    /// Saving someone who is waiting approves them.
    private static func save(_ context: RequestContext) throws -> Response {
        let old = try person(context)
        let ageGroups = try context.store.read { try $0.ageGroups() }
        var form = context.form
        var person = old
        person.isApproved = true
        person.isAdministrator = form.isChecked("administrator")
        form.readRole(into: &person, among: Role.allCases, ageGroups: ageGroups)
        if form.values["children"] != nil { person.children = form.children() }
        if form.revision != old.revision {
            form.refuseAsStale(
                currentRevision: old.revision,
                now: "\(old.name): " + context.words.summary(of: old, ageGroups: ageGroups))
        }
        guard form.isAccepted else { return try page(context, form, for: old) }
        do {
            try context.store.write { try $0.update(person) }
        } catch ClubError.lastAdministrator {
            form.refuse("administrator", context.words.describe(ClubError.lastAdministrator))
            return try page(context, form, for: old)
        }
        let hasSteppedDown = person.id == context.account?.id && !person.isAdministrator
        return .done(old.isApproved ? .saved : .approved, at: hasSteppedDown ? "/account" : "/people")
    }

    private static func issueResetLink(_ context: RequestContext) throws -> Response {
        let person = try person(context)
        let token = Secret.token()
        try context.store.write {
            try $0.issue(.passwordReset, digest: Secret.digest(of: token), to: person.id, at: context.now)
        }
        return context.page(
            person.name, in: .people,
            #"<div class="card"><p>\#(context.words.resetLinkNote)</p>\#(context.copyable("\(context.origin)/reset/\(token)", id: "link"))</div>"#
        )
    }

    private static func removalPage(_ context: RequestContext) throws -> Response {
        let words = context.words
        let person = try person(context)
        let verb = person.isApproved ? words.removeAccount : words.reject
        return context.page(
            verb, in: .people,
            context.postForm(
                to: context.request.path, "<h2>\(person.name)</h2><p>\(words.deletionWarning)</p>",
                .button(verb, style: "danger")))
    }

    private static func remove(_ context: RequestContext) throws -> Response {
        let id = try person(context).id
        try context.store.erase { try $0.remove(id) }
        return id == context.account?.id ? .done(.accountDeleted, at: "/sign-in") : .done(.removed, at: "/people")
    }
}
