import FoundationEssentials
import Updates

extension Spanish {
    var upToDate: String { "Al día" }
    var delayedScores: String { "Resultados con retraso" }
    var noData: String { "Sin datos" }
    var outOfDate: String { "Sin actualizar" }
    var scoresUnavailable: String { "Aún no hay resultados" }
    var clubUnreadable: String { "No se pueden leer las cuentas de club.sqlite: ejecuta isport doctor" }
    var cannotSave: String { "Sin guardar: el boleto se pierde al reiniciar" }
    var clockNotSet: String { "El reloj aún no está en hora: necesita internet" }
    var badSettings: String { "El archivo de ajustes tiene un error: se usan los últimos válidos" }

    func delay(_ seconds: TimeInterval) -> String { "Retardo TV \(Int(seconds)) s" }
    func notATeam(_ names: String) -> String { "No identifica a un equipo de estas ligas: " + names }
    func updated(_ age: String) -> String { "Actualizado " + age }
    func notInPlan(leagues: String) -> String { "Fuera del plan del proveedor: " + leagues }

    func unknownLeague(_ choice: String, suggestions: [String]) -> String {
        let problem = "'\(choice)' no identifica una liga"
        guard !suggestions.isEmpty else { return problem + ": mira isport leagues" }
        return problem + "; ¿quizá " + suggestions.joined(separator: " o ") + "?"
    }

    func describe(_ fault: Fault, from provider: String) -> String {
        switch fault {
        case .unknownLeague(let choice, let suggestions):
            unknownLeague(choice, suggestions: suggestions)
        case .forbiddenLink:
            "El enlace de \(provider) lleva a una dirección no permitida"
        case .pageGone:
            "Página retirada de \(provider)"
        case .paywalled:
            "El artículo es para suscriptores de \(provider)"
        case .noArticle:
            "La página de \(provider) no tiene un artículo"
        case .keyMissing(let setting):
            "\(provider) pide una clave: ponla en \(setting)"
        case .keyRefused(let setting):
            "\(provider) ha rechazado la clave: revisa \(setting)"
        case .insecureAddress(let setting):
            "La clave de \(provider) no se envía por HTTP: usa https en \(setting)"
        case .notInPlan:
            "El plan de \(provider) no incluye esto"
        case .rateLimited:
            "Cupo de peticiones a \(provider) agotado por ahora"
        case .nothingListed:
            "\(provider) ya no muestra nada para hoy"
        case .stoppedMoving:
            "Los marcadores de \(provider) no avanzan"
        case .webPage(let status) where status == 200 || status == 511:
            "\(provider) ha enviado una web en vez de datos: quizá el wifi pida iniciar sesión"
        case .webPage(let status):
            "\(provider) ha enviado una web en vez de datos (HTTP \(status))"
        case .httpError(let status):
            "\(provider) responde con un error (HTTP \(status))"
        case .cutOff:
            "La respuesta de \(provider) se ha cortado"
        case .unreadable:
            "La respuesta de \(provider) trae un formato inesperado"
        case .tooLarge:
            "La respuesta de \(provider) es muy grande"
        case .timedOut:
            "\(provider) no ha respondido a tiempo"
        case .unreachable:
            "Sin conexión con \(provider): revisa el cable de red o el wifi"
        case .badCertificate:
            "El certificado de \(provider) no es fiable: revisa el reloj o inicia sesión en el wifi"
        case .refused(let message):
            "\(provider) dice: \(message)"
        case .fleet(let fault):
            describe(fault, from: provider)
        }
    }

    func describe(_ fault: FleetFault, from provider: String) -> String {
        switch fault {
        case .brokerUnreachable:
            "Sin conexión con el broker del hub: revisa el cable de red o el wifi"
        case .brokerNotTrusted:
            "El certificado del broker no es fiable: revisa fleet.ca_file y el reloj"
        case .loginRefused:
            "El broker ha negado el acceso: revisa fleet.username y fleet.password"
        case .hubSilent:
            "El hub no emite: comprueba que está en marcha"
        case .hubIsNewer:
            "El hub es más nuevo que la pantalla: actualiza iSport aquí"
        case .unconfirmed:
            "El hub espera respuesta de \(provider)"
        case .notCarried:
            "El hub no emite estos datos"
        }
    }
}
