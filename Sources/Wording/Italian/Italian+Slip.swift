import Betting

extension Italian {
    var bonus: String { "Bonus" }
    var undo: String { "Annulla" }
    var undone: String { "Ripristinata com’era" }
    var take: String { "Accetta" }
    var save: String { "Salva" }
    var open: String { "Apri" }
    var asText: String { "Come testo" }
    var scanToFollow: String { "Inquadra per seguirla in diretta sul telefono" }
    var betType: String { "Giocata" }
    var stakePerLine: String { "Per colonna" }
    var cost: String { "Costo" }
    var returns: String { "Vincita" }
    var leastReturn: String { "Vincita minima" }
    var asItStands: String { "Se finisce così" }
    var evens: String { "1/1" }
    var greatestReturn: String { "Vincita massima" }
    var chooseABet: String { "Multipla o sistema" }
    var slipLost: String { "Schedina perdente" }
    var continueSlip: String { "Continua" }
    var newSlip: String { "Nuova schedina" }
    var openASlip: String { "Apri una schedina salvata" }
    var slipWasLeft: String { "C’è già una schedina" }
    var newSlipSavesIt: String { "Nuova schedina salva prima questa" }
    var code: String { "Codice" }
    var yourCode: String { "Schedina salvata. Il suo codice è" }
    var leftBehind: String { "Lasciate su questo schermo" }
    var noSuchSlip: String { "Nessuna schedina ha quel codice" }
    var notSaved: String { "Impossibile salvare la schedina, che resta qui" }
    var nothingSaved: String { "Salva una schedina per averne il codice" }
    var howToOpen: String { "Scegli Apri sulla schedina e scrivi il codice, entro \(SavedSlip.lifetimeInDays) giorni" }
    var scanForSlip: String { "Inquadra per copiare la schedina come testo" }
    var scoreUnknown: String { "Risultato al 90° non noto" }

    func slipArchived(as code: SlipCode) -> String { "La schedina precedente è salvata con il codice \(code)" }
    func opened(_ code: SlipCode) -> String { "Aperta la schedina \(code)" }
    func lines(_ count: Int) -> String { count == 1 ? "1 colonna" : "\(count) colonne" }

    func name(_ system: BetSystem?, legs: Int) -> String {
        switch system {
        case nil: legs == 1 ? "Singola" : "Multipla"
        case .combinations(1): "Singole"
        case .combinations(let size): "\(size) su \(legs)"
        case .trixie: "Trixie"
        case .patent: "Patent"
        case .yankee: "Yankee"
        case .lucky15: "Lucky 15"
        }
    }

    func name(_ state: LegState) -> String {
        switch state {
        case .waiting: "In attesa"
        case .winning: "Vincente ora"
        case .losing: "Perdente ora"
        case .won: "Vinta"
        case .lost: "Persa"
        case .void: "Nulla"
        case .unknown: "Aperta"
        }
    }

    func pricedAsAccumulator(because reason: String) -> String { reason + ": calcolata come multipla" }

    func noBonus(onSomeLines: Bool, price: String, least: String) -> String {
        let heading = onSomeLines ? "Niente bonus su alcune colonne" : "Niente bonus"
        return "\(heading): \(price) è sotto \(least)"
    }

    func pricesFrom(bookmakers count: Int) -> String { "Quote di \(count) bookmaker diversi" }
    func totalOdds(_ odds: String) -> String { "quota totale \(odds)" }
    func bonus(_ percentage: String) -> String { "bonus \(percentage)" }
}
