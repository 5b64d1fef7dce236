import Sport

extension French {
    var liveScores: String { "En direct" }
    var ifItEndsLikeThis: String { "Si les matchs en cours en restent là" }
    var now: String { "Live" }
    var tieBreakUnknown: String { "À égalité de points\u{A0}: le départage officiel peut différer" }
    var whoWins: String { "Qui gagne · Estimé" }
    var whoWinsInNormalTime: String { "Qui gagne en 90 min · Estimé" }
    var inTheTable: String { "Au classement" }
    var draws: String { "nuls" }
    var shotMap: String { "Tirs" }
    var noShots: String { "La source ne situe pas les tirs" }
    var noPreview: String { "Aucun match à venir" }
    var noBracket: String { "Aucun tour à élimination directe" }
    var roadToTheFinal: String { "En route vers la finale" }
    var toBeDecided: String { "À déterminer" }
    var overTwoLegs: String { "Aller-retour" }
    var afterExtraTime: String { "Après prolongation" }

    func inPlay(count: Int) -> String { "\(count) en cours" }
    func kickoffIn(_ countdown: String) -> String { "Coup d’envoi " + countdown }

    func pointsOfBoth(_ first: Int, _ second: Int) -> String {
        "\(first) et \(second) \(abs(second) < 2 ? "point" : "points")"
    }

    func lastMeetings(count: Int) -> String { count == 1 ? "Dernier duel" : "\(count) derniers duels" }
    func either(_ first: String, or second: String) -> String { "\(first) ou \(second)" }
    func winTheCup(_ team: String) -> String { "Vainqueur\u{A0}: " + team }
    func ordinal(_ number: Int) -> String { number == 1 ? "1er" : "\(number)e" }

    func name(ofShot outcome: Shot.Outcome) -> String {
        switch outcome {
        case .goal: name(Goal.Kind.goal)
        case .saved: "Arrêté"
        case .missed: "Raté ou contré"
        }
    }
}
