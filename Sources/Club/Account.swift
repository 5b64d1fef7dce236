import FoundationEssentials

package enum Role: String, CaseIterable, Sendable {
    case member, parent, tutor
    /// Works the wall, and has no part in the club.
    case staff

    /// Those that somebody can ask for when signing up.
    package static let inClub: [Role] = [.member, .parent, .tutor]

    /// A member is in one age group; a parent or a tutor may have several.
    package var mayHaveSeveralAgeGroups: Bool { self != .member }
}

/// The name that someone signs in with. It is lower-cased, because a phone's keyboard capitalises.
package struct Username: Hashable, LosslessStringConvertible, Sendable {
    package let description: String

    /// Nil unless it is 2 to 64 plain letters, digits and `. _ - @`.
    package init?(_ text: String) {
        description = text.lowercased()
        guard (2...64).contains(description.count),
            description.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "._-@".contains($0)) })
        else { return nil }
    }
}

package enum Appearance: String, CaseIterable, Sendable {
    case light, dark
}

package struct Account: Equatable, Identifiable, Sendable {
    package var id: RowID<Account> = .unsaved
    /// Goes up with each change, so that an edit of a stale copy can be refused.
    package var revision: Int = 0
    package let username: Username
    package var name: String
    package var email: String?
    /// Until the account is approved, the role and the age groups are only what was asked for.
    package var role: Role = .member
    package var ageGroups: Set<AgeGroup.ID> = []
    package var isApproved: Bool = false
    package var isAdministrator: Bool = false
    /// A parent's, as they typed them. An administrator confirms them along with the account.
    package var children: [String] = []
    /// Of activities, notices and changes to matches.
    package var wantsNotifications: Bool = false
    package var wantsGoals: Bool = false
    package var wantsResults: Bool = false
    /// Whether the person has said yes or no to notifications.
    package var hasChosenNotifications: Bool = false
    /// A language's code, such as `it`; nil for the venue's language.
    package var language: String?
    /// Nil to follow the phone.
    package var appearance: Appearance?
    /// The secret in the address of the person's calendar.
    package var calendarToken: String
    /// The person's own ntfy topic, which must be kept as secret as a password.
    package var pushTopic: String
    package let created: Date

    package init(username: Username, name: String, calendarToken: String, pushTopic: String, created: Date) {
        self.username = username
        self.name = name
        self.calendarToken = calendarToken
        self.pushTopic = pushTopic
        self.created = created
    }
}
