import Club

/// What a screen may show of the club and of the console.
package struct ClubStatus: Equatable, Sendable {
    /// Nil while `club.enabled` is off.
    package var data: PublicClubData?
    /// Nil once there is an administrator, and while the console is not listening.
    package var invitation: Invitation?
    /// Whether the club's database cannot be read, so that `data` is stale or missing.
    package var hasFailed: Bool

    package init(data: PublicClubData? = nil, invitation: Invitation? = nil, hasFailed: Bool = false) {
        self.data = data
        self.invitation = invitation
        self.hasFailed = hasFailed
    }
}
