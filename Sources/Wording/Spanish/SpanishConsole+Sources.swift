import Updates

extension SpanishConsole {
    var sourcesNote: String { "Quién da los resultados y las cuotas, y cuánto queda de cada plan" }
    var noSources: String { "Esta pantalla no pide resultados a ningún proveedor." }
    var chooseScoreSources: String { "Elige de dónde vienen los resultados" }
    var choosePriceSources: String { "Elige de dónde vienen las cuotas" }
    var ifThatFails: String { "Si falla" }
    var noOtherSource: String { "Ningún otro" }
    var whoeverGivesTheScores: String { "Quien dé los resultados" }
    var sourceIsServing: String { "En uso" }
    var sourceIsWaiting: String { "En espera" }
    var sourceIsFailing: String { "Con fallos" }
    var carriesNoLeague: String { "Ahora no hace falta para tus ligas" }
    var freePlanIsDelayed: String { "Los resultados del plan gratuito llegan con retraso" }
    var sameTeamQuestion: String { "¿Es el mismo equipo?" }
    var sameTeamNote: String { "Dos fuentes dan un partido con estos nombres. Siguen separados hasta que los unas." }
    var joinTeams: String { "Unir" }
    var joinedTeams: String { "Nombres que has unido" }
    var testKey: String { "Probar la clave" }
    var typeAKey: String { "Escribe antes la clave." }
    var keyWorks: String { "La clave funciona. Guarda para usarla." }

    func givesScores(of leagues: String) -> String {
        "Resultados: \(leagues)"
    }

    func givesPrices(of leagues: String) -> String {
        "Cuotas: \(leagues)"
    }

    func standsBy(for leagues: String) -> String {
        "Disponible para: \(leagues)"
    }

    func quotaLeft(_ left: Int, of limit: Int, _ period: String) -> String {
        "Quedan \(left) de \(limit) \(period)"
    }

    func businessTerms(allowedBy names: String) -> String {
        """
        Para un negocio: las condiciones de \(names) permiten mostrarlos en público. Las de ESPN no, y los \
        demás requieren permiso.
        """
    }

    func per(_ period: Quota.Period) -> String {
        switch period {
        case .minute: "por minuto"
        case .hour: "por hora"
        case .day: "al día"
        case .month: "al mes"
        }
    }
}
