import Club
import Core
import FoundationEssentials
import Sport

/// The leagues' seasons as the provider last gave them: matches, teams and tables. The club's own are read along with
/// any provider's.
extension ClubRecords {
    /// Matches that nobody has marked are kept this long.
    private static let lifetime: TimeInterval = 3 * 365 * .day
    private static let ofProviderOrClub = "provider IN (?, '\(ClubSource.id)')"

    package static let allTime: Range<Date> = Date(timeIntervalSince1970: 0)..<Date.distantFuture

    package func seasonMatch(_ id: SeasonMatch.ID) throws -> SeasonMatch? {
        try seasonMatches(where: "id = ?", [id]).first
    }

    package func seasonMatches(of team: Team, at provider: String, within span: Range<Date> = allTime) throws
        -> [SeasonMatch]
    {
        try seasonMatches(
            where: "\(Self.ofProviderOrClub) AND ? IN (home, away) AND kickoff >= ? AND kickoff < ?",
            [provider, team.name, span.lowerBound, span.upperBound]
        ).filter { $0.match.side(of: team) != nil }
    }

    package func seasonMatches(inLeague league: String, at provider: String, within span: Range<Date> = allTime) throws
        -> [SeasonMatch]
    {
        try seasonMatches(
            where: "league = ? AND \(Self.ofProviderOrClub) AND kickoff >= ? AND kickoff < ?",
            [league, provider, span.lowerBound, span.upperBound])
    }

    package func seasonMatches(within span: Range<Date>, at provider: String) throws -> [SeasonMatch] {
        try seasonMatches(
            where: "\(Self.ofProviderOrClub) AND is_listed AND kickoff >= ? AND kickoff < ?",
            [provider, span.lowerBound, span.upperBound])
    }

    /// Saves a league's matches for a span of kick-offs, writing only those that changed.
    package func save(
        _ matches: [Match], inLeague league: String, over span: Range<Date>, from provider: String, isLocal: Bool
    ) throws {
        let known = try seasonMatches(
            where: "provider = ?1 AND league = ?2 OR provider NOT IN (?1, ?5) AND kickoff >= ?3 AND kickoff < ?4",
            [provider, league, span.lowerBound - 3 * .day, span.upperBound + 3 * .day, ClubSource.id])
        // A team's form changes weekly, and would make all its matches be written again.
        let plain = matches.map { match in
            var match = match
            match.teams.home.form = nil
            match.teams.away.form = nil
            return match
        }
        for seasonMatch in SeasonMatch.changes(taking: plain, from: provider, over: span, into: known) {
            _ = try save(seasonMatch, inLeague: league)
        }
        let teams = plain.flatMap { match in Side.allCases.map { ListedTeam(match.teams[$0], in: match.league.name) } }
        for listed in teams.withoutDuplicates { try save(listed, from: provider, isLocal: isLocal) }
    }

    func save(_ seasonMatch: SeasonMatch, inLeague league: String) throws -> SeasonMatch.ID {
        let match = seasonMatch.match
        return try runReturningID(
            """
            INSERT INTO fixture VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
            ON CONFLICT DO UPDATE SET (provider, league, kickoff, home, away, is_listed, match_json) = (?2, ?3, ?4, ?5, ?6, ?7, ?8)
            RETURNING id
            """,
            [
                seasonMatch.id == .unsaved ? nil : seasonMatch.id, seasonMatch.provider, league, match.kickoff,
                match.teams.home.name, match.teams.away.name, seasonMatch.isListed, match,
            ])
    }

    func save(_ listed: ListedTeam, from provider: String, isLocal: Bool) throws {
        try run(
            """
            INSERT INTO team VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL)
            ON CONFLICT DO UPDATE SET (team_json, is_local, crest) = (?5, ?6, NULL) WHERE team_json != ?5 OR is_local != ?6
            """, provider, listed.team.name, listed.team.id ?? "", listed.league, listed.team, isLocal)
    }

    /// A match's age must be borne out by the provider's latest kick-off, and not by the clock alone.
    package func pruneSeasons(at now: Date) throws {
        let limit = try min(now, value("SELECT max(kickoff) FROM fixture") ?? now) - Self.lifetime
        try run("DELETE FROM fixture WHERE kickoff < ? AND id NOT IN (SELECT fixture FROM seen)", limit)
        try run("DELETE FROM fetch WHERE fetched < ?", now - 60 * .day)
    }

    package func teams(at provider: String) throws -> [ListedTeam] {
        try select("SELECT team_json, league FROM team WHERE \(Self.ofProviderOrClub)", provider) {
            try ListedTeam($0.next(), in: $0.optional())
        }
    }

    /// Whether the team came from a provider on this machine or its network, so that its crest may be there too.
    package func isLocal(_ team: Team, at provider: String) throws -> Bool {
        try value(
            "SELECT is_local FROM team WHERE (provider, name, id) = (?, ?, ?)", provider, team.name, team.id ?? "")
            ?? false
    }

    package func crest(of team: Team, at provider: String) throws -> Data? {
        try database.blob(
            "SELECT crest FROM team WHERE (provider, name, id) = (?, ?, ?) AND crest NOT NULL",
            [provider, team.name, team.id ?? ""])
    }

    package func save(crest jpeg: Data, of team: Team, at provider: String) throws {
        try database.run(
            "UPDATE team SET crest = ?4 WHERE (provider, name, id) = (?1, ?2, ?3)",
            [provider, team.name, team.id ?? ""], blob: jpeg)
    }

    package func tables(at provider: String) throws -> [LeagueTable] {
        try select("SELECT table_json FROM standing WHERE \(Self.ofProviderOrClub)", provider) { try $0.next() }
    }

    package func save(_ table: LeagueTable, of league: String, from provider: String) throws {
        try run("INSERT OR REPLACE INTO standing VALUES (?, ?, ?)", provider, league, table)
    }

    /// When each part of a season was last fetched.
    package func fetchDates(at provider: String) throws -> [String: Date] {
        Dictionary(
            uniqueKeysWithValues: try select("SELECT part, fetched FROM fetch WHERE provider = ?", provider) {
                try ($0.next(), $0.next())
            })
    }

    package func saveFetchDate(of part: String, from provider: String, at date: Date) throws {
        try run("INSERT OR REPLACE INTO fetch VALUES (?, ?, ?)", provider, part, date)
    }

    func seasonMatches(where condition: String, _ values: [any Column]) throws -> [SeasonMatch] {
        let sql = "SELECT match_json, provider, id, is_listed FROM fixture WHERE \(condition) ORDER BY kickoff, id"
        return try database.run(sql, values.map(\.stored)).map { row in
            var row = Columns(rest: row[...], path: database.path)
            var seasonMatch = try SeasonMatch(row.next(), from: row.next())
            seasonMatch.id = try row.next()
            seasonMatch.isListed = try row.next()
            return seasonMatch
        }
    }
}
