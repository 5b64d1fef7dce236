import Football
import FoundationEssentials
import Settings

/// The venue's teams: finding and following them, what they play next, and which matches are shown here.
extension Kiosk {
    private static let longestQuery = 24

    /// The followed teams' fixtures, or the chosen leagues' where none of them is known.
    package var upNext: UpNext { rows.upNext }

    /// The matches marked "Showing here" that are still to be seen, soonest first.
    package var posters: [Match] {
        let today = options.calendar.span(of: options.calendar.day(at: now.date)).lowerBound
        return board.showing.compactMap(match).filter {
            $0.status.isOpen || !$0.status.isFinished && $0.kickoff >= today
        }
    }

    /// With nothing typed, the teams that are followed.
    package var teamsFound: [Team] {
        guard !query.searchKey.isEmpty else { return board.favourites.teams }
        let found = board.teamIndex.search(query)
        return found.isEmpty ? board.teamIndex.closest(to: query) : found
    }

    /// The team that was opened, or else the first that is followed or playing.
    package var featuredTeam: TeamRecord? {
        let team =
            chosenTeam.flatMap { board.teamIndex[name: $0] } ?? board.favourites.teams.first
            ?? featuredMatch?.teams.home
        return team.map { TeamRecord($0, matches: board.season, tables: Array(board.tables.values), at: now.date) }
    }

    mutating func spell(_ character: Character?) {
        query =
            character.map { String((query + [$0]).drop { $0 == " " }.prefix(Self.longestQuery)) }
            ?? String(query.dropLast())
        place.page = 0
    }

    mutating func toggleFollowing(teamNamed name: String) {
        guard !options.isLocked, let team = board.teamIndex[name: name] else { return }
        var new = options
        new.favourites = options.favourites.toggling(
            team.bookmark(at: options.provider), standingAs: board.favourites.choices(naming: team))
        reconfigure(new)
        effects.append(.saveList(new.favourites, setting: Setting.favourites.name))
    }

    mutating func toggleShowing(_ id: MatchID) {
        guard !options.isLocked, let match = match(id) else { return }
        var new = options
        new.showing = options.showing.togglingPoster(of: match, at: options.provider, on: now.date)
        reconfigure(new)
        effects.append(.saveList(new.showing, setting: Setting.showing.name))
    }
}

extension Board {
    package func upNext(at now: Date, in calendar: VenueCalendar) -> UpNext {
        let wanted = season.filter {
            favourites.teams.isEmpty ? leagues.contains($0.league.id) : favourites.follows($0)
        }
        return UpNext(wanted, at: now, in: calendar)
    }
}
