import Betting

extension German {
    var bonus: String { "Bonus" }
    var undo: String { "Zurück" }
    var undone: String { "Wiederhergestellt" }
    var take: String { "Nehmen" }
    var save: String { "Merken" }
    var open: String { "Laden" }
    var asText: String { "Als Text" }
    var scanToFollow: String { "Scannen und live am Handy verfolgen" }
    var betType: String { "Wettart" }
    var stakePerLine: String { "Pro Wette" }
    var cost: String { "Summe" }
    var returns: String { "Gewinn" }
    var leastReturn: String { "Mindestgewinn" }
    var asItStands: String { "Stand jetzt" }
    var evens: String { "1/1" }
    var greatestReturn: String { "Höchstgewinn" }
    var chooseABet: String { "Kombi oder System" }
    var slipLost: String { "Schein verloren" }
    var continueSlip: String { "Weiter" }
    var newSlip: String { "Neuer Schein" }
    var openASlip: String { "Gemerkten Schein laden" }
    var slipWasLeft: String { "Hier liegt noch ein Schein" }
    var newSlipSavesIt: String { "Neuer Schein merkt erst diesen" }
    var code: String { "Code" }
    var yourCode: String { "Schein gespeichert. Dein Code:" }
    var leftBehind: String { "Hier liegen geblieben" }
    var noSuchSlip: String { "Kein Schein hat diesen Code" }
    var notSaved: String { "Nicht gespeichert: Der Schein bleibt hier" }
    var nothingSaved: String { "Für einen Code erst den Schein merken" }
    var howToOpen: String { "Wähle im Schein Laden und gib den Code ein. Er gilt \(SavedSlip.lifetimeInDays) Tage" }
    var scanForSlip: String { "Scannen und Schein als Text kopieren" }
    var scoreUnknown: String { "Stand nach 90 Min. fehlt" }

    func slipArchived(as code: SlipCode) -> String { "Der letzte Schein ist als \(code) gespeichert" }
    func opened(_ code: SlipCode) -> String { "Schein \(code) geladen" }
    func lines(_ count: Int) -> String { count == 1 ? "1 Wette" : "\(count) Wetten" }

    func name(_ system: BetSystem?, legs: Int) -> String {
        switch system {
        case nil: legs == 1 ? "Einzel" : "Kombi"
        case .combinations(1): "Einzel"
        case .combinations(let size): "\(size) aus \(legs)"
        case .trixie: "Trixie"
        case .patent: "Patent"
        case .yankee: "Yankee"
        case .lucky15: "Lucky 15"
        }
    }

    func name(_ state: LegState) -> String {
        switch state {
        case .waiting: "Wartet"
        case .winning: "Liegt vorn"
        case .losing: "Liegt hinten"
        case .won: "Richtig"
        case .lost: "Falsch"
        case .void: "Storno"
        case .unknown: "Offen"
        }
    }

    func pricedAsAccumulator(because reason: String) -> String { reason + ": als Kombi berechnet" }

    func noBonus(onSomeLines: Bool, price: String, least: String) -> String {
        let heading = onSomeLines ? "Kein Bonus auf manche Wetten" : "Kein Bonus"
        return "\(heading): \(price) ist unter \(least)"
    }

    func pricesFrom(bookmakers count: Int) -> String { "Quoten von \(count) Buchmachern" }
    func totalOdds(_ odds: String) -> String { "Gesamtquote \(odds)" }
    func bonus(_ percentage: String) -> String { "Bonus \(percentage)" }
}
