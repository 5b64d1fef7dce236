import FoundationEssentials
import Updates

extension German {
    var upToDate: String { "Aktuell" }
    var delayedScores: String { "Ergebnisse verzögert" }
    var noData: String { "Keine Daten" }
    var outOfDate: String { "Nicht aktuell" }
    var scoresUnavailable: String { "Noch keine Ergebnisse" }
    var clubUnreadable: String { "Die Konten in club.sqlite sind nicht lesbar: Führe isport doctor aus" }
    var cannotSave: String { "Speicherfehler: Nach Neustart ist der Schein weg" }
    var clockNotSet: String { "Die Uhr ist noch nicht gestellt: Internet nötig" }
    var badSettings: String { "Fehler in der Einstellungsdatei: Es gilt der letzte gültige Stand" }

    func delay(_ seconds: TimeInterval) -> String { "TV-Versatz \(Int(seconds)) s" }
    func notATeam(_ names: String) -> String { "Kein eindeutiges Team in diesen Ligen: " + names }
    func updated(_ age: String) -> String { "Stand: " + age }
    func notInPlan(leagues: String) -> String { "Nicht im Tarif des Anbieters: " + leagues }

    func unknownLeague(_ choice: String, suggestions: [String]) -> String {
        let problem = "'\(choice)' ist keine eindeutige Liga"
        guard !suggestions.isEmpty else { return problem + ": siehe isport leagues" }
        return problem + "; meinst du " + suggestions.joined(separator: " oder ") + "?"
    }

    func describe(_ fault: Fault, from provider: String) -> String {
        switch fault {
        case .unknownLeague(let choice, let suggestions):
            unknownLeague(choice, suggestions: suggestions)
        case .forbiddenLink:
            "Der Link bei \(provider) führt zu einer gesperrten Adresse"
        case .pageGone:
            "Die Seite bei \(provider) ist weg"
        case .paywalled:
            "Den Artikel gibt es bei \(provider) nur im Abo"
        case .noArticle:
            "Die Seite bei \(provider) enthält keinen Artikel"
        case .keyMissing(let setting):
            "\(provider) braucht einen Key: Setze \(setting)"
        case .keyRefused(let setting):
            "\(provider) lehnt den Key ab: Prüfe \(setting)"
        case .insecureAddress(let setting):
            "Der Key für \(provider) geht nicht über HTTP: Nutze https in \(setting)"
        case .notInPlan:
            "Der Tarif bei \(provider) enthält das nicht"
        case .rateLimited:
            "Das Abruflimit bei \(provider) ist vorerst erreicht"
        case .nothingListed:
            "\(provider) listet für heute nichts mehr"
        case .stoppedMoving:
            "Die Spielstände von \(provider) hängen"
        case .webPage(let status) where status == 200 || status == 511:
            "\(provider) schickt eine Webseite statt Daten: Das WLAN braucht evtl. eine Anmeldung"
        case .webPage(let status):
            "\(provider) schickt eine Webseite statt Daten (HTTP \(status))"
        case .httpError(let status):
            "\(provider) meldet einen Fehler (HTTP \(status))"
        case .cutOff:
            "Die Antwort von \(provider) brach ab"
        case .unreadable:
            "Die Antwort von \(provider) hat ein falsches Format"
        case .tooLarge:
            "Die Antwort von \(provider) ist zu groß"
        case .timedOut:
            "\(provider) antwortet nicht rechtzeitig"
        case .unreachable:
            "\(provider) ist nicht erreichbar: Prüfe Netzwerkkabel oder WLAN"
        case .badCertificate:
            "Das Zertifikat von \(provider) gilt nicht: Prüfe die Uhr oder melde dich im WLAN an"
        case .refused(let message):
            "\(provider) meldet: \(message)"
        case .fleet(let fault):
            describe(fault, from: provider)
        }
    }

    func describe(_ fault: FleetFault, from provider: String) -> String {
        switch fault {
        case .brokerUnreachable:
            "Der Broker des Hubs ist nicht erreichbar: Prüfe Netzwerkkabel oder WLAN"
        case .brokerNotTrusted:
            "Das Zertifikat des Brokers gilt nicht: Prüfe fleet.ca_file und die Uhr"
        case .loginRefused:
            "Der Broker lehnt die Anmeldung ab: Prüfe fleet.username und fleet.password"
        case .hubSilent:
            "Der Hub sendet nicht: Prüfe, ob er läuft"
        case .hubIsNewer:
            "Der Hub ist neuer als dieses Gerät: Hier iSport updaten"
        case .unconfirmed:
            "Der Hub wartet auf \(provider)"
        case .notCarried:
            "Der Hub liefert das nicht"
        }
    }
}
