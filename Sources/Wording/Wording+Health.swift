import FoundationEssentials
import Updates

extension Wording {
    package var upToDate: String { say("Up to date", it: "Aggiornato") }
    package var noData: String { say("No data", it: "Nessun dato") }
    package var outOfDate: String { say("Not up to date", it: "Non aggiornato") }
    package var scoresUnavailable: String { say("No scores yet", it: "Ancora nessun risultato") }
    package var cannotSave: String {
        say(
            "Cannot save: the slip will not outlast a restart",
            it: "Impossibile salvare: al riavvio la schedina si perde")
    }

    package func updated(secondsAgo: TimeInterval) -> String { say("Updated ", it: "Aggiornato ") + age(secondsAgo) }

    package func missingLeagues(_ ids: [String]) -> String {
        say("Not offered by the provider’s plan: ", it: "Non inclusi nel piano del fornitore: ")
            + ids.joined(separator: ", ") + " (scores.leagues)"
    }

    package func describe(_ fault: Fault, from provider: String) -> String {
        switch fault {
        case .unsupported(let setting, let alternative):
            say(
                "This version cannot read \(provider): set \(setting) to \(alternative)",
                it: "Questa versione non legge \(provider): imposta \(setting) su \(alternative)")
        case .keyMissing(let setting):
            say("\(provider) needs a key: set \(setting)", it: "\(provider) richiede una chiave: imposta \(setting)")
        case .keyRefused(let setting):
            say(
                "\(provider) refused the key: check \(setting)",
                it: "\(provider) ha rifiutato la chiave: controlla \(setting)")
        case .insecureAddress(let setting):
            say(
                "The \(provider) key is not sent over plain HTTP: use https in \(setting)",
                it: "La chiave di \(provider) non viaggia su HTTP: usa https in \(setting)")
        case .notInPlan:
            say("The \(provider) plan does not include this", it: "Il piano di \(provider) non include questi dati")
        case .rateLimited:
            say(
                "The request limit at \(provider) is used up for now",
                it: "Limite di richieste a \(provider) esaurito per ora")
        case .nothingListed:
            say("\(provider) now lists nothing for today", it: "\(provider) ora non elenca nulla per oggi")
        case .webPage(let status):
            say(
                "\(provider) sent a web page instead of data (HTTP \(status))",
                it: "\(provider) ha inviato una pagina web invece dei dati (HTTP \(status))")
        case .httpError(let status):
            say(
                "\(provider) answered with an error (HTTP \(status))",
                it: "\(provider) ha risposto con un errore (HTTP \(status))")
        case .cutOff:
            say("The reply from \(provider) was cut off", it: "La risposta di \(provider) si è interrotta")
        case .unreadable:
            say(
                "The reply from \(provider) is not in the expected format",
                it: "La risposta di \(provider) non ha il formato atteso")
        case .tooLarge:
            say("The reply from \(provider) is too large", it: "La risposta di \(provider) è troppo grande")
        case .timedOut:
            say("\(provider) timed out: no answer came in time", it: "\(provider) non ha risposto in tempo")
        case .unreachable:
            say("Cannot reach \(provider): check the network", it: "\(provider) non è raggiungibile: controlla la rete")
        case .badCertificate:
            say(
                "The certificate of \(provider) is not trusted: check the clock and the network",
                it: "Il certificato di \(provider) non è attendibile: controlla l’orologio e la rete")
        case .refused(let message):
            say("\(provider) says: \(message)", it: "\(provider) risponde: \(message)")
        }
    }
}
