import Club

extension GermanConsole {
    var importFixtures: String { "Spielplan importieren" }
    var importFixturesDetail: String { "Aus einer Tabelle oder dem Kalender der Liga" }
    var importFixturesNote: String {
        "Eine CSV-Tabelle mit Datum, Uhrzeit, Heim, Gast, Wettbewerb und auf Wunsch Ergebnis, oder eine iCalendar-Datei. Nichts wird entfernt, und du siehst die Änderungen vor dem Speichern."
    }
    var importTheTable: String { "Tabelle der Liga importieren" }
    var importTableNote: String {
        "Eine Tabelle mit den Spalten Mannschaft, Spiele und Punkte, auf Wunsch auch Tore. Sie ersetzt die bisher eingetragenen Zahlen."
    }
    var pastedCells: String { "Oder Zellen aus einer Tabelle einfügen" }
    var calendarAddress: String { "Oder die Adresse des Liga-Kalenders" }
    var calendarAddressHint: String { "Sie wird täglich neu gelesen" }
    var readDaily: String { "Täglich gelesene Kalender" }
    var columns: String { "Spalten" }
    var chooseTheColumns: String { "Die Überschriften verraten nicht, welche Spalte was ist. Wähle sie unten." }
    var bothTeams: String { "Beide Teams" }
    var showAgain: String { "Vorschau aktualisieren" }
    var answerTheQuestions: String { "Nichts wurde gespeichert. Beantworte zuerst die Fragen." }
    var previewChanged: String {
        "Seit der Vorschau hat sich etwas geändert, daher wurde nichts gespeichert. Das sind jetzt die Änderungen."
    }
    var someRowsAreUnreadable: String { "Einige Zeilen sind nicht lesbar. Korrigiere die Tabelle oder lass sie weg." }
    var leaveThoseOut: String { "Diese Zeilen weglassen" }
    var nothingToChange: String { "Es gibt nichts zu ändern." }
    var newRows: String { "Neu" }
    var movedRows: String { "Verlegt" }
    var changedRows: String { "Geändert" }
    var unchangedRows: String { "Unverändert" }
    var newTeams: String { "Neue Teams" }
    var newCompetitions: String { "Neue Wettbewerbe" }
    var newOwnTeam: String { "Unser Team" }
    var competitionHint: String { "Leer lassen, damit die Tabelle gilt" }
    var orderOfNames: String { "Was im Namen zuerst steht" }
    var firstNameFirst: String { "Der Vorname" }
    var surnameFirst: String { "Der Nachname" }
    var roundDown: String { "Abrunden" }
    var roundUp: String { "Aufrunden" }
    var dayFirst: String { "Tag, dann Monat" }
    var monthFirst: String { "Monat, dann Tag" }

    func unusedColumns(_ names: String) -> String { "Nicht verwendete Spalten: \(names)" }
    func skippedRows(_ lines: String) -> String { "Zeilen, die nichts beitragen und wegfallen:\n\(lines)" }
    func isNotWhole(_ figure: String) -> String { "Zahlen wie \(figure) müssen gerundet werden" }
    func whichLevelIs(_ name: String) -> String { "Welche Stufe ist „\(name)“?" }
    func whichTeamIs(_ name: String) -> String { "Welches Team ist „\(name)“?" }
    func isItTheSameTeam(_ name: String, in competition: String) -> String {
        "Ist „\(name)“ in \(competition) derselbe Kader oder ein anderes Team des Clubs?"
    }

    func describe(_ problem: SheetProblem) -> String {
        switch problem {
        case .notText: "das ist kein Text; speichere die Tabelle als CSV"
        case .notACalendar: "das ist kein vollständiger Kalender; eine Adresse beginnt mit https:// oder webcal://"
        case .noRows: "darin ist nichts zu importieren"
        case .tooManyRows(let most): "es sind über \(most) Zeilen"
        case .missingColumns: "keine Zeile hat die Überschriften Datum, Heim und Gast"
        case .ambiguousDate(let cell, let row):
            "das Datum „\(cell)“ in Zeile \(row) kann mit dem Tag oder dem Monat beginnen, und die anderen klären es nicht"
        case .strayCells(let row): "Zeile \(row) hat mehr Zellen als Überschriften"
        case .noName(let row): "Zeile \(row) hat keinen Namen"
        case .longName(let most, let row): "ein Name in Zeile \(row) hat über \(most) Zeichen"
        case .repeatedName(let name, let row): "Zeile \(row) wiederholt \(name)"
        case .notACount(let cell, let range, let row):
            "in Zeile \(row) steht „\(cell)“; \(wholeNumber(in: range)), nur in Ziffern"
        case .notADate(let cell, let row): "Zeile \(row) hat das Datum „\(cell)“; \(notADate)"
        case .notATime(let cell, let row): "Zeile \(row) hat die Uhrzeit „\(cell)“; \(notATime)"
        case .notAScore(let cell, let row): "Zeile \(row) hat das Ergebnis „\(cell)“; \(notAScore)"
        case .notTwoTeams(let cell, let row): "Zeile \(row) nennt nicht zwei Teams: „\(cell)“"
        case .otherLevel(let name, let row): "\(name) in Zeile \(row) gehört zu keiner deiner Stufen"
        case .unknownZone(let name): "die Zeitzone „\(name)“ ist unbekannt"
        }
    }
}
