import Club
import FoundationEssentials
import Sport

/// The club's own matches, and what is recorded of them.
extension ClubRecords {
    private static let mostLinksForAMatch = 20

    /// The season under way, unless another is named.
    package func clubSeason(_ id: Season.ID? = nil) throws -> ClubSeason {
        var season = ClubSeason()
        season.id = try id ?? value("SELECT max(id) FROM season") ?? .unsaved
        season.teams = Dictionary(uniqueKeysWithValues: try clubTeams().map { ($0.id, $0) })
        season.players = Dictionary(uniqueKeysWithValues: try squadPlayers().map { ($0.id, $0) })
        season.competitions = try competitions()
        season.matches = try clubMatches(where: "season = ?", season.id)
        season.enteredTables = Dictionary(
            uniqueKeysWithValues: try select(
                "SELECT competition, table_json FROM entered_table WHERE season = ?", season.id
            ) {
                try ($0.next(), $0.next())
            })
        return season
    }

    /// Those of earlier seasons.
    package func archivedMatches() throws -> [ClubMatch] {
        try clubMatches(where: "season < ?", value("SELECT max(id) FROM season") ?? 0)
    }

    /// Adds a match to the season under way, or changes it. Its taps are left as they are.
    @discardableResult
    package func save(_ match: ClubMatch) throws -> ClubMatch.ID {
        let season: Season.ID? = try value("SELECT max(id) FROM season")
        if match.id == .unsaved,
            try value("SELECT count(*) FROM club_match WHERE season = ?", season) ?? 0 >= ClubMatch.mostInASeason
        {
            throw ClubError.tooMany(most: ClubMatch.mostInASeason)
        }
        return try save(
            match.id, revision: match.revision, in: "club_match",
            [
                "season": season, "competition": match.competition, "home": match.teams.home, "away": match.teams.away,
                "kickoff": match.kickoff, "is_time_known": match.isTimeKnown, "moved_from": match.movedFrom,
                "place": match.place, "call_off": match.callOff, "reason": match.reason, "import_id": match.importID,
                "import_state": match.importState,
            ])
    }

    package func remove(_ id: ClubMatch.ID) throws {
        let copy = "(SELECT fixture FROM club_match WHERE id = ?)"
        try run("DELETE FROM seen WHERE fixture = \(copy)", id)
        try run("DELETE FROM fixture WHERE id = \(copy)", id)
        try run("DELETE FROM club_match WHERE id = ?", id)
    }

    /// One whose id the match already has changes nothing, even if that has been undone.
    package func add(_ tap: Tap, to match: ClubMatch.ID) throws {
        try run(
            "INSERT OR IGNORE INTO tap VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0)", match, tap.id, tap.action, tap.time,
            tap.player,
            tap.phone, tap.lastSeen)
        guard try value("SELECT count(*) FROM tap WHERE club_match = ?", match) ?? 0 <= Tap.mostInAMatch else {
            throw ClubError.tooMany(most: Tap.mostInAMatch)
        }
    }

    package func undo(_ taps: [Tap]) throws {
        for tap in taps { try run("UPDATE tap SET is_undone = 1 WHERE number = ?", tap.number) }
    }

    package func setPlayer(_ player: SquadPlayer.ID, of taps: [Tap]) throws {
        for tap in taps { try run("UPDATE tap SET player = ? WHERE number = ?", player, tap.number) }
    }

    /// Only the digest of the link's secret is stored.
    package func addScoringLink(digest: String, for match: ClubMatch.ID) throws {
        guard try scoringLinkCount(for: match) < Self.mostLinksForAMatch else {
            throw ClubError.tooMany(most: Self.mostLinksForAMatch)
        }
        try run("INSERT INTO scoring_link VALUES (?, ?)", digest, match)
    }

    package func scoringLinkCount(for match: ClubMatch.ID) throws -> Int {
        try value("SELECT count(*) FROM scoring_link WHERE club_match = ?", match) ?? 0
    }

    package func match(ofScoringLink digest: String) throws -> ClubMatch.ID? {
        try value("SELECT club_match FROM scoring_link WHERE digest = ?", digest)
    }

    package func removeScoringLinks(for match: ClubMatch.ID) throws {
        try run("DELETE FROM scoring_link WHERE club_match = ?", match)
    }

    private func clubMatches(where condition: StaticString, _ value: any Column) throws -> [ClubMatch] {
        let taps = try taps(where: condition, value)
        return try select(
            """
            SELECT competition, home, away, kickoff, id, revision, is_time_known, moved_from, place, call_off, reason,
                import_id, import_state
            FROM club_match WHERE \(condition) ORDER BY kickoff, id
            """, value
        ) { row in
            var match = try ClubMatch(
                competition: row.next(), teams: Sides(home: row.next(), away: row.next()), kickoff: row.next())
            match.id = try row.next()
            match.revision = try row.next()
            match.isTimeKnown = try row.next()
            match.movedFrom = row.optional()
            match.place = row.optional()
            match.callOff = row.optional()
            match.reason = row.optional()
            match.importID = row.optional()
            match.importState = row.optional()
            match.taps = taps[match.id] ?? []
            return match
        }
    }

    private func taps(where condition: StaticString, _ value: any Column) throws -> [ClubMatch.ID: [Tap]] {
        let rows: [(ClubMatch.ID, [Tap])] = try select(
            """
            SELECT tap.id, action, time, player, phone, number, last_seen, club_match
            FROM tap JOIN club_match ON club_match.id = club_match WHERE \(condition) AND NOT is_undone ORDER BY number
            """, value
        ) { row in
            var tap = try Tap(id: row.next(), row.next(), at: row.next())
            tap.player = row.optional()
            tap.phone = try row.next()
            tap.number = try row.next()
            tap.lastSeen = try row.next()
            return (try row.next(), [tap])
        }
        return Dictionary(rows, uniquingKeysWith: +)
    }
}
