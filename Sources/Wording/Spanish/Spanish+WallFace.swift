import Sport

extension Spanish {
    var liveScores: String { "En directo" }
    var ifItEndsLikeThis: String { "Si los partidos en juego acaban así" }
    var now: String { "Ahora" }
    var tieBreakUnknown: String { "Empate a puntos: el desempate de la liga puede ser otro" }
    var whoWins: String { "Quién gana · Cálculo" }
    var whoWinsInNormalTime: String { "Quién gana en 90 min · Cálculo" }
    var inTheTable: String { "En la tabla" }
    var draws: String { "empates" }
    var shotMap: String { "Tiros" }
    var noShots: String { "El proveedor no indica desde dónde se tiró" }
    var noPreview: String { "Sin partidos a la vista" }
    var noBracket: String { "No hay eliminatorias" }
    var roadToTheFinal: String { "El camino a la final" }
    var toBeDecided: String { "Por decidir" }
    var overTwoLegs: String { "A doble partido" }
    var afterExtraTime: String { "Tras la prórroga" }

    func inPlay(count: Int) -> String { "\(count) en juego" }
    func kickoffIn(_ countdown: String) -> String { "Empieza " + countdown }
    func pointsOfBoth(_ first: Int, _ second: Int) -> String { "\(first) y \(second) puntos" }
    func lastMeetings(count: Int) -> String { count == 1 ? "Último duelo" : "Últimos \(count) duelos" }

    /// "O" becomes "u" before the same sound: `Betis u Osasuna`.
    func either(_ first: String, or second: String) -> String {
        let startsWithO = ["o", "ó", "ho"].contains { second.lowercased().hasPrefix($0) }
        return "\(first) \(startsWithO ? "u" : "o") \(second)"
    }

    func winTheCup(_ team: String) -> String { team + ", campeón" }
    func ordinal(_ number: Int) -> String { "\(number).º" }

    func name(ofShot outcome: Shot.Outcome) -> String {
        switch outcome {
        case .goal: name(Goal.Kind.goal)
        case .saved: "Parado"
        case .missed: "Fuera o bloqueado"
        }
    }
}
