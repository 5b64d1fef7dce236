import Club
import Sport

extension ConsoleWording {
    package func name(_ tieBreak: TableRules.TieBreak) -> String { templates.name(tieBreak) }
    package func name(_ visibility: Competition.Visibility) -> String { templates.name(visibility) }

    /// With its age group, since a club's teams often all go by its name.
    package func label(of team: ClubTeam, ageGroups: [AgeGroup]) -> String {
        ([team.name] + ageGroups.filter { $0.id == team.ageGroup }.map(\.name)).joined(separator: " · ")
    }
}
