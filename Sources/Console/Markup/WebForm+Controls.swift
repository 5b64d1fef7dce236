import Club
import Wording

extension WebForm {
    typealias Choice = (value: String, label: String)

    static var languageChoices: [Choice] { Language.allCases.map { ($0.rawValue, $0.ownName) } }

    /// A password is never sent back.
    func input(_ name: String, _ label: String, type: String = "text", hint: String? = nil, _ attributes: HTML = "")
        -> HTML
    {
        let value = ["password", "file"].contains(type) ? "" : self[name]
        return field(
            name, label, hint: hint, #"<input type="\#(type)" \#(identity(name)) value="\#(value)" \#(attributes)>"#)
    }

    func textArea(_ name: String, _ label: String, hint: String? = nil, rows: Int = 4) -> HTML {
        field(name, label, hint: hint, "<textarea rows=\"\(rows)\" \(identity(name))>\n\(self[name])</textarea>")
    }

    func menu(_ name: String, _ label: String, _ choices: [Choice], hint: String? = nil, _ attributes: HTML = "")
        -> HTML
    {
        field(
            name, label, hint: hint,
            "<select \(identity(name)) \(attributes)>\(options(choices, selecting: self[name]))</select>")
    }

    /// Menus that share a name, for an order of preference: one for each that is `chosen`, and one more.
    func orderedMenus(
        _ name: String, _ label: String, next: String, chosen: [String], first: [Choice], others: [Choice],
        hint: String?,
        _ attributes: HTML
    ) -> HTML {
        let later = (chosen.dropFirst() + [""]).enumerated().map { place, value in
            let id = "\(name)-\(place + 2)"
            return field(
                id, next, hint: nil,
                #"<select id="\#(id)" name="\#(name)" \#(attributes)>\#(options(others, selecting: value))</select>"#)
        }
        let menu: HTML =
            "<select \(identity(name)) \(attributes)>\(options(first, selecting: chosen.first ?? ""))</select>"
        return "\(field(name, label, hint: nil, menu))\(later)\(small(hint))"
    }

    func checkbox(_ name: String, _ label: String, hint: String? = nil) -> HTML {
        """
        <label class="tick"><input type="checkbox" \(identity(name)) value="yes"\(if: isChecked(name), " checked")>
        <span>\(label)\(small(hint))</span></label>\(problem(with: name, label))
        """
    }

    /// A row of pills, of which one or `several` can be chosen.
    func pills(_ name: String, _ label: String, _ choices: [Choice], several: Bool = false, hint: String? = nil) -> HTML
    {
        let pills = choices.map { choice -> HTML in
            """
            <label class="pill"><input type="\(several ? "checkbox" : "radio")" name="\(name)" value="\(choice.value)"\
            \(if: values[name]?.contains(choice.value) == true, " checked")><span>\(choice.label)</span></label>
            """
        }
        return """
            <fieldset id="\(name)"><legend>\(label)</legend><div class="pills">\(pills)</div>
            \(problem(with: name, label))\(small(hint))</fieldset>
            """
    }

    func ageGroupPills(_ ageGroups: [AgeGroup], hint: String? = nil) -> HTML {
        pills("levels", words.levels, ageGroups.map { ($0.id.description, $0.name) }, several: true, hint: hint)
    }

    /// For one age group or none.
    func ageGroupMenu(_ ageGroups: [AgeGroup], hint: String? = nil) -> HTML {
        menu(
            "level", words.oneLevel, [("", words.noLevel)] + ageGroups.map { ($0.id.description, $0.name) }, hint: hint)
    }

    func newPasswordInput(_ label: String) -> HTML {
        input(
            "new_password", label, type: "password", hint: words.passwordHint(least: Password.lengths.lowerBound),
            #"required autocomplete="new-password" minlength="\#(Password.lengths.lowerBound)""#)
    }

    func passwordInput(_ label: String) -> HTML {
        input("password", label, type: "password", #"required autocomplete="current-password""#)
    }

    func usernameInput(hint: String? = nil) -> HTML {
        input(
            "username", words.username, hint: hint,
            #"required autocomplete="username" autocapitalize="none" spellcheck="false""#)
    }

    /// A form of its own, which opens `path` with the text as `q`.
    func searchBox(_ label: String, at path: String) -> HTML {
        #"<form class="card inline" role="search" action="\#(path)">\#(input("q", label, type: "search"))\#(HTML.button(words.search, style: ""))</form>"#
    }

    /// Posts the form's value back unchanged.
    func hiddenField(_ name: String) -> HTML { .hidden(name, self[name]) }

    private func options(_ choices: [Choice], selecting value: String) -> [HTML] {
        choices.map { #"<option value="\#($0.value)"\#(if: $0.value == value, " selected")>\#($0.label)</option>"# }
    }

    private func identity(_ name: String) -> HTML {
        let fault: HTML = #" aria-invalid="true" aria-describedby="\#(name)-problem""#
        return #"id="\#(name)" name="\#(name)"\#(if: problems[name] != nil, fault)"#
    }

    private func field(_ name: String, _ label: String, hint: String?, _ control: HTML) -> HTML {
        #"<div class="field"><label for="\#(name)">\#(label)</label>\#(control)\#(problem(with: name, label))\#(small(hint))</div>"#
    }

    private func problem(with name: String, _ label: String) -> HTML? {
        problems[name].map { #"<p class="problem" id="\#(name)-problem">\#(label): \#($0)</p>"# }
    }

    private func small(_ hint: String?) -> HTML? { hint.map { "<small>\($0)</small>" } }
}
