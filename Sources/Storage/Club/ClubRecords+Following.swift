import Club
import Football
import FoundationEssentials

/// What each person follows and has seen.
extension ClubRecords {
    package static let mostFollows: Int = 20

    package func follows(of account: Account.ID) throws -> [Follow] { try follows(where: "account = ?", account) }

    /// Everybody's.
    package func followedCompetitions() throws -> [Follow] { try follows(where: "kind = ?", Follow.Kind.competition) }

    package func add(_ follow: Follow, to account: Account.ID) throws {
        guard try follows(of: account).count < Self.mostFollows else {
            throw Refusal.followsTooMany(most: Self.mostFollows)
        }
        try run(
            "INSERT OR IGNORE INTO follow (account, kind, bookmark, country) VALUES (?, ?, ?, ?)", account, follow.kind,
            follow.bookmark, follow.country)
    }

    /// Notes what it is called at a new provider.
    package func rebind(_ id: Follow.ID, to bookmark: Bookmark) throws {
        try run("UPDATE OR REPLACE follow SET bookmark = ? WHERE id = ?", bookmark, id)
    }

    /// The marks stay, for when it is followed again.
    package func remove(_ id: Follow.ID, from account: Account.ID) throws {
        try run("DELETE FROM follow WHERE id = ? AND account = ?", id, account)
    }

    package func seen(by account: Account.ID) throws -> Set<Fixture.ID> {
        Set(try select("SELECT fixture FROM seen WHERE account = ?", account) { try $0.next() })
    }

    package func fixtures(seenBy account: Account.ID) throws -> [Fixture] {
        try fixtures(where: "id IN (SELECT fixture FROM seen WHERE account = ?)", [account])
    }

    package func mark(_ fixtures: [Fixture.ID], asSeen isSeen: Bool, by account: Account.ID) throws {
        let statement =
            isSeen
            ? "INSERT OR IGNORE INTO seen (account, fixture) VALUES (?, ?)"
            : "DELETE FROM seen WHERE account = ? AND fixture = ?"
        for fixture in fixtures { try run(statement, account, fixture) }
    }

    package func viewings(of account: Account.ID, at provider: String, on now: Date) throws -> [Viewing] {
        let (index, seen) = (TeamIndex(try teams(at: provider)), try seen(by: account))
        return try follows(of: account).map { follow in
            let fixtures =
                switch follow.kind {
                case .team:
                    try index.teams(for: follow.bookmark, at: provider).flatMap {
                        try self.fixtures(of: $0, at: provider)
                    }
                case .competition:
                    try follow.bookmark.id(at: provider).map { try self.fixtures(inLeague: $0, at: provider) } ?? []
                }
            let inOrder = fixtures.filter(\.isListed).uniqued(by: \.id).sorted { $0.match.kickoff < $1.match.kickoff }
            return Viewing(follow, fixtures: inOrder, seen: seen, at: now)
        }
    }

    private func follows(where condition: StaticString, _ value: any Column) throws -> [Follow] {
        try select("SELECT kind, bookmark, country, id FROM follow WHERE \(condition) ORDER BY id", value) { row in
            var follow = try Follow(row.next(), row.next(), country: row.optional())
            follow.id = try row.next()
            return follow
        }
    }
}
