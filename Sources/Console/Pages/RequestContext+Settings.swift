import Settings
import Wording

extension RequestContext {
    /// Saves settings by name, unless the form or one of the values is refused. Then it is nil, and the form says why.
    func save(_ changes: [String: String], from form: inout WebForm) -> Outcome? {
        let rows = settings.definitions.rows.filter { changes[$0.name] != nil }
        for row in rows {
            guard let problem = changes[row.name].flatMap(row.problem(with:)) else { continue }
            if form.values[row.name] == nil {
                form.refuse("\(row.name): \(words.badValue(problem))", status: 422)
            } else {
                form.refuse(row.name, words.badValue(problem))
            }
        }
        guard form.isAccepted else { return nil }
        do {
            if !changes.isEmpty { try console.settingsClient.save(changes) }
            return rows.contains { settings.overrider(of: $0) != nil } ? .savedButOverridden : .saved
        } catch {
            console.log("console: \(error)")
            // The cause may name files, which only an administrator should learn of.
            form.refuse(accessLevel == .administrator ? words.notSaved("\(error)") : words.failure(nil), status: 422)
            return nil
        }
    }
}

extension Settings {
    /// What overrides the file for this setting, if anything: `--set`, or a variable's name.
    func overrider(of row: any SettingRow) -> String? {
        if case .file = origin(of: row) { nil } else { origin(of: row)?.description }
    }
}
