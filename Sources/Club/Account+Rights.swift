/// What someone must be to open a page. Each includes those before it.
package enum Standing: Comparable, Sendable {
    case visitor
    /// Signed in, but not yet approved.
    case applicant
    case approved
    case tutor
    case administrator
}

/// Who may do what.
extension Account {
    package var standing: Standing {
        guard isApproved else { return .applicant }
        return isAdministrator ? .administrator : role == .tutor ? .tutor : .approved
    }

    package func maySee(_ activity: Activity) -> Bool { standing == .administrator || belongs(to: activity.levels) }

    /// A tutor needs every one of the levels, so that nobody cancels another level's trip.
    package func mayOrganise(for wanted: Set<Level.ID>) -> Bool {
        standing == .administrator || standing == .tutor && wanted.isSubset(of: levels)
    }

    package func isNotified(about audience: Set<Level.ID>) -> Bool { wantsNotifications && belongs(to: audience) }

    private func belongs(to audience: Set<Level.ID>) -> Bool { isApproved && !levels.isDisjoint(with: audience) }
}
