import Club

extension ItalianConsole {
    var wall: String { "Schermo" }
    var people: String { "Persone" }
    var settings: String { "Opzioni" }
    var account: String { "Account" }
    var add: String { "Aggiungi" }
    var apply: String { "Applica" }
    var copy: String { "Copia" }
    var copied: String { "Copiato" }
    var edit: String { "Modifica" }
    var finish: String { "Fine" }
    var next: String { "Avanti" }
    var remove: String { "Togli" }
    var save: String { "Salva" }
    var search: String { "Cerca" }
    var yes: String { "Sì" }
    var no: String { "No" }
    var checkTheFields: String { "Non è stato salvato nulla. Controlla i campi segnati." }
    var isRequired: String { "è obbligatorio" }
    var notInTheList: String { "non è più in elenco" }
    var cannotDoThat: String { "Non è possibile" }
    var backToStart: String { "Torna all’inizio" }
    var notFound: String { "La pagina non esiste. Forse è stata rimossa." }
    var forbidden: String { "Il tuo account non è autorizzato a farlo." }
    var staleForm: String {
        "Il modulo è scaduto o i cookie sono bloccati. Torna indietro, ricarica la pagina e riprova."
    }
    var tooBusy: String { "La console sta ricevendo troppi dati. Torna indietro e riprova tra un momento." }
    var tooMuchText: String { "Il testo è troppo lungo per il modulo. Torna indietro e accorcialo." }
    var unknownHost: String { "La console non risponde a questo nome. Usa l’indirizzo IP, o imposta console.url." }

    func atMost(characters: Int) -> String { "usa al massimo \(characters) caratteri" }

    func wholeNumber(in range: ClosedRange<Int>) -> String {
        "usa un numero intero da \(range.lowerBound) a \(range.upperBound)"
    }

    func fileTooLarge(megabytes: Int) -> String { "il file supera \(megabytes) MB" }

    func changedMeanwhile(now: String) -> String {
        "Nel frattempo qualcun altro l’ha modificato. Salva di nuovo per sostituire la sua versione:\n\(now)"
    }

    func failure(_ cause: String?) -> String {
        "Qualcosa non ha funzionato sul chiosco: " + (cause ?? "la causa è nel suo registro.")
    }

    func tooManyTries(wait time: String) -> String { "Troppi tentativi. Aspetta \(time)." }

    func describe(_ outcome: Outcome) -> String {
        switch outcome {
        case .saved: "Salvato."
        case .savedButOverridden:
            "Salvato nel file, ma --set o l’ambiente hanno la precedenza."
        case .approved: "Account approvato."
        case .removed: "Rimosso."
        case .cancelled: "Attività annullata."
        case .sent: "È in arrivo."
        case .seasonStarted: "La nuova stagione è iniziata."
        case .accountDeleted: "Il tuo account è stato eliminato."
        case .screenAdded: "Aggiunto. Si collega tra un attimo."
        case .lookingForHub:
            "Per dieci minuti, se trova un hub, lo schermo mostra un codice. Confermalo nella console dell’hub."
        }
    }

    func describe(_ error: ClubError) -> String {
        switch error {
        case .changedMeanwhile:
            "Nel frattempo qualcun altro l’ha modificato, quindi non è stato fatto nulla. Riaprilo."
        case .usernameTaken: "è già usato da qualcuno"
        case .lastAdministrator:
            "L’ultimo amministratore deve restare. Prima nominane un altro."
        case .followsTooMany(let most):
            "Puoi seguirne al massimo \(most). Prima togline uno."
        case .tooManyWaiting:
            "Troppe persone sono in attesa di approvazione. Chiedi a un amministratore."
        case .nameInRanking: "questo nome è già in classifica"
        case .accountInRanking: "questo account è già in classifica"
        case .rankingFull:
            "La classifica contiene al massimo \(Ranking.mostPlayers) persone."
        case .tooManyPromotions(let most): "Le promozioni possono essere \(most). Prima rimuovine una."
        case .tooMany(let most): "Il massimo è \(most)."
        case .nameTaken: "questo nome c’è già"
        case .hasMatches: "Ha delle partite, in questa stagione o in una passata, quindi resta."
        case .calledOff: "Questa partita è rinviata o annullata."
        case .ageGroupInUse: "ha ancora persone, attività o squadre"
        }
    }
}
