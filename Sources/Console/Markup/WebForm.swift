import Club
import Core
import Wording

/// What was typed and what is wrong with it. Its controls are drawn from it, so a refused form keeps both.
struct WebForm {
    var values: [String: [String]]
    let words: ConsoleWording
    private(set) var problems: [String: String] = [:]
    /// What is wrong with the form as a whole.
    private(set) var alert: String?
    private(set) var status: Int = 200

    init(values: [String: [String]], words: ConsoleWording) {
        self.values = values
        self.words = words
    }

    var isAccepted: Bool { status == 200 }

    subscript(name: String) -> String {
        get { values[name]?.first ?? "" }
        set { values[name] = [newValue] }
    }

    func isChecked(_ name: String) -> Bool { !self[name].isEmpty }

    /// Keeps the first problem with each field.
    mutating func refuse(_ name: String, _ problem: String) {
        problems[name] = problems[name] ?? problem
        if isAccepted { refuse(words.checkTheFields, status: 422) }
    }

    mutating func refuse(_ alert: String, status: Int) {
        self.alert = alert
        self.status = status
    }

    /// One line with its spaces tidied; nil when there is nothing on it.
    mutating func line(_ name: String, limit: Int) -> String? { limited(self[name].asOneLine, to: limit, in: name) }

    mutating func requiredLine(_ name: String, limit: Int) -> String {
        let text = line(name, limit: limit)
        if text == nil { refuse(name, words.isRequired) }
        return text ?? ""
    }

    mutating func paragraphs(_ name: String, limit: Int) -> String? {
        let lines = self[name].split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(\.asOneLine)
        let trimmed = lines.drop(while: \.isEmpty).reversed().drop(while: \.isEmpty).reversed()
        return limited(trimmed.joined(separator: "\n"), to: limit, in: name)
    }

    /// Nil when the field is empty, or when `parse` cannot read it, which is then its `problem`.
    mutating func optional<Value>(_ name: String, _ problem: String, _ parse: (String) -> Value?) -> Value? {
        self[name].asOneLine.isEmpty ? nil : required(name, problem, parse)
    }

    mutating func required<Value>(_ name: String, _ problem: String, _ parse: (String) -> Value?) -> Value? {
        let text = self[name].asOneLine
        guard let value = parse(text) else {
            refuse(name, text.isEmpty ? words.isRequired : problem)
            return nil
        }
        return value
    }

    mutating func number(_ name: String, in range: ClosedRange<Int>) -> Int? {
        required(name, words.wholeNumber(in: range)) { Int($0).flatMap { range.contains($0) ? $0 : nil } }
    }

    mutating func newPassword() -> Password? {
        let password = Password(self["new_password"])
        if password == nil { refuse("new_password", words.passwordLength(Password.lengths)) }
        return password
    }

    /// The checked age groups, which must all be among those offered.
    mutating func ageGroups(among offered: [AgeGroup]) -> Set<AgeGroup.ID> {
        let checked = Set(values["levels"] ?? [])
        let found = Set(offered.map(\.id).filter { checked.contains($0.description) })
        if found.count < checked.count { refuse("levels", words.levelNotOffered) }
        return found
    }

    /// The one of those offered whose id the field holds; nil for none.
    mutating func choice<Item: Identifiable>(_ name: String, among offered: [Item]) -> Item?
    where Item.ID: CustomStringConvertible {
        optional(name, words.notInTheList) { id in offered.first { $0.id.description == id } }
    }

    /// The revision that the form was opened on.
    var revision: Int { Int(self["revision"]) ?? -1 }

    /// Refuses a form that was opened before someone else's change. Sending it again replaces their change.
    mutating func refuseAsStale(currentRevision: Int, now summary: String) {
        self["revision"] = String(currentRevision)
        refuse(words.changedMeanwhile(now: summary), status: 409)
    }

    private mutating func limited(_ text: String, to limit: Int, in name: String) -> String? {
        if text.unicodeScalars.count > limit { refuse(name, words.atMost(characters: limit)) }
        return text.isEmpty ? nil : text
    }
}
