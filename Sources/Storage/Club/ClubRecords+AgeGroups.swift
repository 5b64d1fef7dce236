import Club
import FoundationEssentials

extension ClubRecords {
    /// From the youngest.
    package func ageGroups() throws -> [AgeGroup] {
        try select("SELECT id, name FROM level ORDER BY position") { try AgeGroup(id: $0.next(), name: $0.next()) }
    }

    /// Replaces the list. An age group that has people, activities or teams cannot be left out.
    package func setAgeGroups(_ wanted: [AgeGroup]) throws {
        for dropped in try ageGroups() where !wanted.contains(where: { $0.id == dropped.id }) {
            let use: Int? = try value(
                """
                SELECT 1 FROM account_level WHERE level = ?1 UNION SELECT 1 FROM activity_level WHERE level = ?1
                UNION SELECT 1 FROM club_team WHERE level = ?1
                """,
                dropped.id)
            guard use == nil else { throw ClubError.ageGroupInUse(dropped.id) }
            try run("DELETE FROM level WHERE id = ?", dropped.id)
        }
        for (position, ageGroup) in wanted.enumerated() {
            try run(
                """
                INSERT INTO level (id, position, name) VALUES (?1, ?2, ?3)
                ON CONFLICT (id) DO UPDATE SET position = ?2, name = ?3
                """, ageGroup.id == .unsaved ? nil : ageGroup.id, position, ageGroup.name)
        }
    }

    /// Adds one as the oldest.
    package func addAgeGroup(named name: String) throws -> AgeGroup.ID {
        guard try ageGroups().count < AgeGroup.most else { throw ClubError.tooMany(most: AgeGroup.most) }
        return try runReturningID(
            "INSERT INTO level (position, name) SELECT coalesce(max(position), 0) + 1, ? FROM level RETURNING id",
            [name])
    }

    /// The newest first, which is the one under way.
    package func seasons() throws -> [Season] {
        try select("SELECT id, name FROM season ORDER BY id DESC") { try Season(id: $0.next(), name: $0.optional()) }
    }

    /// Archives the ranking and the matches under a name, and moves people as chosen or else as usual. Matches that
    /// are still to come pass to the new season. It takes the season's id so that a second tap is harmless.
    package func endSeason(_ id: Season.ID, as name: String, moving moves: [Account.ID: SeasonMove] = [:], at now: Date)
        throws
    {
        let _: Season.ID = try runReturningID(
            "UPDATE season SET name = ? WHERE id = ? AND name IS NULL RETURNING id", [name, id])
        try run("INSERT INTO season (name) VALUES (NULL)")
        try run("UPDATE club_match SET season = \(Self.currentSeason) WHERE season = ? AND kickoff > ?", id, now)
        let ageGroups = try ageGroups()
        for var account in try accounts() where account.isApproved {
            let move = moves[account.id] ?? SeasonMove(usualFor: account)
            account.ageGroups = move.applied(to: account.ageGroups, among: ageGroups)
            try update(account)
        }
        try copyToSeasons(at: now)
    }
}
