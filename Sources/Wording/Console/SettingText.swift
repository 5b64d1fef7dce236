/// A setting in a manager's words.
package struct SettingText: Equatable, Sendable {
    package let label: String
    package let hint: String?
    /// What to call its values. Yes, no, languages and providers are named elsewhere.
    package let choices: [String: String]

    package init(_ label: String, _ hint: String? = nil, choices: [String: String] = [:]) {
        self.label = label
        self.hint = hint
        self.choices = choices
    }
}
