import Club
import FoundationEssentials

/// What a secret token lets its holder do. Only the token's digest is stored, so a backup signs nobody in.
package enum TokenPurpose: String, Column, Sendable {
    case session
    case passwordReset = "password_reset"
    /// Lets one person join the staff. It is held under the administrator who made it.
    case staffInvitation = "staff_invitation"

    package var lifetime: TimeInterval { self == .session ? 90 * .day : 2 * .day }

    /// How many one account may hold; a new one replaces the oldest.
    fileprivate var most: Int { self == .passwordReset ? 1 : 20 }
}

extension ClubRecords {
    /// An expired token stays until newer ones replace it, as it may be the clock that is wrong.
    package func issue(_ purpose: TokenPurpose, digest: String, to account: Account.ID, at now: Date) throws {
        try run(
            "INSERT INTO pass (digest, purpose, account, expires) VALUES (?, ?, ?, ?)", digest, purpose, account,
            now + purpose.lifetime)
        try run(
            """
            DELETE FROM pass WHERE rowid IN
                (SELECT rowid FROM pass WHERE account = ? AND purpose = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)
            """, account, purpose, purpose.most)
    }

    package func holder(of purpose: TokenPurpose, digest: String, at now: Date) throws -> Account? {
        let id: Account.ID? = try value(
            "SELECT account FROM pass WHERE digest = ? AND purpose = ? AND expires > ?", digest, purpose, now)
        return try id.flatMap(account)
    }

    package func revokeToken(digest: String) throws { try run("DELETE FROM pass WHERE digest = ?", digest) }

    /// Nil once there is an administrator.
    package func invitation() throws -> Invitation? {
        guard try administrators().isEmpty else { return nil }
        return try select("SELECT address, code, is_reachable FROM invitation") {
            try Invitation(address: $0.next(), code: $0.next(), isReachableByPhones: $0.next())
        }
        .first
    }

    /// A code that was already given out stays, as someone may be typing it.
    package func save(_ invitation: Invitation) throws {
        guard try administrators().isEmpty else { return }
        try run(
            """
            INSERT INTO invitation (id, address, code, is_reachable) VALUES (1, ?1, ?2, ?3)
            ON CONFLICT (id) DO UPDATE SET address = ?1, is_reachable = ?3
            """, invitation.address, invitation.code, invitation.isReachableByPhones)
    }

    package func removeInvitation() throws { try run("DELETE FROM invitation") }
}
