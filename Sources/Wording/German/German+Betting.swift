import Betting

extension German {
    var slip: String { "Schein" }
    var yourSlip: String { "Dein Wettschein" }
    var totalOdds: String { "Gesamtquote" }
    var stake: String { "Einsatz" }
    var clear: String { "Leeren" }
    var remove: String { "Raus" }
    var emptySlip: String { "Zum Hinzufügen Quote antippen" }
    var slipCleared: String { "Schein geleert" }
    var noOdds: String { "Keine Quoten verfügbar" }
    var allMatchesOver: String { "Heute steht kein Spiel mehr an" }
    var noPricesYet: String { "Keine Quoten für die restlichen Spiele heute. Vorab-Quoten gelten nur bis zum Anstoß" }
    var noBetPlaced: String { "18+ · Keine Wettabgabe" }
    var calculatorOnly: String { "18+ · Nur ein Rechner: Hier wird nicht gewettet" }
    var bestPrices: String { "Beste Quoten" }
    var best: String { "Top" }
    var suspended: String { "Gesperrt" }
    var stalePrices: String { "Quoten veraltet" }
    var pricesClosed: String { "Seit Anstoß geschlossen" }
    var marketNotPriced: String { "Keine Quoten für diese Wettart" }
    var inPlay: String { "Live" }
    var yourPick: String { "Dein Tipp" }
    var cover: String { "Absichern" }
    var coverLastLeg: String { "Letzten Tipp sichern" }
    var coverByHand: String { "Gegenwette berechnen" }
    var fromSlip: String { "Vom Schein" }
    var yourStake: String { "Dein Einsatz" }
    var slipReturns: String { "Dein Schein zahlt" }
    var coverOdds: String { "Gegenquote" }
    var secondOutcome: String { "Zweite Quote" }
    var uncovered: String { "Ohne Gegenwette" }
    var coverStake: String { "Gegeneinsatz" }
    var bestCoverStake: String { "Top-Gegeneinsatz" }
    var sureProfit: String { "Gewinn in jedem Fall" }
    var leastAndGreatest: String { "Gewinn min. … max." }
    var slipWins: String { "Schein gewinnt" }
    var coverWins: String { "Gegenwette gewinnt" }
    var noLoss: String { "Nie im Minus" }
    var everyCoverLoses: String { "Verlust ist immer möglich" }
    var typeCoverOdds: String { "Gegenquote antippen und eingeben" }

    var fractionOfACent: String { "Höchstens zwei Nachkommastellen" }
    var tooManyOutcomes: String { "Nur 1 bis \(Cover.mostOutcomes) andere Ausgänge möglich" }
    var priceNotOffered: String { "Diese Quote gibt es nicht mehr" }
    var tooManyLegs: String { "Ein Schein hat höchstens \(Slip.mostLegs) Tipps" }
    var yes: String { "Ja" }
    var no: String { "Nein" }
    var eitherTeamWins: String { "Kein Unentschieden" }
    var bothTeamsScore: String { "Beide treffen" }
    var notBothTeamsScore: String { "Nicht beide treffen" }
    var everyLegIsSettled: String { "Alle Tipps sind entschieden" }

    func winnings(isCapped: Bool) -> String { isCapped ? "Auf Höchstgewinn begrenzt" : "Möglicher Gewinn" }
    func picks(_ count: Int) -> String { count == 1 ? "1 Tipp" : "\(count) Tipps" }
    func shown(_ rows: String, of count: Int) -> String { "\(rows) von \(count)" }
    func added(_ pick: String) -> String { "Neu: " + pick }
    func removed(_ pick: String) -> String { "Entfernt: " + pick }
    func replaced(_ old: String, with new: String) -> String { "\(old) durch \(new) ersetzt" }
    func notAnAmount(_ text: String) -> String { "'\(text)' ist kein Betrag wie 10,50" }

    func ambiguousAmount(_ text: String, asThousands thousands: String, asUnits units: String) -> String {
        "'\(text)' ist unklar: Schreib \(thousands) oder \(units)"
    }

    func stakeOutOfRange(least: String, most: String) -> String { "Erlaubter Einsatz: \(least) bis \(most)" }
    func notAPrice(_ text: String) -> String { "'\(text)' ist keine Quote wie 1,85, 5/2, +150 oder -110" }

    func priceOutOfRange(_ text: String, most: String) -> String {
        "Die Quote '\(text)' muss über 1 liegen, maximal \(most)"
    }

    func americanPriceTooSmall(_ text: String) -> String {
        "'\(text)' hat ein Vorzeichen, ist also eine US-Quote. Die beginnen bei +100 oder -100"
    }

    func badBonus(_ text: String) -> String {
        "Der Bonus '\(text)' muss 0 bis \(Bonus.highestPercent) Prozent betragen"
    }

    func notASystem(_ text: String, choices: String) -> String { "'\(text)' ist kein System: \(choices)" }
    func systemNeeds(legs count: String) -> String { "Dieses System braucht \(count) Tipps" }
    func returnOutOfRange(most: String) -> String { "Der Gewinn muss über 0 liegen, maximal \(most)" }
    func margin(_ percentage: String) -> String { "Marge " + percentage }
    func bookmakers(_ count: Int) -> String { "\(count) Buchmacher" }

    func name(_ market: Market) -> String {
        switch market {
        case .result: "Ergebnis"
        case .winner: "Sieger"
        case .handicap: "Handicap"
        case .doubleChance: "Doppelchance"
        case .total: "Über/Unter"
        case .bothScore: "Beide treffen"
        }
    }

    func shortName(_ market: Market) -> String {
        switch market {
        case .result: "1 X 2"
        case .winner: "Sieger"
        case .handicap: "Handicap"
        case .doubleChance: "Doppel"
        case .total: "Ü/U"
        case .bothScore: "Beide"
        }
    }

    func over(_ line: String) -> String { "Über \(line)" }
    func under(_ line: String) -> String { "Unter \(line)" }
    func winOrDraw(_ team: String) -> String { team + " oder Remis" }
    func totalGoals(_ overOrUnder: String) -> String { overOrUnder + " Tore" }

    func supposing(otherLegs count: Int) -> String {
        count == 1 ? "Wenn der andere Tipp gewinnt" : "Wenn die \(count) anderen Tipps gewinnen"
    }

    func bothVoid(at line: MarketLine, leaving profit: String) -> String {
        "Bei genau \(line) \("\(line)" == "1" ? "Tor" : "Toren") beide ungültig: " + profit
    }

    func noPrice(against pick: String) -> String { "Keine aktuelle Quote gegen " + pick }
}
