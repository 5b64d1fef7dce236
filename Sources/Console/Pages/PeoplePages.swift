import Club
import Settings
import Storage
import Wording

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

    private static func person(_ visit: Visit) throws -> Account { try visit.find { try $0.account($1) } }

    private static func list(_ visit: Visit) throws -> Response {
        let words = visit.words
        let (accounts, levels) = try visit.store.read { try ($0.accounts(), $0.levels()) }
        func group(_ title: String, _ isMember: (Account) -> Bool) -> HTML {
            let rows = accounts.filter(isMember).map {
                HTML.row($0.name, detail: words.summary(of: $0, levels: levels), to: "/people/\($0.id)")
            }
            return "\(if: !rows.isEmpty, "<h2>\(title) · \(rows.count)</h2>\(HTML.list(rows))")"
        }
        func hasLeft(_ account: Account) -> Bool { account.levels.isEmpty && !account.isAdministrator }
        let club = HTML.list([
            .row(words.levels, detail: levels.map(\.name).joined(separator: ", "), to: "/levels"),
            .row(words.newSeason, detail: words.newSeasonNote, to: "/season"),
        ])
        return visit.page(
            words.people, in: .people,
            """
            \(group(words.waitingForApproval) { !$0.isApproved })\(group(words.leavers) { $0.isApproved && hasLeft($0) })
            \(group(words.accounts) { $0.isApproved && !hasLeft($0) })
            \(if: visit.settings[.isClubEnabled], "<h2>\(words.theClub)</h2>\(club)")
            """)
    }

    private static func show(_ visit: Visit) throws -> Response {
        let person = try person(visit)
        var form = visit.form([
            "revision": String(person.revision), "role": person.role.rawValue,
            "administrator": person.isAdministrator ? "yes" : nil,
        ])
        form.values["levels"] = person.levels.map(\.description)
        return try page(visit, form, for: person)
    }

    private static func page(_ visit: Visit, _ form: Form, for person: Account) throws -> Response {
        let (words, path) = (visit.words, "/people/\(person.id)")
        let joined = words.signedUp(on: visit.wording.date(visit.calendar.date(at: person.created)))
        let fields = visit.posting(
            to: path, form.carry("revision"), form.roleControls(levels: try visit.store.read { try $0.levels() }),
            form.tick("administrator", words.administrator, hint: words.administratorHint),
            .button(person.isApproved ? words.save : words.approve))
        return visit.page(
            person.name, in: .people, form: form,
            """
            \(HTML.note([person.username.description, person.email, joined].compactMap { $0 }.joined(separator: " · ")))\(fields)
            \(if: person.isApproved, visit.posting(to: path + "/reset", style: "", .button(words.makeResetLink, style: "wide")))
            \(HTML.link(person.isApproved ? words.removeAccount : words.reject, to: path + "/remove", style: "danger wide"))
            """)
    }

    /// Saving someone who is waiting approves them.
    private static func save(_ visit: Visit) throws -> Response {
        let (old, levels) = (try person(visit), try visit.store.read { try $0.levels() })
        var (form, person) = (visit.form, old)
        (person.isApproved, person.isAdministrator) = (true, form.isTicked("administrator"))
        form.readRole(into: &person, levels: levels)
        if form.revision != old.revision {
            form.refuseAsStale(
                currentRevision: old.revision, now: "\(old.name): " + visit.words.summary(of: old, levels: levels))
        }
        guard form.isAccepted else { return try page(visit, form, for: old) }
        do {
            try visit.store.write { try $0.update(person) }
        } catch Refusal.lastAdministrator {
            form.refuse("administrator", visit.words.describe(Refusal.lastAdministrator))
            return try page(visit, form, for: old)
        }
        let hasSteppedDown = person.id == visit.account?.id && !person.isAdministrator
        return .done(old.isApproved ? .saved : .approved, at: hasSteppedDown ? "/account" : "/people")
    }

    private static func issueResetLink(_ visit: Visit) throws -> Response {
        let (person, token) = (try person(visit), Secret.token())
        try visit.store.write {
            try $0.issue(.passwordReset, digest: Secret.digest(of: token), to: person.id, at: visit.now)
        }
        return visit.page(
            person.name, in: .people,
            #"<div class="card"><p>\#(visit.words.resetLinkNote)</p>\#(visit.copyable("\(visit.origin)/reset/\(token)", id: "link"))</div>"#
        )
    }

    private static func removalPage(_ visit: Visit) throws -> Response {
        let (words, person) = (visit.words, try person(visit))
        let verb = person.isApproved ? words.removeAccount : words.reject
        return visit.page(
            verb, in: .people,
            visit.posting(
                to: visit.request.path, "<h2>\(person.name)</h2><p>\(words.deletionWarning)</p>",
                .button(verb, style: "danger")))
    }

    private static func remove(_ visit: Visit) throws -> Response {
        let id = try person(visit).id
        try visit.store.erase { try $0.remove(id) }
        return id == visit.account?.id ? .done(.accountDeleted, at: "/sign-in") : .done(.removed, at: "/people")
    }
}
