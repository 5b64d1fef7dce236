import Club
import FoundationEssentials
import Sport

extension ClubRecords {
    /// Copies the club's matches, teams and tables to where the providers' seasons are, from which the guide, the posters
    /// and what people follow are made. Call it after any change to them, naming the match if it was only one's.
    package func copyToSeasons(only id: ClubMatch.ID? = nil, at now: Date) throws {
        let season = try clubSeason()
        for stored in season.matches where stored.id == id ?? stored.id {
            var copy = SeasonMatch(season.match(stored, for: .withoutNames, at: now), from: ClubSource.id)
            copy.id = try value("SELECT fixture FROM club_match WHERE id = ?", stored.id) ?? .unsaved
            let saved = try save(copy, inLeague: copy.match.league.id)
            if saved != copy.id { try run("UPDATE club_match SET fixture = ? WHERE id = ?", saved, stored.id) }
        }
        try run("DELETE FROM standing WHERE provider = ?", ClubSource.id)
        try run("DELETE FROM team WHERE provider = ?", ClubSource.id)
        for competition in season.competitions {
            try save(season.publicTable(of: competition), of: competition.league.id, from: ClubSource.id)
            for team in season.teams(in: competition) {
                try save(ListedTeam(team.team, in: competition.name), from: ClubSource.id, isLocal: false)
            }
        }
    }
}
