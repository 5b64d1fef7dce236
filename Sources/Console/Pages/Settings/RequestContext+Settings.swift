import Device
import Settings
import Wording

extension RequestContext {
    var hasVenueChosenLanguage: Bool { !Setting.language.givenText(in: settings).isEmpty }

    /// Until the venue has chosen a language, setting up is in the phone's.
    var inSetupLanguage: RequestContext { hasVenueChosenLanguage ? self : inPhonesLanguage }

    /// Saves settings by name, unless the form or one of the values is refused. Then it is nil, and the form says why.
    func save(_ typed: [String: String], from form: inout WebForm) -> Outcome? {
        var changes = typed
        changes[Setting.timeZone.name] = typed[Setting.timeZone.name].map { Places.zone(ofCity: $0) ?? $0 }
        let rows = settings.definitions.rows.filter { changes[$0.name] != nil }
        for row in rows {
            guard let english = changes[row.name].flatMap(row.problem(with:)) else { continue }
            let problem = words.badValue(row.rule, english: english)
            if form.values[row.name] == nil {
                form.refuse("\(SettingField(row: row, context: self).text.label): \(problem)", status: 422)
            } else {
                form.refuse(row.name, problem)
            }
        }
        guard form.isAccepted else { return nil }
        do {
            if !changes.isEmpty { try console.settingsClient.save(changes) }
            return rows.contains { settings.overrider(of: $0) != nil } ? .savedButOverridden : .saved
        } catch {
            let cause = (error as? SettingsError)?.refusedLeagues.flatMap(wording.complaint(about:)) ?? "\(error)"
            console.log("console: \(error)")
            // The cause may name files, which only an administrator should learn of.
            form.refuse(accessLevel == .administrator ? words.notSaved(cause) : words.failure(nil), status: 422)
            return nil
        }
    }
}
