import Sport

extension Spanish {
    var allSports: String { "Todos los deportes" }
    var scoring: String { "Anotaciones" }
    var leaders: String { "Líderes" }
    var winChances: String { "Opciones de ganar" }
    var noScoringPlays: String { "No hay anotaciones en la lista" }
    var noLeaders: String { "No hay datos de los jugadores" }
    var notBegun: String { "El partido no ha empezado" }
    var nothingToCelebrate: String { "Aún no hay nada que celebrar" }
    var leadChange: String { "Remontada" }
    var scoreOverturned: String { "Anotación anulada" }
    var endOfMatch: String { "Resultado final" }
    var rainDelay: String { "Lluvia" }
    var otherDelay: String { "Demora" }
    var closedAtTheStart: String { "Cerradas al empezar" }
    var noPricesBeforeTheStart: String { "No hay cuotas para los partidos que quedan hoy. Se cierran al empezar" }
    var resultUnknown: String { "Resultado desconocido" }

    func retired(_ player: String) -> String { "Retirada de \(player)" }
    func bothVoidOnTheLine(leaving profit: String) -> String { "Un resultado en la línea anula ambas: \(profit)" }

    func explain(_ rule: DisputedRule) -> String {
        switch rule {
        case .retirement: "Retirada: las reglas varían"
        case .suspension: "Suspendido: las reglas varían"
        case .shortenedMatch: "Acortado: las reglas varían"
        }
    }
}
