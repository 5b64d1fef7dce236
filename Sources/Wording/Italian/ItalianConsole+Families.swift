import Club

extension ItalianConsole {
    var children: String { "Figli" }
    var childrenHint: String { "Nome e cognome di tuo figlio o tua figlia; se sono più, uno per riga" }
    var confirmChildrenHint: String { "Verifica che siano di questa persona. Salvando li confermi" }
    var coming: String { "Ci sarà" }
    var notComing: String { "Non ci sarà" }
    var noAnswer: String { "Nessuna risposta" }
    var whoIsComing: String { "Chi ci sarà" }
    var reason: String { "Motivo" }
    var isOnAgain: String { "Si fa di nuovo" }
    var when: String { "Quando" }
    var notificationOffer: String { "Vuoi sapere sul telefono quando qualcosa viene spostato o annullato?" }
    var noThanks: String { "No, grazie" }
    var notifyMeOfGoals: String { "Ogni gol nelle partite dei miei livelli" }
    var notifyMeOfResults: String { "I loro risultati" }
    var subscribeInApp: String { "Iscriviti nell’app Android" }
    var subscribeInBrowser: String { "Iscriviti da iPhone o dal browser" }
    var addToCalendar: String { "Aggiungi al mio calendario" }
    var sendToFamiliesToo: String { "Invialo anche alle famiglie" }
    var nobodyWillBeTold: String { "Nessuno riceve ancora le notifiche" }

    func willBeTold(_ count: Int, of all: Int) -> String { "Persone che verranno avvisate: \(count) su \(all)" }
    func willBeTold(each counts: String) -> String { "Persone che verrebbero avvisate: \(counts)" }
    func correction(_ score: String) -> String { "Correzione: \(score)" }
    func matchesHaveChanged(_ count: Int) -> String { "\(count) partite sono cambiate" }

    func describe(_ move: SeasonMove, to levels: String) -> String {
        switch move {
        case .up: "Sale → \(levels)"
        case .stay: "Resta: \(levels)"
        case .leave: "Lascia → \(levels)"
        }
    }
}
