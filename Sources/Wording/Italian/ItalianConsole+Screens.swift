extension ItalianConsole {
    var screensNote: String { "Tutti gli schermi del locale, e l’hub" }
    var posters: String { "Locandine" }
    var allScreens: String { "Tutti gli schermi" }
    var severalAtOnce: String { "Più schermi insieme" }
    var thisKiosk: String { "Questo chiosco" }
    var isDark: String { "Spento" }
    var inUse: String { "In uso" }
    var pinned: String { "Partita fissata" }
    var noDisplay: String { "Nessun monitor collegato" }
    var flashName: String { "Mostra il nome" }
    var blank: String { "Spegni" }
    var unblank: String { "Accendi" }
    var group: String { "Gruppo" }
    var groupHint: String { "Facoltativo. Gli schermi di un gruppo si comandano insieme" }
    var screenNameHint: String { "Dove si trova, per esempio Giardino" }
    var screenNameTaken: String { "un altro schermo ha questo nome" }
    var removeThisScreen: String { "Rimuovi questo schermo" }
    var removalEndsAccess: String { "Perde subito l’accesso. Per tornare dovrà essere aggiunto di nuovo." }
    var removalLeavesAccess: String {
        "Viene solo tolto dall’elenco. Per togliergli l’accesso, elimina il suo account dal tuo broker."
    }
    var addAScreen: String { "Aggiungi uno schermo" }
    var howToAddAScreen: String {
        "Accendi uno schermo nuovo, oppure spegnilo e riaccendilo. Per dieci minuti mostra un codice: inquadralo, o scrivilo in Aggiungi uno schermo."
    }
    var codeOnTheScreen: String { "Codice sullo schermo" }
    var noScreenHasThatCode: String { "nessuno schermo di questa rete mostra questo codice" }
    var makeThisTheHub: String { "Usa come hub" }
    var makeThisTheHubNote: String {
        "Con più schermi, uno fa da hub: prende i risultati per tutti, e li comandi tutti da qui. Resta anche uno schermo."
    }
    var stopBeingTheHub: String { "Non usare più come hub" }
    var stopBeingTheHubNote: String {
        "Gli altri schermi non ricevono più risultati finché questo non torna a essere l’hub."
    }
    var joinAHub: String { "Collega a un hub" }
    var joinAHubNote: String { "Se qui un altro chiosco fa da hub, questo schermo può prendere tutto da lì." }
    var leaveTheHub: String { "Scollega dall’hub" }
    var leaveTheHubNote: String {
        "Questo schermo prende tutto da un hub. Da solo, interroga direttamente i fornitori."
    }
    var mosquittoIsMissing: String {
        "A un hub serve Mosquitto. Installalo con «sudo apt install mosquitto» e l’hub parte da solo."
    }
    var consoleIsLocal: String {
        "Nessuno schermo può collegarsi finché la console risponde solo su questa macchina. Imposta console.listen a 0.0.0.0:8080."
    }

    func confirmed(by done: Int, of all: Int) -> String {
        done == all ? "Fatto." : "Finora fatto su \(done) di \(all)."
    }
    func keepsItsOwn(_ settings: String) -> String { "Non dall’hub: \(settings)" }
    func hubIsAt(_ address: String) -> String {
        "C’è un hub all’indirizzo \(address). Se è il tuo, questo schermo non va configurato."
    }
    func hubCannotBeFound(_ cause: String) -> String {
        "Gli schermi nuovi non trovano questo hub. avahi-daemon è installato e attivo? (\(cause))"
    }

    func describe(_ delivery: Delivery) -> String {
        switch delivery {
        case .done: "Fatto"
        case .sending: "Invio…"
        case .waitingForCustomer: "Qualcuno sta usando lo schermo. La modifica aspetta che finisca"
        case .whenItIsBack: "Riceverà la modifica quando torna collegato"
        case .notKept:
            "L’ultima modifica non resterà: lo schermo non può salvarla, o le sue opzioni di avvio prevalgono"
        case .tooOld: "Aggiornalo per comandarlo da qui"
        }
    }
}
