import Club
import Core
import FoundationEssentials

/// Only the season under way can be changed.
extension ClubRecords {
    /// A phone with no signal may send a tap again for so long.
    private static let awardLifetime: TimeInterval = 60 * .day

    /// Those of the season under way, unless another is named.
    package func rankedPlayers(in season: Season.ID? = nil) throws -> [RankedPlayer] {
        try select(
            """
            SELECT name, goals, points, account, id, revision, surname, level FROM contender
            WHERE season = coalesce(?, \(Self.currentSeason)) ORDER BY id
            """, season
        ) { row in
            var player = try RankedPlayer(
                name: row.next(), goals: row.next(), points: row.next(), account: row.optional())
            player.id = try row.next()
            player.revision = try row.next()
            player.surname = row.optional()
            player.ageGroup = row.optional()
            return player
        }
    }

    /// Adds players or changes them. No name and no account is in a ranking twice.
    package func save(_ changed: [RankedPlayer]) throws {
        for player in changed {
            let values: [(any Column)?] = [
                player.name, player.goals, player.points, player.account, player.surname, player.ageGroup,
            ]
            let _: RankedPlayer.ID =
                player.id == .unsaved
                ? try runReturningID(
                    """
                    INSERT INTO contender (name, goals, points, account, surname, level, season)
                    VALUES (?, ?, ?, ?, ?, ?, \(Self.currentSeason)) RETURNING id
                    """, values)
                : try runReturningID(
                    """
                    UPDATE contender SET (name, goals, points, account, surname, level) = (?, ?, ?, ?, ?, ?),
                        revision = revision + 1
                    WHERE id = ? AND revision = ? AND season = \(Self.currentSeason) RETURNING id
                    """, values + [player.id, player.revision])
        }
        let all = try rankedPlayers()
        let accounts = all.compactMap(\.account)
        guard all.count <= Ranking.mostPlayers else { throw ClubError.rankingFull }
        guard Set(accounts).count == accounts.count else { throw ClubError.accountInRanking }
        guard Set(all.map { $0.name.nameKey }).count == all.count else { throw ClubError.nameInRanking }
    }

    /// Adds to the current figures, so that two tutors' taps both count. One that is already counted changes nothing.
    package func add(_ award: Award, by account: Account.ID, at now: Date) throws {
        let added: String? = try value(
            "INSERT OR IGNORE INTO award VALUES (?, ?, ?, ?, ?, 0) RETURNING id", award.id, award.kind, award.player,
            account, now)
        if added != nil { try change(award, by: 1) }
        try run("DELETE FROM award WHERE created < ?", now - Self.awardLifetime)
    }

    /// Takes back one of the account's own. Doing so twice changes nothing.
    package func undoAward(_ id: String, by account: Account.ID) throws {
        guard let award = try awards(by: account, since: Self.allTime.lowerBound).first(where: { $0.id == id }) else {
            return
        }
        try run("UPDATE award SET is_undone = 1 WHERE id = ?", id)
        try change(award, by: -1)
    }

    /// Those of this season that stand, the oldest first.
    package func awards(by account: Account.ID, since date: Date) throws -> [Award] {
        try select(
            """
            SELECT award.id, kind, contender FROM award JOIN contender ON contender.id = contender
            WHERE award.account = ? AND created >= ? AND NOT is_undone AND season = \(Self.currentSeason)
            ORDER BY award.rowid
            """, account, date
        ) { try Award(id: $0.next(), kind: $0.next(), player: $0.next()) }
    }

    private func change(_ award: Award, by step: Int) throws {
        let column = award.kind == .goal ? "goals" : "points"
        let _: RankedPlayer.ID = try runReturningID(
            """
            UPDATE contender SET revision = revision + 1, \(column) = max(0, min(\(column) + ?, CAST(? AS INTEGER)))
            WHERE id = ? AND season = \(Self.currentSeason) RETURNING id
            """, [step, RankedPlayer.scores.upperBound, award.player])
    }

    package func remove(_ id: RankedPlayer.ID) throws {
        try run("DELETE FROM contender WHERE id = ? AND season = \(Self.currentSeason)", id)
    }
}
