import Club
import Settings
import Storage
import Wording

/// The first administrator and the first questions. Leagues and teams follow, in `PickerPages`.
enum SetupPages {
    static let routes: [Route] = [
        .get("/setup", .visitor) { try codePage($0, $0.form(["code": $0.request.query["code"]])) },
        .post("/setup", .visitor, lane: .heavy, createAdministrator),
        .get("/setup/venue", .administrator) { venuePage($0, venueForm($0)) },
        .post("/setup/venue", .administrator, saveVenue),
    ]

    private static let questions: [any SettingRow] = [
        Setting.venueName, Setting.language, Setting.isClubEnabled, Setting.bettingMode,
    ]

    private static func codePage(_ visit: Visit, _ form: Form) throws -> Response {
        guard try visit.store.read({ try $0.invitation() }) != nil else { return .redirect(to: "/") }
        let words = visit.words
        let code = form.input(
            "code", words.setupCode, hint: words.setupCodeHint,
            #"required autocomplete="off" autocapitalize="characters""#)
        let fields = visit.posting(
            to: "/setup", code, form.nameInput(), form.usernameInput(hint: words.usernameHint),
            form.newPasswordInput(words.password), .button(words.next))
        return visit.page(words.welcome, form: form, "\(HTML.note(words.setupStep(1)))\(fields)")
    }

    private static func createAdministrator(_ visit: Visit) throws -> Response {
        func letters(_ code: String) -> String { code.uppercased().filter { $0.isLetter || $0.isNumber } }
        guard let invitation = try visit.store.read({ try $0.invitation() }) else { return .redirect(to: "/") }
        var form = visit.form
        let typed = letters(form["code"])
        let hasCode = visit.guess("code", in: &form, of: "set-up code", otherwise: visit.words.wrongCode) {
            Secret.areEqual(typed, letters(invitation.code))
        }
        let (name, username, password) = (form.personName(), form.username(), form.newPassword())
        guard hasCode, form.isAccepted, let username, let hash = try password?.hash() else {
            return try codePage(visit, form)
        }
        do {
            let id = try visit.store.write { records in
                guard try records.invitation() != nil else { throw Refusal.changedMeanwhile }
                return try records.add(
                    .administrator(username: username, name: name, at: visit.now), passwordHash: hash)
            }
            return try visit.signingIn(id, then: .redirect(to: "/setup/venue"))
        } catch Refusal.usernameTaken {
            form.refuse("username", visit.words.describe(Refusal.usernameTaken))
            return try codePage(visit, form)
        }
    }

    /// Betting shows as unanswered unless someone has set it. The package's `touch` stands only until the owner chooses.
    private static func venueForm(_ visit: Visit) -> Form {
        var form = visit.form([:])
        for row in questions { form[row.name] = row.text(in: visit.settings) }
        if Setting.bettingMode.givenText(in: visit.settings).isEmpty || visit.settings[.bettingMode] == .touch {
            form[Setting.bettingMode.name] = ""
        }
        return form
    }

    private static func venuePage(_ visit: Visit, _ form: Form) -> Response {
        let words = visit.words
        let fields = visit.posting(
            to: "/setup/venue", form.input(Setting.venueName.name, words.venueName, "required"),
            form.pills(Setting.language.name, words.language, [("en", "English"), ("it", "Italiano")]),
            form.pills(
                Setting.isClubEnabled.name, words.isThisAClub, [("no", words.no), ("yes", words.yes)],
                hint: words.clubHint),
            form.menu(Setting.bettingMode.name, words.mayBettingShow, words.bettingAnswers), .button(words.next))
        return visit.page(words.yourVenue, form: form, "\(HTML.note(words.setupStep(2)))\(fields)")
    }

    private static func saveVenue(_ visit: Visit) throws -> Response {
        var form = visit.form
        var answers = Dictionary(uniqueKeysWithValues: questions.map { ($0.name, form[$0.name].asOneLine) })
        // With no answer a club has none, and anywhere else keeps what it has.
        if answers[Setting.bettingMode.name] == "", answers[Setting.isClubEnabled.name] != "yes" {
            answers[Setting.bettingMode.name] = nil
        }
        guard let outcome = visit.save(answers, from: &form) else { return venuePage(visit, form) }
        return .redirect(
            to: PickerPages.Picker.leagues.path,
            query: outcome == .saved ? ["setup": "yes"] : ["setup": "yes", "done": outcome.rawValue])
    }
}
