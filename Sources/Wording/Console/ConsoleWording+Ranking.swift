import Club

extension ConsoleWording {
    /// These two are declared here because methods of the same names hide them from dynamic member lookup.
    package var name: String { phrases.name }
    package var onTheWall: String { phrases.onTheWall }

    package var goals: String { wording.goals }
    package var points: String { wording.points }

    package func tally(_ player: RankedPlayer) -> String { templates.tally(player) }

    package func onTheWall(as name: String) -> String { templates.onTheWall(as: name) }
}
