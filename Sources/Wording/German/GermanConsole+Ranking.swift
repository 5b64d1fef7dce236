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
        "Eine CSV-Datei mit den Spalten Name, Tore und Punkte. Neue Namen kommen dazu, bekannte erhalten die Zahlen der Datei, niemand wird entfernt. Du siehst die Änderungen vor dem Speichern."
    }
    var newInRanking: String { "Neu" }
    var rankingChanged: String {
        "Die Rangliste hat sich inzwischen geändert, nichts wurde gespeichert. Das sind jetzt die Änderungen."
    }

    func importSummary(read: Int, changes: Int) -> String { "Zeilen gelesen: \(read). Neu oder geändert: \(changes)." }

    func tally(_ player: RankedPlayer) -> String {
        let goals = player.goals == 1 ? "Tor" : "Tore"
        let points = player.points == 1 ? "Punkt" : "Punkte"
        return "\(player.goals) \(goals), \(player.points) \(points)"
    }

    func describe(_ problem: SheetProblem) -> String {
        switch problem {
        case .notText: "das ist kein Text; speichere die Tabelle als CSV"
        case .noHeader:
            "keine Zeile hat die Überschriften Name und Tore oder Punkte"
        case .noRows: "unter den Überschriften steht niemand"
        case .tooManyRows:
            "sie enthält über \(Ranking.mostPlayers) Personen"
        case .strayCells(let row):
            "Zeile \(row) hat mehr Zellen als Überschriften"
        case .noName(let row): "Zeile \(row) hat keinen Namen"
        case .longName(let row):
            "der Name in Zeile \(row) hat über \(RankedPlayer.longestName) Zeichen"
        case .repeatedName(let name, let row): "Zeile \(row) wiederholt \(name)"
        case .notACount(let cell, let row):
            "in Zeile \(row) steht „\(cell)“; " + wholeNumber(in: RankedPlayer.scores) + ", nur in Ziffern"
        }
    }
}
