import Club
import Core
import FoundationEssentials
import Sport

/// What each person follows and has seen.
extension ClubRecords {
    package static let mostFollows: Int = 20

    package func follows(of account: Account.ID) throws -> [Follow] { try follows(where: "account = ?", account) }

    /// Everybody's.
    package func followedCompetitions() throws -> [Follow] { try follows(where: "kind = ?", Follow.Kind.competition) }

    package func add(_ follow: Follow, to account: Account.ID) throws {
        guard try follows(of: account).count < Self.mostFollows else {
            throw ClubError.followsTooMany(most: Self.mostFollows)
        }
        try run(
            "INSERT OR IGNORE INTO follow (account, kind, bookmark, country) VALUES (?, ?, ?, ?)", account, follow.kind,
            follow.reference, follow.country)
    }

    /// Saves its name and id at a new provider.
    package func rebind(_ id: Follow.ID, to reference: SavedReference) throws {
        try run("UPDATE OR REPLACE follow SET bookmark = ? WHERE id = ?", reference, id)
    }

    /// The marks stay, for when it is followed again.
    package func remove(_ id: Follow.ID, from account: Account.ID) throws {
        try run("DELETE FROM follow WHERE id = ? AND account = ?", id, account)
    }

    package func seen(by account: Account.ID) throws -> Set<SeasonMatch.ID> {
        Set(try select("SELECT fixture FROM seen WHERE account = ?", account) { try $0.next() })
    }

    package func seasonMatches(seenBy account: Account.ID) throws -> [SeasonMatch] {
        try seasonMatches(where: "id IN (SELECT fixture FROM seen WHERE account = ?)", [account])
    }

    package func mark(_ seasonMatches: [SeasonMatch.ID], asSeen isSeen: Bool, by account: Account.ID) throws {
        let statement =
            isSeen
            ? "INSERT OR IGNORE INTO seen (account, fixture) VALUES (?, ?)"
            : "DELETE FROM seen WHERE account = ? AND fixture = ?"
        for seasonMatch in seasonMatches { try run(statement, account, seasonMatch) }
    }

    package func watchProgresses(of account: Account.ID, at provider: String, on now: Date) throws -> [WatchProgress] {
        let index = TeamIndex(try teams(at: provider))
        let seen = try seen(by: account)
        return try follows(of: account).map { follow in
            let seasonMatches = try listedMatches(of: follow, at: provider, among: index, within: Self.allTime)
            return WatchProgress(follow, seasonMatches: seasonMatches, seen: seen, at: now)
        }
    }

    /// What `UpNext` needs of each thing followed: the coming weeks, or in a break the matches after it.
    package func comingMatches(of follows: [Follow], at provider: String, on now: Date) throws -> [SeasonMatch] {
        let index = TeamIndex(follows.contains { $0.kind == .team } ? try teams(at: provider) : [])
        let soon = now - 2 * .day..<now + 33 * .day
        return try follows.flatMap { follow in
            let near = try listedMatches(of: follow, at: provider, among: index, within: soon)
            if near.contains(where: { $0.match.status == .scheduled && $0.match.kickoff > now }) { return near }
            return try near
                + listedMatches(of: follow, at: provider, among: index, within: soon.upperBound..<Date.distantFuture)
        }
        .uniqued(by: \.id)
    }

    /// By kick-off.
    private func listedMatches(of follow: Follow, at provider: String, among index: TeamIndex, within span: Range<Date>)
        throws -> [SeasonMatch]
    {
        let all =
            switch follow.kind {
            case .team:
                try index.teams(for: follow.reference, at: provider).flatMap {
                    try seasonMatches(of: $0, at: provider, within: span)
                }
            case .competition:
                try follow.reference.id(at: provider).map {
                    try seasonMatches(inLeague: $0, at: provider, within: span)
                }
                    ?? []
            }
        return all.filter(\.isListed).uniqued(by: \.id).sorted { $0.match.kickoff < $1.match.kickoff }
    }

    private func follows(where condition: StaticString, _ value: any Column) throws -> [Follow] {
        try select("SELECT kind, bookmark, country, id FROM follow WHERE \(condition) ORDER BY id", value) { row in
            var follow = try Follow(row.next(), row.next(), country: row.optional())
            follow.id = try row.next()
            return follow
        }
    }
}
