import Core
import Device
import Settings
import Wording

/// One setting on a page: its words, the control that suits it, and what that control sends back.
struct SettingField {
    let row: any SettingRow
    let context: RequestContext

    private var words: ConsoleWording { context.words }
    private var settings: Settings { context.settings }
    private var overrider: String? { settings.overrider(of: row) }

    /// The hidden field that holds the value that the form was opened on.
    var wasName: String { "was:\(row.name)" }

    /// The box under a control that cannot say everything: the order of the screens, or a sound's file.
    private var textBoxName: String? {
        [Setting.screens.name, Setting.goalSound.name].contains(row.name) && overrider == nil ? "text:\(row.name)" : nil
    }

    /// Empty while the default is in force.
    var shownText: String { row.givenText(in: settings).isEmpty ? "" : row.text(in: settings) }

    var text: SettingText {
        switch row.help {
        case .text(let english): words.text(ofSetting: row.name) ?? SettingText(row.name, english)
        case .providerAddress(let provider): words.text(ofAddressOf: provider)
        case .providerKey(let site): words.text(ofKeyFrom: site)
        }
    }

    func label(of choice: String) -> String {
        let providers = settings.definitions.providers
        return text.choices[choice] ?? ["yes": words.yes, "no": words.no][choice] ?? Language(rawValue: choice)?.ownName
            ?? providers.first { $0.id == choice }?.name ?? choice
    }

    /// With the setting's name under it, by which the manual and some messages know it.
    func control(in typed: WebForm) -> HTML {
        var form = typed
        if overrider != nil { form[row.name] = row.text(in: settings) }
        let hint = [text.hint, overrider.map(words.overridden(by:))].compactMap { $0 }.joined(separator: ". ")
        return """
            <div class="setting">\(input(in: form, hint: hint.isEmpty ? nil : hint))\(textBox(in: form))\
            \(if: row.shape != .secret, form.hiddenField(wasName))<code>\(row.name)</code></div>
            """
    }

    /// What was sent, as the settings file would have it; nil if the form has no such field.
    func value(in form: WebForm) -> String? {
        if let box = textBoxName, form[box] != form["was:\(box)"] { return form[box].asOneLine }
        // A browser sends nothing for boxes of which none is ticked.
        let hasBoxes = row.name == Setting.screens.name && overrider == nil && form.values[wasName] != nil
        guard let typed = form.values[row.name]?.filter({ !$0.isEmpty }).joined(separator: ", ").asOneLine else {
            return hasBoxes ? "" : nil
        }
        let isUnset = form[wasName].isEmpty
        switch row.name {
        case Setting.accent.name:
            let colour = String(typed.trimmingPrefix("#"))
            // Choosing a colour counts for more than a box that was ticked when the page opened.
            return form.isChecked("usual:\(row.name)") && (!isUnset || colour == usualAccent) ? "" : colour
        case Setting.screens.name: return typed == row.defaultText(in: settings) ? "" : typed
        case Setting.scoresProviders.name: return isUnset && typed == row.defaultText(in: settings) ? "" : typed
        default: return typed
        }
    }

    private func textBox(in typed: WebForm) -> HTML? {
        guard let name = textBoxName else { return nil }
        var form = typed
        let was = "was:\(name)"
        if form.values[name] == nil {
            form[name] = shownText
            form[was] = shownText
        }
        let box = form.input(name, context.wording.asText, #"autocapitalize="none""#)
        return .details(words.advanced, isOpen: form[name] != form[was], "\(box)\(form.hiddenField(was))")
    }

    /// A menu for each place in an order of preference, and one more.
    private func orderedMenus(in form: WebForm, hint: String?, _ attributes: HTML) -> HTML {
        let usual = row.defaultText(in: settings)
        let chosen = (value(in: form) ?? "").split(separator: ", ").map(String.init)
        let listed = chosen.isEmpty && !usual.isEmpty ? [usual] : chosen
        let choices = row.choices.map { ($0, label(of: $0)) }
        let first = usual.isEmpty ? [("", words.whoeverGivesTheScores)] : []
        return form.orderedMenus(
            row.name, text.label, next: words.ifThatFails, chosen: listed, first: first + choices,
            others: [("", words.noOtherSource)] + choices, hint: hint, attributes)
    }

    /// A colour picker cannot be left empty.
    private var usualAccent: String { settings[.theme].accentText }

    private func input(in typed: WebForm, hint: String?) -> HTML {
        var form = typed
        let lock: HTML = overrider == nil ? "" : "disabled"
        let usual = row.defaultText(in: settings)
        switch row.name {
        case _ where row.shape == .secret:
            let isSet = !row.text(in: settings).isEmpty
            let attributes: HTML =
                #"autocomplete="new-password" placeholder="\#(isSet ? words.secretIsSet : "")" \#(lock)"#
            return """
                \(form.input(row.name, text.label, type: "password", hint: hint, attributes))
                \(if: isSet && overrider == nil, form.checkbox("remove:\(row.name)", words.removeSecret))
                """
        case _ where !row.choices.isEmpty && row.shape == .list:
            return orderedMenus(in: form, hint: hint, lock)
        case _ where !row.choices.isEmpty, Setting.goalSound.name:
            // A sound's file, once it is named, is one more choice.
            let values = row.choices.isEmpty ? ["yes", "no", row.text(in: settings)].uniqued() : row.choices
            let choices = [("", words.usual(label(of: usual)))] + values.map { ($0, label(of: $0)) }
            return form.menu(row.name, text.label, choices, hint: hint, lock)
        case Setting.timeZone.name:
            return form.timeZoneInput(hint: hint, lock)
        case Setting.accent.name where overrider == nil:
            let colour = value(in: form) ?? ""
            form[row.name] = "#" + (colour.isEmpty ? usualAccent : colour)
            form["usual:\(row.name)"] = colour.isEmpty ? "yes" : ""
            return
                "\(form.input(row.name, text.label, type: "color", hint: hint))\(form.checkbox("usual:\(row.name)", words.usualColour))"
        case Setting.screens.name where overrider == nil:
            let listed = value(in: form).flatMap { $0.isEmpty ? nil : $0 } ?? usual
            let chosen = listed.split(separator: ", ").map(String.init)
            form.values[row.name] = chosen
            // The order in the settings file is kept.
            let all = (chosen + usual.split(separator: ", ").map(String.init)).uniqued()
            return form.pills(row.name, text.label, all.map { ($0, label(of: $0)) }, several: true, hint: hint)
        default:
            let keyboard: HTML =
                if case .wholeNumber = row.rule { #"inputmode="numeric""# } else { #"autocapitalize="none""# }
            return form.input(row.name, text.label, hint: hint, #"placeholder="\#(usual)" \#(keyboard) \#(lock)"#)
        }
    }
}

extension WebForm {
    /// A browser offers the zones that fit what has been typed so far.
    func timeZoneInput(hint: String?, _ attributes: HTML) -> HTML {
        let zones = Places.zones.map { zone -> HTML in #"<option value="\#(zone.name)">"# }
        let field = input(
            Setting.timeZone.name, words.timeZone, type: "search", hint: hint,
            #"list="zones" autocomplete="off" \#(attributes)"#)
        return #"\#(field)<datalist id="zones">\#(zones)</datalist>"#
    }
}
