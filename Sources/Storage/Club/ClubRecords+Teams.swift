import Club
import Core
import FoundationEssentials

/// The club's teams with their squads, and its opponents.
extension ClubRecords {
    package func clubTeams() throws -> [ClubTeam] {
        try select(
            """
            SELECT name, is_own, id, revision, other_names_json, level, colour, second_colour,
                (SELECT picture.id FROM picture WHERE picture.id = crest), is_public
            FROM club_team ORDER BY id
            """
        ) { row in
            var team = try ClubTeam(name: row.next(), isOwn: row.next())
            team.id = try row.next()
            team.revision = try row.next()
            team.otherNames = try row.next()
            team.ageGroup = row.optional()
            team.colour = row.optional()
            team.secondColour = row.optional()
            team.crest = row.optional()
            team.isPublic = try row.next()
            return team
        }
    }

    /// Adds a team or changes it. `png` is its crest, when that is a new one.
    @discardableResult
    package func save(_ team: ClubTeam, png: Data? = nil) throws -> ClubTeam.ID {
        let oldCrest: PictureID? = try value("SELECT crest FROM club_team WHERE id = ?", team.id)
        let id = try save(
            team.id, revision: team.revision, in: "club_team",
            [
                "name": team.name, "other_names_json": team.otherNames, "is_own": team.isOwn, "level": team.ageGroup,
                "colour": team.colour, "second_colour": team.secondColour, "crest": team.crest,
                "is_public": team.isPublic,
            ])
        guard try value("SELECT count(*) FROM club_team") ?? 0 <= ClubTeam.most else {
            throw ClubError.tooMany(most: ClubTeam.most)
        }
        if let png, let crest = team.crest { try addPicture(crest, file: png) }
        if let oldCrest { try removePicture(oldCrest) }
        return id
    }

    /// One that has a match in any season stays.
    package func remove(_ team: ClubTeam) throws {
        guard try !(value("SELECT 1 FROM club_match WHERE home = ?1 OR away = ?1", team.id) ?? false) else {
            throw ClubError.hasMatches
        }
        try run("DELETE FROM club_team WHERE id = ?", team.id)
        if let crest = team.crest { try removePicture(crest) }
    }

    package func squadPlayers() throws -> [SquadPlayer] {
        try select("SELECT first_name, surname, team, id, account FROM squad_player ORDER BY id") { row in
            var player = try SquadPlayer(PersonName(first: row.next(), surname: row.next()), in: row.next())
            player.id = try row.next()
            player.account = row.optional()
            return player
        }
    }

    /// Those that are linked to the account or, if it is an approved member's, have its name and no other account.
    package func squadPlayers(of account: Account) throws -> [SquadPlayer] {
        let key = account.isApproved && account.role == .member ? PersonName(account.name).key : nil
        return try squadPlayers().filter { $0.account == account.id || $0.account == nil && $0.name.key == key }
    }

    /// No name is in a squad twice.
    package func save(_ player: SquadPlayer) throws {
        let others = try squadPlayers().filter { $0.team == player.team && $0.id != player.id }
        guard !others.contains(where: { $0.name.key == player.name.key }) else { throw ClubError.nameTaken }
        guard others.count < SquadPlayer.mostInATeam else { throw ClubError.tooMany(most: SquadPlayer.mostInATeam) }
        try run(
            """
            INSERT INTO squad_player VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT DO UPDATE SET (first_name, surname, account) = (?3, ?4, ?5)
            """, player.id == .unsaved ? nil : player.id, player.team, player.name.first, player.name.surname,
            player.account)
    }

    /// Their goals and cards stay, with no name. Notifications of goals that are still waiting may have it, and go.
    package func remove(_ id: SquadPlayer.ID) throws {
        try run("DELETE FROM squad_player WHERE id = ?", id)
        try run("DELETE FROM outbox WHERE event = ?", NotificationContent.Event.goal)
    }
}
