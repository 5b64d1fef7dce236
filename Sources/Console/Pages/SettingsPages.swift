import Core
import Settings
import Wording

/// Every setting, with one page for each section. A new setting appears here by itself.
enum SettingsPages {
    /// Another data folder would leave the accounts behind, and offer the console to whoever reads the wall.
    private static func offered(_ context: RequestContext) -> [any SettingRow] {
        context.settings.definitions.rows.filter { $0.name != Setting.dataFolder.name }
    }

    static let routes: [Route] = [
        .get("/settings", .administrator, index),
        .get("/settings/*", .administrator, show),
        .post("/settings/*", .administrator, save),
    ]

    private static func rows(_ context: RequestContext) throws -> [any SettingRow] {
        let rows = offered(context).filter { $0.section == context.parameter }
        guard !rows.isEmpty else { throw Rejection.notFound }
        return rows
    }

    private static func title(ofSection section: String, _ context: RequestContext) -> String {
        if let title = context.words.title(ofSection: section) { return title }
        return context.settings.definitions.providers.first { $0.id == section }?.name ?? section
    }

    private static func help(for row: any SettingRow, in words: ConsoleWording) -> String {
        switch row.help {
        case .text(let english): words.help(for: row.name, english: english) ?? english
        case .providerAddress(let provider): words.addressHelp(provider: provider)
        case .providerKey(let site): words.keyHelp(site: site)
        }
    }

    private static func index(_ context: RequestContext) -> Response {
        let words = context.words
        let pickers = HTML.list([
            .row(
                words.leagues, detail: context.settings[.leagues].joined(separator: ", "),
                to: PickerPages.Picker.leagues.path),
            .row(
                words.teams, detail: context.settings[.favourites].joined(separator: ", "),
                to: PickerPages.Picker.teams.path),
        ])
        let offered = offered(context)
        let sections = offered.map(\.section).uniqued().map { section in
            let names = offered.filter { $0.section == section }.map { $0.name.dropFirst(section.count + 1) }
            return HTML.row(
                title(ofSection: section, context), detail: names.joined(separator: ", "), to: "/settings/\(section)")
        }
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
        return context.page(words.settings, in: .settings, "\(pickers)\(HTML.list(sections))\(device)\(backup)")
    }

    /// The form remembers each value that it was opened on, so that only what its user changed is written.
    private static func show(_ context: RequestContext) throws -> Response {
        var form = context.form([:])
        for row in try rows(context) where row.shape != .secret {
            form[row.name] = row.shownText(in: context.settings)
            form["was:\(row.name)"] = form[row.name]
        }
        return try page(context, form)
    }

    private static func page(_ context: RequestContext, _ form: WebForm) throws -> Response {
        let controls = try rows(context).map { control(for: $0, form, context) }
        let fields = context.postForm(
            to: context.request.path, style: "card settings", "\(controls)", .button(context.words.save))
        let warning: HTML? =
            switch context.parameter {
            case Setting.scoresRefresh.section: context.overspendingWarning
            case Setting.ntfyURL.section: try context.ntfyWarning()
            default: nil
            }
        return context.page(
            title(ofSection: context.parameter, context), in: .settings, form: form, "\(warning)\(fields)")
    }

    private static func control(for row: any SettingRow, _ typed: WebForm, _ context: RequestContext) -> HTML {
        let words = context.words
        let overrider = context.settings.overrider(of: row)
        let hint = help(for: row, in: words) + (overrider.map { ". " + words.overridden(by: $0) } ?? "")
        let lock: HTML = overrider == nil ? "" : "disabled"
        var form = typed
        guard row.shape != .secret else {
            let isSet = !row.text(in: context.settings).isEmpty
            let attributes: HTML =
                #"autocomplete="new-password" placeholder="\#(isSet ? words.secretIsSet : "")" \#(lock)"#
            return """
                \(form.input(row.name, row.name, type: "password", hint: hint, attributes))
                \(if: isSet && overrider == nil, form.checkbox("remove:\(row.name)", words.removeSecret))
                """
        }
        if overrider != nil { form[row.name] = row.text(in: context.settings) }
        let usual = row.defaultText(in: context.settings)
        let control =
            row.choices.isEmpty
            ? form.input(row.name, row.name, hint: hint, #"placeholder="\#(usual)" autocapitalize="none" \#(lock)"#)
            : form.menu(row.name, row.name, [("", words.usual(usual))] + row.choices.map { ($0, $0) }, hint: hint, lock)
        return "\(control)\(form.hiddenField("was:\(row.name)"))"
    }

    private static func save(_ context: RequestContext) throws -> Response {
        var form = context.form
        var changes: [String: String] = [:]
        let rows = try rows(context)
        for row in rows where form.values[row.name] != nil {
            let typed = form[row.name].asOneLine
            if row.shape == .secret {
                if !typed.isEmpty || form.isChecked("remove:\(row.name)") { changes[row.name] = typed }
            } else if typed != form["was:\(row.name)"].asOneLine {
                changes[row.name] = typed
                let current = row.shownText(in: context.settings)
                if ![typed, form["was:\(row.name)"].asOneLine].contains(current.asOneLine) {
                    form["was:\(row.name)"] = current
                    form.refuse(row.name, context.words.changedMeanwhile(now: current))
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

    /// Empty while the default is in force.
    fileprivate func shownText(in settings: Settings) -> String {
        givenText(in: settings).isEmpty ? "" : text(in: settings)
    }
}
