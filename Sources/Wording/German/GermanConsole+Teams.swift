import Club
import Sport

extension GermanConsole {
    var aNewTeam: String { "Ein neues Team" }
    var ownTeam: String { "Ein Team des Clubs" }
    var opponent: String { "Gegner" }
    var opponents: String { "Gegner" }
    var noTeamsYet: String { "Noch keine Teams. Sie entstehen auch beim Import des Spielplans." }
    var teamLevelHint: String { "Ihre Familien erhalten die Spiele, ihre Betreuer führen den Spielstand" }
    var teamHasNoLevel: String {
        "Das Team hat keine Stufe, also erhält keine Familie seine Spiele im Kalender oder als Mitteilung."
    }
    var showOnThePublicPage: String { "Auf der öffentlichen Programmseite erlauben" }
    var publicPageHint: String { "Dann kann jeder lesen, wann es spielt. Bei Kindern gut überlegen" }
    var notOnThePublicPage: String { "Erst auf der öffentlichen Seite, wenn ein Administrator es dem Team erlaubt" }
    var colour: String { "Farbe" }
    var secondColour: String { "Zweite Farbe" }
    var noColour: String { "Keine" }
    var crestHint: String { "Das Wappen. Optional" }
    var teamRemovalWarning: String { "Das Team wird samt Kader endgültig entfernt. Mit Spielen geht das nicht." }
    var squad: String { "Kader" }
    var newPlayers: String { "Spieler hinzufügen" }
    var oneNameALine: String { "Ein Name pro Zeile" }
    var playerAccountHint: String { "Wird das Konto gelöscht, verschwindet auch dieser Spieler" }
    var playerRemovalWarning: String {
        "Der Name wird aus dem Kader und allen Spielen gelöscht. Die Tore zählen weiter."
    }
    var newCompetition: String { "Neuer Wettbewerb" }
    var noCompetitions: String {
        "Noch keine Wettbewerbe. Ein Administrator legt einen an oder importiert den Spielplan."
    }
    var periods: String { "Abschnitte" }
    var periodLength: String { "Minuten je Abschnitt" }
    var pointsForAWin: String { "Punkte für Sieg" }
    var pointsForADraw: String { "Für Remis" }
    var pointsForALoss: String { "Für Niederlage" }
    var tieBreak: String { "Bei Punktgleichheit" }
    var whatIsShown: String { "Auf der Anzeige und für Familien" }
    var editTheTable: String { "Tabelle bearbeiten" }
    var tableNote: String {
        "Lass eine Zeile leer, damit sie aus den Ergebnissen berechnet wird. Oder trage die Zahlen der Liga ein, Abzüge schon eingerechnet."
    }
    var played: String { "Spiele" }
    var goalsFor: String { "Tore" }
    var goalsAgainst: String { "Gegentore" }
    var goalDifference: String { "Tordifferenz" }
    var deduction: String { "Abzug" }
    var countsMatchesUpTo: String { "Die Zahlen der Liga zählen Spiele bis zum" }
    var laterResultsAreAdded: String { "Spätere Ergebnisse kommen hinzu" }

    func name(_ tieBreak: TableRules.TieBreak) -> String {
        switch tieBreak {
        case .goalDifference: "Zuerst die Tordifferenz"
        case .headToHead: "Zuerst der direkte Vergleich"
        case .goalsScored: "Zuerst die erzielten Tore"
        }
    }

    func name(_ visibility: Competition.Visibility) -> String {
        switch visibility {
        case .everything: "Ergebnisse und Tabelle"
        case .noTable: "Die Tabelle ist verborgen"
        case .noScores: "Ergebnisse und Tabelle sind verborgen"
        }
    }
}
