import Betting

extension French {
    var bonus: String { "Bonus" }
    var undo: String { "Annuler" }
    var undone: String { "Ticket rétabli" }
    var take: String { "Prendre" }
    var save: String { "Garder" }
    var open: String { "Ouvrir" }
    var asText: String { "En texte" }
    var scanToFollow: String { "Scannez pour le suivre en direct sur mobile" }
    var betType: String { "Pari" }
    var stakePerLine: String { "Par pari" }
    var cost: String { "Coût" }
    var returns: String { "Gains" }
    var leastReturn: String { "Gain minimal" }
    var asItStands: String { "Provisoire" }
    var evens: String { "1/1" }
    var greatestReturn: String { "Gain maximal" }
    var chooseABet: String { "Combiné ou système" }
    var slipLost: String { "Ticket perdant" }
    var continueSlip: String { "Continuer" }
    var newSlip: String { "Nouveau ticket" }
    var openASlip: String { "Ouvrir un ticket gardé" }
    var slipWasLeft: String { "Un ticket est déjà en cours" }
    var newSlipSavesIt: String { "Nouveau ticket garde celui-ci" }
    var code: String { "Code" }
    var yourCode: String { "Ticket gardé. Son code est" }
    var leftBehind: String { "Laissés sur cet écran" }
    var noSuchSlip: String { "Aucun ticket n’a ce code" }
    var notSaved: String { "Impossible de garder le ticket\u{A0}: il reste ici" }
    var nothingSaved: String { "Gardez un ticket pour avoir son code" }
    var howToOpen: String { "Choisissez Ouvrir sur le ticket et tapez le code sous \(SavedSlip.lifetimeInDays) jours" }
    var scanForSlip: String { "Scannez pour copier le ticket en texte" }
    var scoreUnknown: String { "Score à la 90e inconnu" }

    func slipArchived(as code: SlipCode) -> String { "Ticket précédent gardé sous le code \(code)" }
    func opened(_ code: SlipCode) -> String { "Ticket \(code) ouvert" }
    func lines(_ count: Int) -> String { count < 2 ? "\(count) pari" : "\(count) paris" }

    func name(_ system: BetSystem?, legs: Int) -> String {
        switch system {
        case nil: legs == 1 ? "Simple" : "Combiné"
        case .combinations(1): "Simples"
        case .combinations(let size): "\(size)/\(legs)"
        case .trixie: "Trixie"
        case .patent: "Patent"
        case .yankee: "Yankee"
        case .lucky15: "Lucky 15"
        }
    }

    func name(_ state: LegState) -> String {
        switch state {
        case .waiting: "À venir"
        case .winning: "Bien parti"
        case .losing: "Mal parti"
        case .won: "Gagné"
        case .lost: "Perdu"
        case .void: "Remb."
        case .unknown: "Ouvert"
        }
    }

    func pricedAsAccumulator(because reason: String) -> String { reason + "\u{A0}: calculé en combiné" }

    func noBonus(onSomeLines: Bool, price: String, least: String) -> String {
        let heading = onSomeLines ? "Certains paris sans bonus" : "Pas de bonus"
        return "\(heading)\u{A0}: \(price) sous \(least)"
    }

    func pricesFrom(bookmakers count: Int) -> String { "Cotes de \(count) bookmakers différents" }
    func totalOdds(_ odds: String) -> String { "cote totale \(odds)" }
    func bonus(_ percentage: String) -> String { "bonus \(percentage)" }
}
