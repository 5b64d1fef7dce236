import Club

extension ClubRecords {
    /// Anyone may sign up, so the queue is limited.
    package static let mostWaiting: Int = 200

    /// By name.
    package func accounts() throws -> [Account] { try accounts(where: "id > ?", 0) }

    package func account(_ id: Account.ID) throws -> Account? { try accounts(where: "id = ?", id).first }

    package func account(named name: Username) throws -> Account? { try accounts(where: "username = ?", name).first }

    package func account(withCalendar token: String) throws -> Account? {
        try accounts(where: "calendar_token = ?", token).first
    }

    package func administrators() throws -> [Account] {
        try accounts(where: "is_approved AND is_administrator = ?", true)
    }

    package func waitingCount() throws -> Int { try value("SELECT count(*) FROM account WHERE NOT is_approved") ?? 0 }

    package func passwordHash(of id: Account.ID) throws -> String? {
        try value("SELECT password_hash FROM account WHERE id = ?", id)
    }

    @discardableResult
    package func add(_ account: Account, passwordHash: String) throws -> Account.ID {
        guard try self.account(named: account.username) == nil else { throw ClubError.usernameTaken }
        guard try account.isApproved || waitingCount() < Self.mostWaiting else { throw ClubError.tooManyWaiting }
        let id: Account.ID = try runReturningID(
            """
            INSERT INTO account (\(Self.changeable), username, password_hash, created)
            VALUES (\(Self.marks), ?, ?, ?) RETURNING id
            """, changeableValues(of: account) + [account.username, passwordHash, account.created])
        try setAgeGroups(account.ageGroups, of: id)
        return id
    }

    package func update(_ account: Account) throws {
        try keepingAnAdministrator {
            let id: Account.ID = try runReturningID(
                """
                UPDATE account SET (\(Self.changeable)) = (\(Self.marks)), revision = revision + 1
                WHERE id = ? AND revision = ? RETURNING id
                """, changeableValues(of: account) + [account.id, account.revision])
            try setAgeGroups(account.ageGroups, of: id)
            try run(
                "DELETE FROM answer WHERE account = ? AND child NOT NULL AND child NOT IN (SELECT value FROM json_each(?))",
                id,
                account.children)
        }
    }

    /// Also signs the account out everywhere and invalidates its reset link.
    package func setPasswordHash(_ hash: String, of id: Account.ID) throws {
        try run("UPDATE account SET password_hash = ? WHERE id = ?", hash, id)
        try run("DELETE FROM pass WHERE account = ?", id)
    }

    /// Also deletes the person from every season's ranking, from the squads and so from the scorers.
    package func remove(_ id: Account.ID) throws {
        for player in try account(id).map(squadPlayers(of:)) ?? [] { try remove(player.id) }
        try keepingAnAdministrator { try run("DELETE FROM account WHERE id = ?", id) }
    }

    private static let changeable = """
        name, email, role, is_approved, is_administrator, wants_notifications, calendar_token, push_topic, language,
        appearance, children_json, wants_goals, wants_results, has_chosen_notifications
        """
    private static let marks = changeable.split(separator: ",").map { _ in "?" }.joined(separator: ", ")

    private func changeableValues(of account: Account) -> [(any Column)?] {
        [
            account.name, account.email, account.role, account.isApproved, account.isAdministrator,
            account.wantsNotifications, account.calendarToken, account.pushTopic, account.language, account.appearance,
            account.children, account.wantsGoals, account.wantsResults, account.hasChosenNotifications,
        ]
    }

    private func keepingAnAdministrator(_ change: () throws -> Void) throws {
        let hadOne = try !administrators().isEmpty
        try change()
        if hadOne, try administrators().isEmpty { throw ClubError.lastAdministrator }
    }

    private func setAgeGroups(_ ageGroups: Set<AgeGroup.ID>, of id: Account.ID) throws {
        try run("DELETE FROM account_level WHERE account = ?", id)
        for ageGroup in ageGroups { try run("INSERT INTO account_level (account, level) VALUES (?, ?)", id, ageGroup) }
    }

    func accounts(where condition: StaticString, _ value: any Column) throws -> [Account] {
        try select(
            """
            SELECT username, name, calendar_token, push_topic, created, id, revision, email, role, is_approved,
                is_administrator, wants_notifications, language, appearance, children_json, wants_goals, wants_results,
                has_chosen_notifications,
                (SELECT group_concat(level) FROM account_level WHERE account = id)
            FROM account WHERE \(condition) ORDER BY name COLLATE NOCASE, id
            """, value
        ) { row in
            var account = try Account(
                username: row.next(), name: row.next(), calendarToken: row.next(), pushTopic: row.next(),
                created: row.next())
            account.id = try row.next()
            account.revision = try row.next()
            account.email = row.optional()
            account.role = try row.next()
            account.isApproved = try row.next()
            account.isAdministrator = try row.next()
            account.wantsNotifications = try row.next()
            account.language = row.optional()
            account.appearance = row.optional()
            account.children = try row.next()
            account.wantsGoals = try row.next()
            account.wantsResults = try row.next()
            account.hasChosenNotifications = try row.next()
            account.ageGroups = row.set()
            return account
        }
    }
}
