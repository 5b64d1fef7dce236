import Sport

extension German {
    var allSports: String { "Alle Sportarten" }
    var scoring: String { "Punkte" }
    var leaders: String { "Die Besten" }
    var winChances: String { "Siegchancen" }
    var noScoringPlays: String { "Keine Punktaktionen gemeldet" }
    var noLeaders: String { "Keine Spielerwerte gemeldet" }
    var notBegun: String { "Das Spiel hat nicht begonnen" }
    var nothingToCelebrate: String { "Noch nichts zu feiern" }
    var leadChange: String { "Führungswechsel" }
    var scoreOverturned: String { "Punkte aberkannt" }
    var endOfMatch: String { "Endstand" }
    var rainDelay: String { "Regenpause" }
    var otherDelay: String { "Unterbr." }
    var closedAtTheStart: String { "Seit Beginn geschlossen" }
    var noPricesBeforeTheStart: String { "Keine Quoten für die restlichen Spiele heute. Sie gelten nur bis zum Beginn" }
    var resultUnknown: String { "Ergebnis unbekannt" }

    func retired(_ player: String) -> String { "Aufgabe von \(player)" }
    func bothVoidOnTheLine(leaving profit: String) -> String { "Genau auf der Linie sind beide ungültig: \(profit)" }

    func explain(_ rule: DisputedRule) -> String {
        switch rule {
        case .retirement: "Aufgabe: Regeln je nach Anbieter"
        case .suspension: "Unterbrochen: Regeln je nach Anbieter"
        case .shortenedMatch: "Verkürzt: Regeln je nach Anbieter"
        }
    }
}
