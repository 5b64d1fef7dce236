import Betting

extension Italian {
    var slip: String { "Schedina" }
    var yourSlip: String { "La tua schedina" }
    var totalOdds: String { "Quota totale" }
    var stake: String { "Puntata" }
    var clear: String { "Svuota" }
    var remove: String { "Togli" }
    var emptySlip: String { "Tocca una quota per aggiungerla" }
    var slipCleared: String { "Schedina svuotata" }
    var noOdds: String { "Nessuna quota da mostrare" }
    var allMatchesOver: String { "Non restano partite da giocare oggi" }
    var noPricesYet: String {
        "Nessun bookmaker quota le partite di oggi. Le quote pre-partita chiudono al fischio d’inizio"
    }
    var noBetPlaced: String { "18+ · Non si scommette" }
    var calculatorOnly: String { "18+ · Solo un calcolatore: qui non si scommette" }
    var bestPrices: String { "Quote migliori" }
    var best: String { "Migliore" }
    var suspended: String { "Sospesa" }
    var stalePrices: String { "Quote non aggiornate" }
    var pricesClosed: String { "Chiuse al fischio d’inizio" }
    var marketNotPriced: String { "Nessuna quota in questo mercato" }
    var inPlay: String { "Live" }
    var yourPick: String { "Il tuo pronostico" }
    var cover: String { "Copertura" }
    var coverLastLeg: String { "Copri l’ultimo evento" }
    var coverByHand: String { "Calcolo della copertura" }
    var fromSlip: String { "Dalla schedina" }
    var yourStake: String { "La tua puntata" }
    var slipReturns: String { "La schedina paga" }
    var coverOdds: String { "Quota di copertura" }
    var secondOutcome: String { "Secondo esito" }
    var uncovered: String { "Senza copertura" }
    var coverStake: String { "Puntata di copertura" }
    var bestCoverStake: String { "Copertura migliore" }
    var sureProfit: String { "Guadagno in ogni caso" }
    var leastAndGreatest: String { "Guadagno minimo … massimo" }
    var slipWins: String { "Vince la schedina" }
    var coverWins: String { "Vince la copertura" }
    var noLoss: String { "Nessuna perdita" }
    var everyCoverLoses: String { "Ogni copertura può perdere" }
    var typeCoverOdds: String { "Tocca Quota di copertura e scrivila" }

    var fractionOfACent: String { "Un importo ha al massimo due decimali" }
    var tooManyOutcomes: String { "Una copertura ha da 1 a \(Cover.mostOutcomes) altri esiti" }
    var priceNotOffered: String { "Quella quota non è più offerta" }
    var tooManyLegs: String { "Una schedina ha al massimo \(Slip.mostLegs) eventi" }
    var yes: String { "Sì" }
    var no: String { "No" }
    var eitherTeamWins: String { "Vince una delle due" }
    var bothTeamsScore: String { "Segnano entrambe" }
    var notBothTeamsScore: String { "Non segnano entrambe" }
    var everyLegIsSettled: String { "Tutti gli eventi sono chiusi" }

    func winnings(isCapped: Bool) -> String { isCapped ? "Limite di vincita massima" : "Vincita potenziale" }
    func picks(_ count: Int) -> String { count == 1 ? "1 evento" : "\(count) eventi" }
    func shown(_ rows: String, of count: Int) -> String { "\(rows) di \(count)" }
    func added(_ pick: String) -> String { "Aggiunto: " + pick }
    func removed(_ pick: String) -> String { "Tolto: " + pick }
    func replaced(_ old: String, with new: String) -> String { "Sostituito \(old) con \(new)" }
    func notAnAmount(_ text: String) -> String { "'\(text)' non è un importo come 10,50" }

    func ambiguousAmount(_ text: String, asThousands thousands: String, asUnits units: String) -> String {
        "'\(text)' è ambiguo: scrivi \(thousands) o \(units)"
    }

    func stakeOutOfRange(least: String, most: String) -> String { "La puntata va da \(least) a \(most)" }
    func notAPrice(_ text: String) -> String { "'\(text)' non è una quota come 1,85, 5/2, +150 o -110" }
    func priceOutOfRange(_ text: String, most: String) -> String { "La quota '\(text)' deve superare 1 e non \(most)" }

    func americanPriceTooSmall(_ text: String) -> String {
        "'\(text)' ha un segno, quindi è una quota americana: partono da +100 o -100"
    }

    func badBonus(_ text: String) -> String {
        "Il bonus '\(text)' deve essere una percentuale da 0 a \(Bonus.highestPercent)"
    }

    func notASystem(_ text: String, choices: String) -> String { "'\(text)' non è un sistema: \(choices)" }
    func systemNeeds(legs count: String) -> String { "Questo sistema richiede \(count) eventi" }
    func returnOutOfRange(most: String) -> String { "La vincita deve superare 0 e non \(most)" }
    func margin(_ percentage: String) -> String { "Margine " + percentage }
    func bookmakers(_ count: Int) -> String { "\(count) bookmaker" }

    func name(_ market: Market) -> String {
        switch market {
        case .result: "Esito finale"
        case .winner: "Vincente"
        case .handicap: "Handicap"
        case .doubleChance: "Doppia chance"
        case .total: "Under/Over"
        case .bothScore: "Gol/No gol"
        }
    }

    func shortName(_ market: Market) -> String {
        switch market {
        case .result: "1 X 2"
        case .winner: "Vincente"
        case .handicap: "Handicap"
        case .doubleChance: "Doppia"
        case .total: "U/O"
        case .bothScore: "GG/NG"
        }
    }

    func over(_ line: String) -> String { "Over \(line)" }
    func under(_ line: String) -> String { "Under \(line)" }
    func winOrDraw(_ team: String) -> String { team + " o pareggio" }
    func totalGoals(_ overOrUnder: String) -> String { overOrUnder + " gol" }

    func supposing(otherLegs count: Int) -> String {
        count == 1 ? "Se vince l’altro evento aperto" : "Se vincono gli altri \(count) eventi aperti"
    }

    func bothVoid(at line: MarketLine, leaving profit: String) -> String {
        "Con \(line) gol esatti sono nulle entrambe: " + profit
    }

    func noPrice(against pick: String) -> String { "Nessuna quota attuale contro " + pick }
}
