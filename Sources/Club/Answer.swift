import Core

/// Whether somebody is coming to an activity or a match.
package struct Answer: Equatable, Sendable {
    package enum Subject: Equatable, Sendable {
        /// The day is the first of one occurrence.
        case activity(Activity.ID, Day)
        case match(ClubMatch.ID)
    }

    package let subject: Subject
    package let account: Account.ID
    /// Nil where the account answers for itself.
    package let child: String?
    package let isComing: Bool

    package init(to subject: Subject, by account: Account.ID, for child: String?, isComing: Bool) {
        self.subject = subject
        self.account = account
        self.child = child
        self.isComing = isComing
    }
}
