import Club
import Updates

extension ConsoleWording {
    package func unusedColumns(_ names: String) -> String { templates.unusedColumns(names) }
    package func skippedRows(_ lines: String) -> String { templates.skippedRows(lines) }
    package func isNotWhole(_ figure: String) -> String { templates.isNotWhole(figure) }
    package func whichLevelIs(_ name: String) -> String { templates.whichLevelIs(name) }
    package func whichTeamIs(_ name: String) -> String { templates.whichTeamIs(name) }
    package func isItTheSameTeam(_ name: String, in competition: String) -> String {
        templates.isItTheSameTeam(name, in: competition)
    }
    package func describe(_ problem: SheetProblem) -> String { templates.describe(problem) }

    /// Whatever stopped a whole import.
    package func describe(importError error: any Error) -> String {
        switch error {
        case let problem as SheetProblem: describe(problem)
        case let refusal as ClubError: describe(refusal)
        case let failure as SourceFault: wording.describe(failure.fault, from: failure.provider)
        default: "\(error)"
        }
    }
}
