import FoundationEssentials
import Updates

extension Italian {
    var upToDate: String { "Aggiornato" }
    var delayedScores: String { "Risultati in ritardo" }
    var noData: String { "Nessun dato" }
    var outOfDate: String { "Non aggiornato" }
    var scoresUnavailable: String { "Ancora nessun risultato" }
    var clubUnreadable: String { "Impossibile leggere gli account in club.sqlite: esegui isport doctor" }
    var cannotSave: String { "Impossibile salvare: al riavvio la schedina si perde" }
    var clockNotSet: String { "L’orologio non è ancora impostato: serve internet" }
    var badSettings: String { "Il file delle impostazioni ha un errore: restano quelle precedenti" }

    func delay(_ seconds: TimeInterval) -> String { "Ritardo TV \(Int(seconds)) s" }
    func notATeam(_ names: String) -> String { "Non è il nome di una squadra di questi campionati: " + names }
    func updated(_ age: String) -> String { "Aggiornato " + age }
    func notInPlan(leagues: String) -> String { "Non inclusi nel piano del fornitore: " + leagues }

    func unknownLeague(_ choice: String, suggestions: [String]) -> String {
        let problem = "'\(choice)' non indica un campionato"
        guard !suggestions.isEmpty else { return problem + ": vedi isport leagues" }
        return problem + "; forse " + suggestions.joined(separator: " o ") + "?"
    }

    func describe(_ fault: Fault, from provider: String) -> String {
        switch fault {
        case .unknownLeague(let choice, let suggestions):
            unknownLeague(choice, suggestions: suggestions)
        case .forbiddenLink:
            "Il link di \(provider) porta a un indirizzo che non viene seguito"
        case .pageGone:
            "La pagina non è più su \(provider)"
        case .paywalled:
            "L’articolo è riservato agli abbonati di \(provider)"
        case .noArticle:
            "La pagina di \(provider) non contiene un articolo"
        case .keyMissing(let setting):
            "\(provider) richiede una chiave: imposta \(setting)"
        case .keyRefused(let setting):
            "\(provider) ha rifiutato la chiave: controlla \(setting)"
        case .insecureAddress(let setting):
            "La chiave di \(provider) non viaggia su HTTP: usa https in \(setting)"
        case .notInPlan:
            "Il piano di \(provider) non include questi dati"
        case .rateLimited:
            "Limite di richieste a \(provider) esaurito per ora"
        case .nothingListed:
            "\(provider) ora non elenca nulla per oggi"
        case .stoppedMoving:
            "I risultati di \(provider) sono fermi"
        case .webPage(let status) where status == 200 || status == 511:
            "\(provider) ha inviato una pagina web invece dei dati: forse il Wi-Fi richiede l’accesso"
        case .webPage(let status):
            "\(provider) ha inviato una pagina web invece dei dati (HTTP \(status))"
        case .httpError(let status):
            "\(provider) ha risposto con un errore (HTTP \(status))"
        case .cutOff:
            "La risposta di \(provider) si è interrotta"
        case .unreadable:
            "La risposta di \(provider) non ha il formato atteso"
        case .tooLarge:
            "La risposta di \(provider) è troppo grande"
        case .timedOut:
            "\(provider) non ha risposto in tempo"
        case .unreachable:
            "\(provider) non è raggiungibile: controlla il cavo di rete o il Wi-Fi"
        case .badCertificate:
            "Il certificato di \(provider) non è attendibile: controlla l’orologio o accedi al Wi-Fi"
        case .refused(let message):
            "\(provider) risponde: \(message)"
        case .fleet(let fault):
            describe(fault, from: provider)
        }
    }

    func describe(_ fault: FleetFault, from provider: String) -> String {
        switch fault {
        case .brokerUnreachable:
            "Il broker dell’hub non è raggiungibile: controlla il cavo di rete o il Wi-Fi"
        case .brokerNotTrusted:
            "Il certificato del broker non è attendibile: controlla fleet.ca_file e l’orologio"
        case .loginRefused:
            "Il broker ha rifiutato l’accesso: controlla fleet.username e fleet.password"
        case .hubSilent:
            "L’hub non trasmette: controlla che sia acceso"
        case .hubIsNewer:
            "L’hub è più recente di questo schermo: aggiorna iSport qui"
        case .unconfirmed:
            "L’hub attende una risposta da \(provider)"
        case .notCarried:
            "L’hub non trasmette questi dati"
        }
    }
}
