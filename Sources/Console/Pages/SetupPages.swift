import Club
import Settings

/// The first administrator and the first questions. Leagues and teams follow, in `PickerPages`.
enum SetupPages {
    static let routes: [Route] = [
        .get("/setup", .visitor) {
            try codePage($0.inSetupLanguage, $0.inSetupLanguage.form(["code": $0.request.query["code"]]))
        },
        .post("/setup", .visitor, workQueue: .heavy) { try createAdministrator($0.inSetupLanguage) },
        .get("/setup/venue", .administrator) { venuePage($0.inSetupLanguage, venueForm($0.inSetupLanguage)) },
        .post("/setup/venue", .administrator) { try saveVenue($0.inSetupLanguage) },
    ]

    private static let askedSettings: [any SettingRow] = [
        Setting.venueName, Setting.language, Setting.timeZone, Setting.isClubEnabled, Setting.bettingMode,
    ]

    private static func codePage(_ context: RequestContext, _ form: WebForm) throws -> Response {
        guard let invitation = try context.store.read({ try $0.invitation() }) else { return .redirect(to: "/") }
        let words = context.words
        let code = form.input(
            "code", words.setupCode, hint: words.setupCodeHint,
            #"required autocomplete="off" autocapitalize="characters""#)
        let fields = context.postForm(
            to: "/setup", code, form.nameInput(), form.usernameInput(hint: words.usernameHint),
            form.newPasswordInput(words.password), .button(words.next))
        let hub = hubCard(context, code: form["code"], invitation)
        return context.page(words.welcome, form: form, "\(hub)\(HTML.note(words.setupStep(1)))\(fields)")
    }

    /// The link holds the code that joins the screen, so it is only for somebody who has read the wall.
    private static func hubCard(_ context: RequestContext, code: String, _ invitation: Invitation) -> HTML? {
        var guess = context.form(["code": code])
        guard context.request.method == .get, !code.isEmpty, let link = context.console.kiosk.joinOffer()?.link,
            hasCode(of: invitation, in: &guess, context)
        else { return nil }
        let host = link.split(separator: "/").dropFirst().prefix(1).joined()
        return """
            <div class="card"><p>\(context.words.hubIsAt(host))</p>\(HTML.link(context.wording.addToYourHub, to: link, style: "primary"))</div>
            """
    }

    private static func hasCode(of invitation: Invitation, in form: inout WebForm, _ context: RequestContext) -> Bool {
        let typed = Secret.letters(ofCode: form["code"])
        return context.checkSecret("code", in: &form, of: "set-up code", otherwise: context.words.wrongCode) {
            Secret.areEqual(typed, Secret.letters(ofCode: invitation.code))
        }
    }

    private static func createAdministrator(_ context: RequestContext) throws -> Response {
        guard let invitation = try context.store.read({ try $0.invitation() }) else { return .redirect(to: "/") }
        var form = context.form
        let hasCode = hasCode(of: invitation, in: &form, context)
        let name = form.personName()
        let username = form.username()
        let password = form.newPassword()
        guard hasCode, form.isAccepted, let username, let hash = try password?.hash() else {
            return try codePage(context, form)
        }
        do {
            let id = try context.store.write { records in
                guard try records.invitation() != nil else { throw ClubError.changedMeanwhile }
                return try records.add(
                    .administrator(username: username, name: name, at: context.now), passwordHash: hash)
            }
            return try context.signingIn(id, then: .redirect(to: "/setup/venue"))
        } catch ClubError.usernameTaken {
            form.refuse("username", context.words.describe(ClubError.usernameTaken))
            return try codePage(context, form)
        }
    }

    /// Betting shows as unanswered unless someone has set it. `touch` comes from the package, so it is not an answer.
    private static func venueForm(_ context: RequestContext) -> WebForm {
        var form = context.form([:])
        for row in askedSettings { form[row.name] = row.text(in: context.settings) }
        if !context.hasVenueChosenLanguage {
            form[Setting.language.name] = context.wording.language.rawValue
        }
        if Setting.bettingMode.givenText(in: context.settings).isEmpty || context.settings[.bettingMode] == .touch {
            form[Setting.bettingMode.name] = ""
        }
        return form
    }

    private static func venuePage(_ context: RequestContext, _ form: WebForm) -> Response {
        let words = context.words
        let fields = context.postForm(
            to: "/setup/venue", form.input(Setting.venueName.name, words.venueName, "required"),
            form.pills(Setting.language.name, words.language, WebForm.languageChoices),
            form.timeZoneInput(hint: words.text(ofSetting: Setting.timeZone.name)?.hint, "data-suggest"),
            form.pills(
                Setting.isClubEnabled.name, words.isThisAClub, [("no", words.no), ("yes", words.yes)],
                hint: words.clubHint),
            form.menu(Setting.bettingMode.name, words.mayBettingShow, words.bettingAnswers), .button(words.next))
        return context.page(
            words.yourVenue, form: form,
            "\(HTML.note(words.setupStep(2)))\(NetworkPages.hotspotCard(context))\(fields)\(HubPages.joinCard(context))"
        )
    }

    private static func saveVenue(_ context: RequestContext) throws -> Response {
        var form = context.form
        var answers = Dictionary(uniqueKeysWithValues: askedSettings.map { ($0.name, form[$0.name].asOneLine) })
        // A script from before the question was asked must not clear the zone.
        if form.values[Setting.timeZone.name] == nil { answers[Setting.timeZone.name] = nil }
        // With no answer, a club gets the default (no betting) and any other venue keeps its setting.
        if answers[Setting.bettingMode.name] == "", answers[Setting.isClubEnabled.name] != "yes" {
            answers[Setting.bettingMode.name] = nil
        }
        guard let outcome = context.save(answers, from: &form) else { return venuePage(context, form) }
        return .redirect(
            to: PickerPages.Picker.leagues.path,
            query: outcome == .saved ? ["setup": "yes"] : ["setup": "yes", "done": outcome.rawValue])
    }
}
