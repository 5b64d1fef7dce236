import Betting

extension French {
    var slip: String { "Ticket" }
    var yourSlip: String { "Votre ticket" }
    var totalOdds: String { "Cote totale" }
    var stake: String { "Mise" }
    var clear: String { "Vider" }
    var remove: String { "Ôter" }
    var emptySlip: String { "Touchez une cote pour l’ajouter" }
    var slipCleared: String { "Ticket vidé" }
    var noOdds: String { "Aucune cote à afficher" }
    var allMatchesOver: String { "Plus de match à jouer aujourd’hui" }
    var noPricesYet: String {
        "Aucun bookmaker ne cote les matchs restants. Les cotes d’avant-match ferment au coup d’envoi"
    }
    var noBetPlaced: String { "18+ · Aucun pari pris" }
    var calculatorOnly: String { "18+ · Simple calculateur\u{A0}: aucun pari pris ici" }
    var bestPrices: String { "Top des cotes" }
    var best: String { "Au mieux" }
    var suspended: String { "Suspendue" }
    var stalePrices: String { "Cotes périmées" }
    var pricesClosed: String { "Fermées au coup d’envoi" }
    var marketNotPriced: String { "Aucune cote pour ce pari" }
    var inPlay: String { "Live" }
    var yourPick: String { "Votre pronostic" }
    var cover: String { "Couvrir" }
    var coverLastLeg: String { "Couvrir le dernier" }
    var coverByHand: String { "Calcul de couverture" }
    var fromSlip: String { "Du ticket" }
    var yourStake: String { "Votre mise" }
    var slipReturns: String { "Gain du ticket" }
    var coverOdds: String { "Cote adverse" }
    var secondOutcome: String { "Seconde issue" }
    var uncovered: String { "Sans couverture" }
    var coverStake: String { "Mise de couverture" }
    var bestCoverStake: String { "Couverture idéale" }
    var sureProfit: String { "Bénéfice garanti" }
    var leastAndGreatest: String { "Gain minimal … maximal" }
    var slipWins: String { "Le ticket gagne" }
    var coverWins: String { "Couverture gagnée" }
    var noLoss: String { "Aucune perte" }
    var everyCoverLoses: String { "Perte toujours possible" }
    var typeCoverOdds: String { "Touchez Cote adverse pour la saisir" }

    var fractionOfACent: String { "Un montant a deux décimales au plus" }
    var tooManyOutcomes: String { "On couvre de 1 à \(Cover.mostOutcomes) autres issues" }
    var priceNotOffered: String { "Cette cote n’est plus proposée" }
    var tooManyLegs: String { "Un ticket a \(Slip.mostLegs) sélections au plus" }
    var yes: String { "Oui" }
    var no: String { "Non" }
    var eitherTeamWins: String { "Pas de match nul" }
    var bothTeamsScore: String { "Les 2 marquent" }
    var notBothTeamsScore: String { "Les 2 marquent\u{A0}: non" }
    var everyLegIsSettled: String { "Tous les paris sont réglés" }

    func winnings(isCapped: Bool) -> String { isCapped ? "Plafonné au gain maximal" : "Gains potentiels" }
    func picks(_ count: Int) -> String { "\(count) choix" }
    func shown(_ rows: String, of count: Int) -> String { "\(rows) / \(count)" }
    func added(_ pick: String) -> String { "Ajouté\u{A0}: " + pick }
    func removed(_ pick: String) -> String { "Retiré\u{A0}: " + pick }
    func replaced(_ old: String, with new: String) -> String { "\(new) remplace \(old)" }
    func notAnAmount(_ text: String) -> String { "«\u{A0}\(text)\u{A0}» n’est pas un montant (10,50)" }

    func ambiguousAmount(_ text: String, asThousands thousands: String, asUnits units: String) -> String {
        "«\u{A0}\(text)\u{A0}» est ambigu\u{A0}: \(thousands) ou \(units)\u{A0}?"
    }

    func stakeOutOfRange(least: String, most: String) -> String { "La mise va de \(least) à \(most)" }
    func notAPrice(_ text: String) -> String { "«\u{A0}\(text)\u{A0}» n’est pas une cote (1,85, 5/2, +150, -110)" }

    func priceOutOfRange(_ text: String, most: String) -> String {
        "La cote «\u{A0}\(text)\u{A0}» doit dépasser 1, jusqu’à \(most)"
    }

    func americanPriceTooSmall(_ text: String) -> String {
        "«\u{A0}\(text)\u{A0}» a un signe\u{A0}: c’est une cote américaine, qui part de +100 ou -100"
    }

    func badBonus(_ text: String) -> String {
        "Le bonus «\u{A0}\(text)\u{A0}» doit aller de 0 à \(Bonus.highestPercent)\u{A0}%"
    }

    func notASystem(_ text: String, choices: String) -> String {
        "Pas de système «\u{A0}\(text)\u{A0}»\u{A0}: \(choices)"
    }
    func systemNeeds(legs count: String) -> String { "Ce système exige \(count) choix" }
    func returnOutOfRange(most: String) -> String { "Le gain doit dépasser 0, jusqu’à \(most)" }
    func margin(_ percentage: String) -> String { "Marge " + percentage }
    func bookmakers(_ count: Int) -> String { count < 2 ? "\(count) bookmaker" : "\(count) bookmakers" }

    func name(_ market: Market) -> String {
        switch market {
        case .result: "Résultat"
        case .winner: "Vainqueur"
        case .handicap: "Handicap"
        case .doubleChance: "Double chance"
        case .total: "Plus/Moins"
        case .bothScore: "2 marquent"
        }
    }

    func shortName(_ market: Market) -> String {
        switch market {
        case .result: "1 N 2"
        case .winner: "Vainqueur"
        case .handicap: "Handicap"
        case .doubleChance: "Double"
        case .total: "+/−"
        case .bothScore: "Les 2"
        }
    }

    func over(_ line: String) -> String { "+ de \(line)" }
    func under(_ line: String) -> String { "− de \(line)" }
    func winOrDraw(_ team: String) -> String { team + " ou nul" }

    /// A quantity under two is singular: `+ de 1,5 but`.
    func totalGoals(_ overOrUnder: String) -> String {
        let whole = overOrUnder.drop { !$0.isNumber }.prefix { $0.isNumber }
        return overOrUnder + (whole == "0" || whole == "1" ? " but" : " buts")
    }

    func supposing(otherLegs count: Int) -> String {
        count == 1 ? "Si l’autre pari en cours passe" : "Si les \(count) autres en cours passent"
    }

    func bothVoid(at line: MarketLine, leaving profit: String) -> String {
        totalGoals("À \(line)") + " pile, tout est remboursé\u{A0}: " + profit
    }

    func noPrice(against pick: String) -> String { "Aucune cote actuelle contre " + pick }
}
