import Club
import Core

/// Saying who is coming to an activity or a match, and seeing who has said so.
extension RequestContext {
    /// The buttons for this person's family and, for one who `mayManage` it, everybody's answers.
    func answers(to subject: Answer.Subject, for ageGroups: Set<AgeGroup.ID>, at path: String, mayManage: Bool) throws
        -> HTML
    {
        let me = try me()
        let (answers, accounts) = try store.read { try ($0.answers(to: subject), $0.accounts()) }
        let day: String = if case .activity(_, let day) = subject { day.description } else { "" }
        let forms = (me.belongs(to: ageGroups) ? me.answersFor : []).map { child in
            let given = answers.first { $0.account == me.id && $0.child == child }?.isComing
            func button(_ isComing: Bool, _ label: String) -> HTML {
                """
                <button name="coming" value="\(isComing ? "yes" : "no")" aria-pressed="\(String(given == isComing))"\
                \(if: given == isComing, #" class="primary""#)>\(label)</button>
                """
            }
            return postForm(
                to: path, "<h2>\(child ?? me.name)</h2>", .hidden("child", child ?? ""), .hidden("day", day),
                .pair(button(true, words.coming), button(false, words.notComing)))
        }
        guard mayManage else { return "\(forms)" }

        let asked = accounts.filter { $0.belongs(to: ageGroups) }
        func given(_ isComing: Bool) -> [String] {
            asked.flatMap { person in
                answers.filter { $0.account == person.id && $0.isComing == isComing }.map { $0.child ?? person.name }
            }
        }
        // Two parents can answer for one child, and a parent who has answered for one child may have another elsewhere.
        let answered = Set((given(true) + given(false)).map(\.nameKey))
        let silent = asked.filter { person in !answers.contains { $0.account == person.id } }
            .flatMap { person in person.answersFor.map { $0 ?? person.name } }.filter { !answered.contains($0.nameKey) }
        let rows = [(words.coming, given(true)), (words.notComing, given(false)), (words.noAnswer, silent)].map {
            title, all in
            let names = all.uniqued(by: \.nameKey)
            return HTML.item("\(title) · \(names.count)", detail: names.joined(separator: ", "))
        }
        return "\(forms)\(HTML.section(words.whoIsComing, rows))"
    }

    func saveAnswer(to subject: Answer.Subject, for ageGroups: Set<AgeGroup.ID>, then path: String) throws -> Response {
        let me = try me()
        let child = form["child"].isEmpty ? nil : form["child"]
        guard me.belongs(to: ageGroups), me.answersFor.contains(child) else { throw Rejection.forbidden }
        guard ["yes", "no"].contains(form["coming"]) else { throw Rejection.staleForm }
        try store.write { try $0.save(Answer(to: subject, by: me.id, for: child, isComing: form["coming"] == "yes")) }
        return .done(.saved, at: path)
    }
}

extension Account {
    /// Each child or, with none, nil for the person themselves. Tutors are not asked.
    fileprivate var answersFor: [String?] { children.isEmpty && [.member, .parent].contains(role) ? [nil] : children }
}
