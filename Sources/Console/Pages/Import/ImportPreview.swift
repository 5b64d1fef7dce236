import Club
import Sheets
import Storage

/// What one kind of import would do with a sheet, and what it needs to be told first.
struct ImportPreview {
    struct Section {
        let title: String
        let lines: [(title: String, detail: String)]
        /// For what stays as it is.
        var isFolded: Bool = false
    }

    var questions: [HTML] = []
    /// False while a question has no answer.
    var isSettled: Bool = true
    /// Of single rows, which can be left out.
    var problems: [SheetProblem] = []
    private(set) var skipped: [String] = []
    var sections: [Section] = []
    /// Those of the records that would be changed, and anything else that the lines do not show.
    var revisions: [String] = []
    /// Nil while there is nothing to save.
    var save: ((ClubRecords) throws -> Void)?

    /// Differs whenever saving would do something else.
    var state: String {
        let lines = sections.flatMap { section in section.lines.map { "\(section.title) \($0.title) \($0.detail)" } }
        return Secret.digest(of: (lines + revisions).joined(separator: "\n"))
    }

    mutating func note<Column, Value>(_ contents: Sheet<Column>.Contents<Value>) {
        problems += contents.problems
        skipped = contents.skipped.map { "\($0.number): \($0.excerpt)" }
    }

    /// Adds a choice that must be made before anything is saved.
    mutating func ask(_ name: String, _ label: String, _ choices: [WebForm.Choice], in form: WebForm) {
        questions.append(form.pills(name, label, choices))
        if !choices.contains(where: { $0.value == form[name] }) { isSettled = false }
    }

    mutating func ask(_ all: [TeamResolver.Question], in typed: WebForm) {
        var form = typed
        for question in all {
            let words = form.words
            let name = WebForm.teamQuestion + question.id
            form[name] = question.answer ?? ""
            ask(
                name,
                question.competition.map { words.isItTheSameTeam(question.name, in: $0) }
                    ?? words.whichTeamIs(question.name),
                question.candidates.map { ($0, $0) } + [(TeamResolver.newTeam, words.aNewTeam)], in: form)
        }
    }
}

extension WebForm {
    fileprivate static let teamQuestion = "team-"

    /// To `TeamResolver`'s questions, by their ids.
    var teamAnswers: [String: String] {
        let names = values.keys.filter { $0.hasPrefix(Self.teamQuestion) }
        return Dictionary(uniqueKeysWithValues: names.map { (String($0.dropFirst(Self.teamQuestion.count)), self[$0]) })
    }
}
