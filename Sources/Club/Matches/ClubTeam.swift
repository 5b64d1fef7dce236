import Sport

/// One of the club's teams, or an opponent.
package struct ClubTeam: Equatable, Identifiable, Sendable {
    package static let most: Int = 500
    /// Characters, for a team or a competition.
    package static let longestName: Int = 60

    package var id: RowID<ClubTeam> = .unsaved
    /// Goes up with each change, so that an edit of a stale copy can be refused.
    package var revision: Int = 0
    package var name: String
    /// What it used to be called, and how sheets spell it, so that an import still finds it.
    package var otherNames: [String] = []
    package var isOwn: Bool
    package var ageGroup: AgeGroup.ID?
    /// `0xRRGGBB`
    package var colour: UInt32?
    package var secondColour: UInt32?
    package var crest: PictureID?
    /// Whether the guide may tell anybody where and when this team of the club's plays.
    package var isPublic: Bool = false

    package init(name: String, isOwn: Bool = false) {
        self.name = name
        self.isOwn = isOwn
    }

    /// As a provider would give it.
    package var team: Team {
        var team = Team(id: ClubSource.id(of: id), name: name, crest: crest?.link)
        team.colour = colour
        team.secondColour = secondColour
        team.isOwn = isOwn ? true : nil
        return team
    }
}

/// Somebody in a team's squad, with or without an account.
package struct SquadPlayer: Equatable, Identifiable, Sendable {
    package static let mostInATeam: Int = 60

    package var id: RowID<SquadPlayer> = .unsaved
    package let team: ClubTeam.ID
    package var name: PersonName
    package var account: Account.ID?

    package init(_ name: PersonName, in team: ClubTeam.ID) {
        self.name = name
        self.team = team
    }
}
