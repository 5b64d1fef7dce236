import Club

extension SpanishConsole {
    var children: String { "Hijos" }
    var childrenHint: String { "Nombre y apellidos de tu hijo o hija; si son varios, uno por línea" }
    var confirmChildrenHint: String { "Comprueba que son de esta persona. Al guardar los confirmas" }
    var coming: String { "Va" }
    var notComing: String { "No va" }
    var noAnswer: String { "Sin respuesta" }
    var whoIsComing: String { "Quién va" }
    var reason: String { "Motivo" }
    var isOnAgain: String { "Vuelve a hacerse" }
    var when: String { "Cuándo" }
    var notificationOffer: String { "¿Quieres saber en el móvil cuándo algo se mueve o se cancela?" }
    var noThanks: String { "No, gracias" }
    var notifyMeOfGoals: String { "Cada gol en los partidos de mis niveles" }
    var notifyMeOfResults: String { "Sus resultados" }
    var subscribeInApp: String { "Suscribirse en la app de Android" }
    var subscribeInBrowser: String { "Suscribirse en iPhone o navegador" }
    var addToCalendar: String { "Añadir a mi calendario" }
    var sendToFamiliesToo: String { "Enviarlo también a las familias" }
    var nobodyWillBeTold: String { "Nadie recibe notificaciones todavía" }

    func willBeTold(_ count: Int, of all: Int) -> String { "Personas que recibirán aviso: \(count) de \(all)" }
    func willBeTold(each counts: String) -> String { "Personas que recibirían aviso: \(counts)" }
    func correction(_ score: String) -> String { "Corrección: \(score)" }
    func matchesHaveChanged(_ count: Int) -> String { "Han cambiado \(count) partidos" }

    func describe(_ move: SeasonMove, to levels: String) -> String {
        switch move {
        case .up: "Sube → \(levels)"
        case .stay: "Se queda: \(levels)"
        case .leave: "Se va → \(levels)"
        }
    }
}
