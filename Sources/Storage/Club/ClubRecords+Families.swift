import Club
import Core

/// What families answer, and the notices that go to them.
extension ClubRecords {
    package func answers(to subject: Answer.Subject) throws -> [Answer] {
        let (activity, day, match) = subject.columns
        return try select(
            "SELECT account, child, is_coming FROM answer WHERE activity IS ? AND day IS ? AND club_match IS ?",
            activity, day,
            match
        ) { try Answer(to: subject, by: $0.next(), for: $0.optional(), isComing: $0.next()) }
    }

    package func answers(by account: Account.ID) throws -> [Answer] {
        try select("SELECT child, is_coming, club_match, activity, day FROM answer WHERE account = ?", account) { row in
            let child: String? = row.optional()
            let isComing: Bool = try row.next()
            let match: ClubMatch.ID? = row.optional()
            let subject = try match.map(Answer.Subject.match) ?? .activity(row.next(), row.next())
            return Answer(to: subject, by: account, for: child, isComing: isComing)
        }
    }

    /// Replaces any earlier one.
    package func save(_ answer: Answer) throws {
        let (activity, day, match) = answer.subject.columns
        try run(
            "DELETE FROM answer WHERE activity IS ? AND day IS ? AND club_match IS ? AND account = ? AND child IS ?",
            activity,
            day, match, answer.account, answer.child)
        try run(
            "INSERT INTO answer VALUES (?, ?, ?, ?, ?, ?)", answer.account, answer.child, activity, day, match,
            answer.isComing)
    }

    /// The oldest first.
    package func notices() throws -> [Notice] {
        try select("SELECT levels_json, text, last_day FROM notice ORDER BY rowid") { row in
            let ageGroups: [AgeGroup.ID] = try row.next()
            return try Notice(row.next(), lastDay: row.optional(), ageGroups: Set(ageGroups))
        }
    }

    package func save(_ notice: Notice) throws {
        try run("INSERT OR REPLACE INTO notice VALUES (?, ?, ?)", notice.text, notice.lastDay, Array(notice.ageGroups))
    }

    package func removeNotice(_ text: String) throws { try run("DELETE FROM notice WHERE text = ?", text) }
}

extension Answer.Subject {
    fileprivate var columns: (activity: Activity.ID?, day: Day?, match: ClubMatch.ID?) {
        switch self {
        case .activity(let id, let day): (id, day, nil)
        case .match(let id): (nil, nil, id)
        }
    }
}
