import Updates

extension ItalianConsole {
    var sourcesNote: String { "Chi dà risultati e quote, e quanto resta di ogni piano" }
    var noSources: String { "Questo schermo non chiede i risultati a nessun fornitore." }
    var chooseScoreSources: String { "Scegli da dove arrivano i risultati" }
    var choosePriceSources: String { "Scegli da dove arrivano le quote" }
    var ifThatFails: String { "Se non funziona" }
    var noOtherSource: String { "Nessun altro" }
    var whoeverGivesTheScores: String { "Chi dà i risultati" }
    var sourceIsServing: String { "In uso" }
    var sourceIsWaiting: String { "In attesa" }
    var sourceIsFailing: String { "In errore" }
    var carriesNoLeague: String { "Ora non serve per i tuoi campionati" }
    var freePlanIsDelayed: String { "Nel piano gratuito i risultati sono in ritardo" }
    var sameTeamQuestion: String { "È la stessa squadra?" }
    var sameTeamNote: String {
        "Due fonti elencano una partita con questi nomi. Restano separati finché non li unisci."
    }
    var joinTeams: String { "Unisci" }
    var joinedTeams: String { "Nomi che hai unito" }
    var testKey: String { "Prova la chiave" }
    var typeAKey: String { "Prima scrivi la chiave." }
    var keyWorks: String { "La chiave funziona. Salva per usarla." }

    func givesScores(of leagues: String) -> String {
        "Risultati: \(leagues)"
    }

    func givesPrices(of leagues: String) -> String {
        "Quote: \(leagues)"
    }

    func standsBy(for leagues: String) -> String {
        "Pronto per: \(leagues)"
    }

    func quotaLeft(_ left: Int, of limit: Int, _ period: String) -> String {
        "Ne restano \(left) su \(limit) \(period)"
    }

    func businessTerms(allowedBy names: String) -> String {
        """
        Per un locale: i termini di \(names) consentono l’uso in pubblico. Quelli di ESPN no, e per gli \
        altri serve un permesso.
        """
    }

    func per(_ period: Quota.Period) -> String {
        switch period {
        case .minute: "al minuto"
        case .hour: "all’ora"
        case .day: "al giorno"
        case .month: "al mese"
        }
    }
}
