import Club

extension GermanConsole {
    var name: String { "Name" }
    var goal: String { "Tor" }
    var point: String { "Punkt" }
    var you: String { "Du" }
    var emptyRanking: String { "Noch steht niemand in der Rangliste." }
    var thisSeason: String { "Diese Saison" }
    var otherSeasons: String { "Andere Saisons" }
    var touchline: String { "Seitenlinie" }
    var touchlineNote: String { "+1-Tasten für Tore und Punkte" }
    var addToRanking: String { "In die Rangliste setzen" }
    var removeFromRanking: String { "Aus Rangliste entfernen" }
    var noAccount: String { "Keins" }
    var linkedAccountHint: String { "Hebt die Zeile für die Person hervor und füllt einen leeren Namen aus" }
    var importCSV: String { "CSV-Import" }
    var exportCSV: String { "CSV-Export" }
    var file: String { "Datei" }
    var importNote: String {
        "Eine Tabelle mit den Spalten Name, Tore und Punkte, auf Wunsch auch Stufe. Neue Namen kommen dazu, bekannte erhalten die Zahlen der Tabelle, niemand wird entfernt. Du siehst die Änderungen vor dem Speichern."
    }
    var firstName: String { "Vorname" }
    var surname: String { "Nachname" }
    var oneLevel: String { "Stufe" }
    var noLevel: String { "Keine Stufe" }
    var wholeClub: String { "Ganzer Club" }
    var tapsWaiting: String { "Kein Empfang. Auf dem Handy gespeichert, noch zu senden:" }

    func tally(_ player: RankedPlayer) -> String {
        let goals = player.goals == 1 ? "Tor" : "Tore"
        let points = player.points == 1 ? "Punkt" : "Punkte"
        return "\(player.goals) \(goals), \(player.points) \(points)"
    }

    func onTheWall(as name: String) -> String { "Auf der Anzeige: \(name)" }
}
