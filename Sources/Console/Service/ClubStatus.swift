import Club
import Guide
import Promotions
import RemoteControl

/// What a screen may show of the club and of the console.
package struct ClubStatus: Equatable, Sendable {
    /// Nil while `club.enabled` is off.
    package var data: PublicClubData?
    /// Nil where the club has no matches to show.
    package var scores: ClubScores?
    package var promotions: [Promotion]
    package var guide: Guide = Guide()
    /// Nil until the database has been read, so that no screen loses its account meanwhile.
    package var screens: [ScreenRecord]?
    /// Nil once there is an administrator, and while the console is not listening.
    package var invitation: Invitation?
    /// The console's; nil unless phones can reach it.
    package var address: String?
    /// Whether the club's database cannot be read, so that `data` is stale or missing.
    package var hasFailed: Bool

    package init(
        data: PublicClubData? = nil, promotions: [Promotion] = [], invitation: Invitation? = nil,
        address: String? = nil,
        hasFailed: Bool = false
    ) {
        self.data = data
        self.promotions = promotions
        self.invitation = invitation
        self.address = address
        self.hasFailed = hasFailed
    }
}
