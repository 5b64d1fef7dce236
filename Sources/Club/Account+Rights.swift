/// The access that a page requires, and that an account has.
package enum AccessLevel: Sendable {
    case visitor
    /// Signed in, but not yet approved.
    case applicant
    case approved
    /// Approved, and not staff, who see none of the club's people.
    case inClub
    case tutor
    case staff
    case administrator

    package func includes(_ other: AccessLevel) -> Bool { self == other || below.contains { $0.includes(other) } }

    private var below: [AccessLevel] {
        switch self {
        case .visitor: []
        case .applicant: [.visitor]
        case .approved: [.applicant]
        case .inClub, .staff: [.approved]
        case .tutor: [.inClub]
        case .administrator: [.tutor, .staff]
        }
    }
}

/// Who may do what.
extension Account {
    package var accessLevel: AccessLevel {
        guard isApproved else { return .applicant }
        if isAdministrator { return .administrator }
        return switch role {
        case .member, .parent: .inClub
        case .tutor: .tutor
        case .staff: .staff
        }
    }

    package func maySee(_ activity: Activity) -> Bool {
        accessLevel == .administrator || belongs(to: activity.ageGroups)
    }

    /// A tutor needs every one of the age groups, so that nobody cancels another age group's trip.
    package func mayOrganise(for wanted: Set<AgeGroup.ID>) -> Bool {
        accessLevel == .administrator || (accessLevel == .tutor && wanted.isSubset(of: ageGroups))
    }

    package func isNotified(about audience: Set<AgeGroup.ID>) -> Bool { wantsNotifications && belongs(to: audience) }

    private func belongs(to audience: Set<AgeGroup.ID>) -> Bool { isApproved && !ageGroups.isDisjoint(with: audience) }
}
