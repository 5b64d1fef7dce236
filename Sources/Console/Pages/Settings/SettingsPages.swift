import Core
import Settings
import Sport
import Wording

/// Every setting, with one page for each section. A new setting appears here by itself.
enum SettingsPages {
    /// Another data folder would leave the accounts behind, and offer the console to whoever reads the wall.
    private static func offered(_ context: RequestContext) -> [any SettingRow] {
        context.settings.definitions.rows.filter { $0.name != Setting.dataFolder.name }
    }

    /// The sections that a manager needs, in the order of that need. The others are listed as advanced.
    private static let everydaySections = ["venue", "display", "goals", "betting", "scores", "news", "club"]

    /// Folded away on their pages: they are for whoever installs the kiosk, or have a page of their own.
    private static let advanced: [any SettingRow] = [
        Setting.dayEnds, Setting.hours, Setting.logo, Setting.notices, Setting.leagues, Setting.scoresRefresh,
        Setting.favourites, Setting.posterMatches, Setting.sameTeams, Setting.newsRefresh, Setting.touchAngle,
        Setting.fillsEveryDisplay,
        Setting.fades, Setting.displayOutput, Setting.resolution, Setting.touchOutputs, Setting.pin,
        Setting.ownBrokerPort, Setting.joinedHub,
    ]

    static let routes: [Route] = [
        .get("/settings", .administrator, index),
        .get("/settings/*", .administrator, show),
        .post("/settings/*", .administrator, save),
    ]

    private static func fields(in section: String, _ context: RequestContext) -> [SettingField] {
        offered(context).filter { $0.section == section }.map { SettingField(row: $0, context: context) }
    }

    private static func fields(_ context: RequestContext) throws -> [SettingField] {
        let fields = fields(in: context.parameter, context)
        guard !fields.isEmpty else { throw Rejection.notFound }
        return fields
    }

    private static func title(ofSection section: String, _ context: RequestContext) -> String {
        if let title = context.words.title(ofSection: section) { return title }
        return context.settings.definitions.providers.first { $0.id == section }?.name ?? section
    }

    private static func index(_ context: RequestContext) -> Response {
        let words = context.words
        func names(_ entries: [String]) -> [String] { entries.map { SavedReference(text: $0).name } }
        let leagues =
            context.settings.asksForScores
            ? names(context.settings[.leagues]).joined(separator: ", ") : words.noneChosen
        let teams = names(context.settings[.favourites]).map(context.wording.teamName).joined(separator: ", ")
        let pickers = HTML.list([
            .row(words.leagues, detail: leagues, to: PickerPages.Picker.leagues.path),
            .row(words.teams, detail: teams, to: PickerPages.Picker.teams.path),
            .row(words.sources, detail: words.sourcesNote, to: SourcePages.path),
        ])
        func list(_ sections: [String]) -> HTML {
            .list(
                sections.map { section in
                    let labels = fields(in: section, context).filter { !isAdvanced($0) }.prefix(4).map(\.text.label)
                    return .row(
                        title(ofSection: section, context), detail: labels.joined(separator: " · "),
                        to: "/settings/\(section)")
                })
        }
        let otherSections = offered(context).map(\.section).uniqued().filter { !everydaySections.contains($0) }
        let backup = HTML.list([
            .row(words.downloadBackup, detail: words.backupNote, to: "/backup"),
            .row(words.restoreABackup, detail: words.restoreNote, to: "/backups"),
        ])
        let device = HTML.list(
            context.console.device == nil
                ? []
                : [
                    .row(words.wifi, detail: words.wifiNote, to: "/network"),
                    .row(words.updateISport, detail: words.updateNote, to: "/update"),
                ])
        return context.page(
            words.settings, in: .settings,
            "\(pickers)\(list(everydaySections))\(device)\(backup)<h2>\(words.advanced)</h2>\(list(otherSections))")
    }

    private static func isAdvanced(_ field: SettingField) -> Bool { advanced.contains { $0.name == field.row.name } }

    /// The form remembers each value that it was opened on, so that only what its user changed is written.
    private static func show(_ context: RequestContext) throws -> Response {
        var form = context.form([:])
        for field in try fields(context) where field.row.shape != .secret {
            form[field.row.name] = field.shownText
            form[field.wasName] = field.shownText
        }
        return try page(context, form)
    }

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let words = context.words
        let fields = try fields(context)
        let folded = fields.filter(isAdvanced)
        let more = HTML.details(
            words.advanced, isOpen: folded.contains { form.problems[$0.row.name] != nil },
            "\(folded.map { $0.control(in: form) })")
        let controls = context.postForm(
            to: context.request.path, "\(fields.filter { !isAdvanced($0) }.map { $0.control(in: form) })",
            "\(if: !folded.isEmpty, more)", .button(words.save), "\(keyTest(for: fields, context))")
        let lead: HTML? =
            switch context.parameter {
            case Setting.hours.section:
                .list([
                    .row(
                        words.openingHours, detail: words.describe(context.settings[.hours]), to: OpeningHoursPages.path
                    ),
                    .row(words.logo, detail: words.logoNote, to: LogoPages.path),
                ])
            case Setting.scoresRefresh.section: "\(context.overspendingWarning)\(context.termsNote)"
            case Setting.ntfyURL.section: try context.ntfyWarning()
            default: nil
            }
        return context.page(
            title(ofSection: context.parameter, context), in: .settings, form: form, "\(lead)\(controls)")
    }

    /// It comes after Save, which is what the keyboard's Enter presses.
    private static func keyTest(for fields: [SettingField], _ context: RequestContext) -> HTML? {
        fields.first { if case .providerKey = $0.row.help { true } else { false } }.map { key in
            #"<button formaction="\#(SourcePages.keyTestPath)" formtarget="_blank" data-tests="\#(key.row.name)">\#(context.words.testKey)</button>"#
        }
    }

    private static func save(_ context: RequestContext) throws -> Response {
        var form = context.form
        var changes: [String: String] = [:]
        let fields = try fields(context)
        let rows = fields.map(\.row)
        for field in fields {
            guard let typed = field.value(in: form) else { continue }
            let name = field.row.name
            let was = form[field.wasName].asOneLine
            if field.row.shape == .secret {
                if !typed.isEmpty || form.isChecked("remove:\(name)") { changes[name] = typed }
            } else if typed != was {
                changes[name] = typed
                if ![typed, was].contains(field.shownText.asOneLine) {
                    form[field.wasName] = field.shownText
                    form.refuse(name, context.words.changedMeanwhile(now: field.shownText))
                }
            }
        }
        // Otherwise a key could be read by sending it to a server of one's own.
        if rows.contains(where: { $0.shape == .address && changes[$0.name]?.isEmpty == false }) {
            for row in rows
            where row.shape == .secret && changes[row.name] == nil && !row.text(in: context.settings).isEmpty {
                form.refuse(row.name, context.words.retypeTheKey)
            }
        }
        guard let outcome = context.save(changes, from: &form) else { return try page(context, form) }
        return .done(outcome, at: context.request.path)
    }
}

extension SettingRow {
    fileprivate var section: String { String(name.prefix { $0 != "." }) }
}
