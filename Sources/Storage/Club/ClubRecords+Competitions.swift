import Club
import Core

extension ClubRecords {
    /// By name.
    package func competitions() throws -> [Competition] {
        try select(
            """
            SELECT name, id, revision, other_names_json, rules_json, periods, period_length, visibility
            FROM competition ORDER BY name COLLATE NOCASE
            """
        ) { row in
            var competition = try Competition(name: row.next())
            competition.id = try row.next()
            competition.revision = try row.next()
            competition.otherNames = try row.next()
            competition.rules = try row.next()
            competition.periods = try row.next()
            competition.periodLength = try row.next()
            competition.visibility = try row.next()
            return competition
        }
    }

    /// Adds a competition or changes it. No two have one name.
    @discardableResult
    package func save(_ competition: Competition) throws -> Competition.ID {
        let others = try competitions().filter { $0.id != competition.id }
        guard !others.contains(where: { $0.name.nameKey == competition.name.nameKey }) else {
            throw ClubError.nameTaken
        }
        guard others.count < Competition.most else { throw ClubError.tooMany(most: Competition.most) }
        return try save(
            competition.id, revision: competition.revision, in: "competition",
            [
                "name": competition.name, "other_names_json": competition.otherNames, "rules_json": competition.rules,
                "periods": competition.periods, "period_length": competition.periodLength,
                "visibility": competition.visibility,
            ])
    }

    /// One that has a match in any season stays.
    package func remove(_ id: Competition.ID) throws {
        guard try !(value("SELECT 1 FROM club_match WHERE competition = ?", id) ?? false) else {
            throw ClubError.hasMatches
        }
        try run("DELETE FROM competition WHERE id = ?", id)
    }

    package func save(_ table: EnteredTable, of competition: Competition.ID) throws {
        try run("INSERT OR REPLACE INTO entered_table VALUES (\(Self.currentSeason), ?, ?)", competition, table)
    }

    package func leagueCalendars() throws -> [LeagueCalendar] {
        try select("SELECT address, competition, last_read, id, failure FROM league_calendar ORDER BY id") { row in
            var calendar = try LeagueCalendar(address: row.next(), competition: row.optional(), lastRead: row.next())
            calendar.id = try row.next()
            calendar.failure = row.optional()
            return calendar
        }
    }

    /// One with the same address is the same calendar.
    package func save(_ calendar: LeagueCalendar) throws {
        guard try leagueCalendars().count(where: { $0.address != calendar.address }) < LeagueCalendar.most else {
            throw ClubError.tooMany(most: LeagueCalendar.most)
        }
        try run(
            """
            INSERT INTO league_calendar VALUES (NULL, ?1, ?2, ?3, ?4)
            ON CONFLICT (address) DO UPDATE SET (competition, last_read, failure) = (?2, ?3, ?4)
            """, calendar.address, calendar.competition, calendar.lastRead, calendar.failure)
    }

    /// Its matches stay.
    package func remove(_ id: LeagueCalendar.ID) throws { try run("DELETE FROM league_calendar WHERE id = ?", id) }
}
