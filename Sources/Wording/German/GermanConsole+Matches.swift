extension GermanConsole {
    var matches: String { "Spiele" }
    var tables: String { "Tabellen" }
    var friendlies: String { "Freundschaftsspiele" }
    var homeTeam: String { "Heim" }
    var awayTeam: String { "Gast" }
    var newOpponent: String { "Name des neuen Teams" }
    var chooseTwoTeams: String { "wähle zwei verschiedene Teams, höchstens eins davon neu" }
    var sidesAreFixed: String { "mit einem Spielstand lassen sich die Seiten nicht tauschen" }
    var result: String { "Ergebnis" }
    var resultHint: String { "Etwa 2-1, sobald gespielt wurde" }
    var notAScore: String { "gib ein Ergebnis wie 2-1 an" }
    var status: String { "Status" }
    var goesAhead: String { "Findet statt" }
    var resultIsMissing: String { "Ohne Ergebnis" }
    var nobodyEndedIt: String {
        "Niemand hat das Spiel beendet, es zählt also noch nicht. Beende es oder trage das Ergebnis ein."
    }
    var matchRemovalWarning: String {
        "Das Spiel wird samt Toren endgültig entfernt, ohne Mitteilung. Fällt es aus, sage es besser ab."
    }
    var keepTheScore: String { "Spielstand führen" }
    var firstWhistle: String { "Anpfiff" }
    var halfTime: String { "Halbzeit" }
    var secondHalf: String { "Zweite Halbzeit" }
    var fullTime: String { "Abpfiff" }
    var endItNow: String { "Spiel jetzt beenden" }
    var noPlayer: String { "Ohne Namen" }
    var who: String { "Wer?" }
    var countedOnce: String { "Von zwei Handys, einmal gezählt" }
    var makeScoringLink: String { "Jemand anderen eintragen lassen" }
    var scoringLinkNote: String {
        "Wer diesen Link hat, kann den Stand dieses Spiels führen, am Spieltag und bis eine halbe Stunde nach Abpfiff. Er wird nur jetzt angezeigt."
    }
    var withdrawScoringLinks: String { "Links zu diesem Spiel zurückziehen" }
    var linkIsForTheDay: String { "Dieser Link gilt am Spieltag. Öffne ihn dann noch einmal." }

    func start(ofPeriod number: Int) -> String { "Beginn Abschnitt \(number)" }
    func end(ofPeriod number: Int) -> String { "Ende Abschnitt \(number)" }
}
