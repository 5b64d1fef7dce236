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

    /// What has no age group is every tutor's.
    package func mayManage(_ ageGroup: AgeGroup.ID?) -> Bool { mayOrganise(for: ageGroup.map { [$0] } ?? []) }

    /// For a match between two of the club's teams, say, it is enough to be a tutor of either.
    package func mayManage(anyOf wanted: Set<AgeGroup.ID>) -> Bool {
        wanted.isEmpty ? mayManage(nil) : wanted.contains(where: mayManage)
    }

    package func wants(_ event: NotificationContent.Event) -> Bool {
        switch event {
        case .accountWaiting, .test: true
        case .goal: wantsGoals
        case .result: wantsResults
        case .activityCreated, .activityChanged, .activityCancelled, .matchCreated, .matchChanged, .matchCancelled,
            .notice:
            wantsNotifications
        }
    }

    package func belongs(to audience: Set<AgeGroup.ID>) -> Bool { isApproved && !ageGroups.isDisjoint(with: audience) }
}
