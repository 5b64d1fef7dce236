import Club

/// Only the season under way can be changed.
extension ClubRecords {
    private static let currentSeason = "(SELECT max(id) FROM season)"

    /// Those of the season under way, unless another is named.
    package func contenders(in season: Season.ID? = nil) throws -> [Contender] {
        try select(
            """
            SELECT name, goals, points, account, id, revision FROM contender
            WHERE season = coalesce(?, \(Self.currentSeason)) ORDER BY id
            """, season
        ) { row in
            var contender = try Contender(
                name: row.next(), goals: row.next(), points: row.next(), account: row.optional())
            (contender.id, contender.revision) = try (row.next(), row.next())
            return contender
        }
    }

    /// Adds contenders or changes them. No name and no account is in a ranking twice.
    package func save(_ changed: [Contender]) throws {
        for contender in changed {
            let values: [(any Column)?] = [contender.name, contender.goals, contender.points, contender.account]
            let _: Contender.ID =
                contender.id == .unsaved
                ? try save(
                    """
                    INSERT INTO contender (name, goals, points, account, season)
                    VALUES (?, ?, ?, ?, \(Self.currentSeason)) RETURNING id
                    """, values)
                : try save(
                    """
                    UPDATE contender SET (name, goals, points, account) = (?, ?, ?, ?), revision = revision + 1
                    WHERE id = ? AND revision = ? AND season = \(Self.currentSeason) RETURNING id
                    """, values + [contender.id, contender.revision])
        }
        let all = try contenders()
        let accounts = all.compactMap(\.account)
        guard all.count <= Ranking.mostContenders else { throw Refusal.rankingFull }
        guard Set(accounts).count == accounts.count else { throw Refusal.accountInRanking }
        guard Set(all.map { Contender.key(of: $0.name) }).count == all.count else { throw Refusal.nameInRanking }
    }

    /// Adds to whatever the figures are by now, so that two tutors' taps both count.
    package func award(goals: Int, points: Int, to id: Contender.ID) throws {
        let _: Contender.ID = try save(
            """
            UPDATE contender SET revision = revision + 1,
                goals = min(goals + ?1, CAST(?3 AS INTEGER)), points = min(points + ?2, CAST(?3 AS INTEGER))
            WHERE id = ?4 AND season = \(Self.currentSeason) RETURNING id
            """, [goals, points, Contender.scores.upperBound, id])
    }

    package func remove(_ id: Contender.ID) throws {
        try run("DELETE FROM contender WHERE id = ? AND season = \(Self.currentSeason)", id)
    }
}
