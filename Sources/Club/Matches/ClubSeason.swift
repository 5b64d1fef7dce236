import Core
import FoundationEssentials
import Sport

/// The club's teams and competitions, with one season's matches.
package struct ClubSeason: Sendable {
    package var id: Season.ID = .unsaved
    package var teams: [ClubTeam.ID: ClubTeam] = [:]
    package var players: [SquadPlayer.ID: SquadPlayer] = [:]
    /// By name.
    package var competitions: [Competition] = []
    /// By kick-off.
    package var matches: [ClubMatch] = []
    package var enteredTables: [Competition.ID: EnteredTable] = [:]

    package init() {}

    package func competition(_ id: Competition.ID) -> Competition? { competitions.first { $0.id == id } }

    package func match(_ id: ClubMatch.ID) -> ClubMatch? { matches.first { $0.id == id } }

    package func matches(in competition: Competition) -> [ClubMatch] {
        matches.filter { $0.competition == competition.id }
    }

    /// The club's own first, and then by name.
    package var sortedTeams: [ClubTeam] {
        teams.values.map { (team: $0, place: ($0.isOwn ? 0 : 1, $0.name.searchKey, $0.id.number)) }
            .sorted { $0.place < $1.place }.map(\.team)
    }

    /// By first name.
    package func squad(of team: ClubTeam.ID) -> [SquadPlayer] {
        players.values.filter { $0.team == team }.sorted { $0.name.full.searchKey < $1.name.full.searchKey }
    }

    /// Those that have a match in it, or a row in its table.
    package func teams(in competition: Competition) -> [ClubTeam] {
        let entered = enteredTables[competition.id]?.rows.map(\.team) ?? []
        return (entered + matches(in: competition).flatMap { [$0.teams.home, $0.teams.away] }).uniqued()
            .compactMap { teams[$0] }
    }

    package func ownTeams(in match: ClubMatch) -> [ClubTeam] {
        Side.allCases.compactMap { teams[match.teams[$0]] }.filter(\.isOwn)
    }

    package func ageGroups(of match: ClubMatch) -> Set<AgeGroup.ID> { Set(ownTeams(in: match).compactMap(\.ageGroup)) }

    package func play(of match: ClubMatch) -> Play {
        Play(match.callOff == nil ? match.taps : [], format: competition(match.competition)?.format ?? .football)
    }

    /// The players by their goals, with no points.
    package func topScorers(in competition: Competition) -> Ranking {
        let scorers = matches(in: competition).flatMap { play(of: $0).goals }.compactMap {
            $0.player.flatMap { players[$0] }
        }
        return Ranking(
            Dictionary(grouping: scorers, by: \.name.key).values.map { goals in
                var scorer = RankedPlayer(name: "", goals: goals.count)
                scorer.personName = goals[0].name
                return scorer
            })
    }

    /// The names of everybody whom the public may read of, here or in the ranking.
    package func publicNames(with ranked: [RankedPlayer], in style: NameStyle) -> PublicNames {
        let squads = players.values.sorted { $0.id.number < $1.id.number }
        return PublicNames(of: squads.map(\.name) + ranked.map(\.personName), in: style)
    }
}
