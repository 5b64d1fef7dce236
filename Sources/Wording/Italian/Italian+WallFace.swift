import Sport

extension Italian {
    var liveScores: String { "In diretta" }
    var ifItEndsLikeThis: String { "Se le partite in corso finiscono così" }
    var now: String { "Ora" }
    var tieBreakUnknown: String { "A pari punti: il criterio del torneo può cambiare l’ordine" }
    var whoWins: String { "Chi vince · Stima" }
    var whoWinsInNormalTime: String { "Chi vince nei 90 minuti · Stima" }
    var inTheTable: String { "In classifica" }
    var draws: String { "pareggi" }
    var shotMap: String { "Tiri" }
    var noShots: String { "La fonte non indica da dove si è tirato" }
    var noPreview: String { "Nessuna partita in arrivo" }
    var noBracket: String { "Nessun turno a eliminazione diretta" }
    var roadToTheFinal: String { "La strada verso la finale" }
    var toBeDecided: String { "Da definire" }
    var overTwoLegs: String { "Andata e ritorno" }
    var afterExtraTime: String { "Dopo i supplementari" }

    func inPlay(count: Int) -> String { "\(count) in corso" }
    func kickoffIn(_ countdown: String) -> String { "Calcio d’inizio " + countdown }
    func pointsOfBoth(_ first: Int, _ second: Int) -> String { "\(first) e \(second) punti" }
    func lastMeetings(count: Int) -> String { count == 1 ? "Ultimo incontro" : "Ultimi \(count) incontri" }
    func either(_ first: String, or second: String) -> String { "\(first) o \(second)" }
    func winTheCup(_ team: String) -> String { "Vince " + team }
    func ordinal(_ number: Int) -> String { "\(number)ª" }

    func name(ofShot outcome: Shot.Outcome) -> String {
        switch outcome {
        case .goal: name(Goal.Kind.goal)
        case .saved: "Parato"
        case .missed: "Fuori o respinto"
        }
    }
}
