extension FrenchConsole {
    var guide: String { "Programme" }
    var guideNote: String { "Ce qui passe ici, et sur quel téléviseur" }
    var guideIsLeftOut: String {
        "Le programme ne fait pas partie des pages de cet écran. Il peut être ajouté dans Écrans."
    }
    var addAMatch: String { "Ajouter un match" }
    var addAnEvent: String { "Ajouter un événement" }
    var eventKindHint: String { "Par exemple Boxe, ou Soirée quiz" }
    var isTooFarAhead: String { "c’est dans plus d’un an" }
    var everyMatchOf: String { "Tous les matchs de ces équipes" }
    var forCustomers: String { "Pour les clients" }
    var forCustomersNote: String { "Une page, un calendrier et une feuille à imprimer" }
    var someListingsClash: String { "Il y a des conflits. Ils sont signalés ci-dessous." }
    var television: String { "Téléviseur" }
    var anotherTelevision: String { "Autre téléviseur" }
    var televisionHint: String { "Par exemple Grand écran. Pas besoin de borne" }
    var channel: String { "Chaîne" }
    var showWithSound: String { "Avec le son" }
    var sheetToPrint: String { "Feuille à imprimer" }
    var print: String { "Imprimer" }

    func atMost(places: Int) -> String { "choisissez-en \(places) au plus" }
    func guideHolds(_ most: Int) -> String { "Le programme ne contient que les \(most) prochains événements." }
    func clash(with other: String, on place: String) -> String { "En conflit avec \(other) sur \(place)" }
    func soundClash(with other: String) -> String { "\(other) a le son au même moment" }
}
