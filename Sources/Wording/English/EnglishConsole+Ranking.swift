import Club

extension EnglishConsole {
    var name: String { "Name" }
    var goal: String { "goal" }
    var point: String { "point" }
    var you: String { "You" }
    var emptyRanking: String { "Nobody is in the ranking yet." }
    var thisSeason: String { "This season" }
    var otherSeasons: String { "Other seasons" }
    var touchline: String { "Touchline" }
    var touchlineNote: String { "+1 buttons for goals and points" }
    var addToRanking: String { "Add to the ranking" }
    var removeFromRanking: String { "Remove from the ranking" }
    var noAccount: String { "None" }
    var linkedAccountHint: String { "Marks the row for its owner, and fills in an empty name" }
    var importCSV: String { "Import CSV" }
    var exportCSV: String { "Export CSV" }
    var file: String { "File" }
    var importNote: String {
        "A sheet with the columns name, goals and points, and perhaps level. New names are added, known ones get the sheet’s figures, and nobody is removed. You see the changes before they are saved."
    }
    var firstName: String { "First name" }
    var surname: String { "Surname" }
    var oneLevel: String { "Level" }
    var noLevel: String { "No level" }
    var wholeClub: String { "Whole club" }
    var tapsWaiting: String { "No signal. Taps kept on this phone, to be sent:" }

    func tally(_ player: RankedPlayer) -> String {
        let goals = player.goals == 1 ? "goal" : "goals"
        let points = player.points == 1 ? "point" : "points"
        return "\(player.goals) \(goals), \(player.points) \(points)"
    }

    func onTheWall(as name: String) -> String { "On the wall: \(name)" }
}
