import Sport

extension French {
    var allSports: String { "Tous les sports" }
    var scoring: String { "Points" }
    var leaders: String { "Les meilleurs" }
    var winChances: String { "Chances de victoire" }
    var noScoringPlays: String { "Aucune action marquante listée" }
    var noLeaders: String { "Aucune donnée sur les joueurs" }
    var notBegun: String { "Le match n’a pas commencé" }
    var nothingToCelebrate: String { "Rien à fêter pour l’instant" }
    var leadChange: String { "Nouveau leader" }
    var scoreOverturned: String { "Points annulés" }
    var endOfMatch: String { "Score final" }
    var rainDelay: String { "Pluie" }
    var otherDelay: String { "Retard" }
    var closedAtTheStart: String { "Fermées depuis le début" }
    var noPricesBeforeTheStart: String { "Aucune cote pour les matchs restants aujourd’hui. Elles ferment au début" }
    var resultUnknown: String { "Résultat inconnu" }

    func retired(_ player: String) -> String { "Abandon de \(player)" }
    func bothVoidOnTheLine(leaving profit: String) -> String {
        "Un résultat sur la ligne annule les deux\u{A0}: \(profit)"
    }

    func explain(_ rule: DisputedRule) -> String {
        switch rule {
        case .retirement: "Abandon\u{A0}: les règles varient"
        case .suspension: "Suspendu\u{A0}: les règles varient"
        case .shortenedMatch: "Écourté\u{A0}: les règles varient"
        }
    }
}
