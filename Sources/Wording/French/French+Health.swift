import FoundationEssentials
import Updates

extension French {
    var upToDate: String { "À jour" }
    var delayedScores: String { "Scores en différé" }
    var noData: String { "Rien reçu" }
    var outOfDate: String { "Pas à jour" }
    var scoresUnavailable: String { "Pas encore de score" }
    var clubUnreadable: String { "Comptes du club illisibles dans club.sqlite\u{A0}: lancez isport doctor" }
    var cannotSave: String { "Sauvegarde impossible\u{A0}: ticket perdu au redémarrage" }
    var clockNotSet: String { "Horloge pas encore réglée\u{A0}: il faut Internet" }
    var badSettings: String { "Erreur dans le fichier de réglages\u{A0}: les précédents restent en place" }

    func delay(_ seconds: TimeInterval) -> String { "Retard TV \(Int(seconds))\u{A0}s" }
    func notATeam(_ names: String) -> String { "Ne désigne pas une équipe de ces championnats\u{A0}: " + names }
    func updated(_ age: String) -> String { "Mis à jour " + age }
    func notInPlan(leagues: String) -> String { "Hors du forfait du fournisseur\u{A0}: " + leagues }

    func unknownLeague(_ choice: String, suggestions: [String]) -> String {
        let problem = "«\u{A0}\(choice)\u{A0}» n’est pas une ligue"
        guard !suggestions.isEmpty else { return problem + "\u{A0}: voir isport leagues" }
        return problem + "\u{A0}; peut-être " + suggestions.joined(separator: " ou ") + "\u{A0}?"
    }

    func describe(_ fault: Fault, from provider: String) -> String {
        switch fault {
        case .unknownLeague(let choice, let suggestions):
            unknownLeague(choice, suggestions: suggestions)
        case .forbiddenLink:
            "Le lien \(provider) mène à une adresse non autorisée"
        case .pageGone:
            "Page retirée par \(provider)"
        case .paywalled:
            "L’article est réservé aux abonnés \(provider)"
        case .noArticle:
            "La page \(provider) ne contient pas d’article"
        case .keyMissing(let setting):
            "\(provider) exige une clé\u{A0}: renseignez \(setting)"
        case .keyRefused(let setting):
            "\(provider) a refusé la clé\u{A0}: vérifiez \(setting)"
        case .insecureAddress(let setting):
            "La clé \(provider) ne part pas en HTTP\u{A0}: mettez https dans \(setting)"
        case .notInPlan:
            "Le forfait \(provider) n’inclut pas cela"
        case .rateLimited:
            "Quota de requêtes \(provider) épuisé pour l’instant"
        case .nothingListed:
            "\(provider) n’a plus rien pour ce jour"
        case .stoppedMoving:
            "Les scores \(provider) sont figés"
        case .webPage(let status) where status == 200 || status == 511:
            "\(provider) renvoie une page web, pas des données\u{A0}: portail Wi-Fi à valider\u{A0}?"
        case .webPage(let status):
            "\(provider) renvoie une page web, pas des données (HTTP \(status))"
        case .httpError(let status):
            "\(provider) a renvoyé une erreur (HTTP \(status))"
        case .cutOff:
            "Réponse coupée chez \(provider)"
        case .unreadable:
            "\(provider) a répondu dans un format inattendu"
        case .tooLarge:
            "\(provider) envoie trop de données"
        case .timedOut:
            "\(provider) n’a pas répondu à temps"
        case .unreachable:
            "\(provider) est injoignable\u{A0}: vérifiez le câble réseau ou le Wi-Fi"
        case .badCertificate:
            "Certificat \(provider) non reconnu\u{A0}: vérifiez l’heure ou identifiez-vous sur le Wi-Fi"
        case .refused(let message):
            "\(provider) répond\u{A0}: \(message)"
        case .fleet(let fault):
            describe(fault, from: provider)
        }
    }

    func describe(_ fault: FleetFault, from provider: String) -> String {
        switch fault {
        case .brokerUnreachable:
            "Le broker du hub est injoignable\u{A0}: vérifiez le câble réseau ou le Wi-Fi"
        case .brokerNotTrusted:
            "Certificat du broker non reconnu\u{A0}: vérifiez fleet.ca_file et l’heure"
        case .loginRefused:
            "Le broker a refusé l’accès\u{A0}: vérifiez fleet.username et fleet.password"
        case .hubSilent:
            "Le hub n’émet pas\u{A0}: vérifiez qu’il est en marche"
        case .hubIsNewer:
            "Hub plus récent que l’écran\u{A0}: mettez iSport à jour ici"
        case .unconfirmed:
            "Le hub attend que \(provider) réponde"
        case .notCarried:
            "Le hub ne relaie pas cela"
        }
    }
}
