import Club
import Updates

extension ItalianConsole {
    var welcome: String { "Benvenuto in iSport" }
    var setupCode: String { "Codice di attivazione" }
    var setupCodeHint: String { "Lo mostrano lo schermo, dopo l’avvio, e isport doctor" }
    var wrongCode: String { "non è il codice sullo schermo" }
    var yourVenue: String { "Il tuo locale" }
    var venueName: String { "Nome sullo schermo" }
    var language: String { "Lingua" }
    var isThisAClub: String { "È un club per ragazzi?" }
    var clubHint: String { "Un club ha account, attività e una classifica" }
    var mayBettingShow: String { "Si possono mostrare le scommesse?" }
    var leagues: String { "Campionati" }
    var teams: String { "Squadre seguite" }
    var findALeague: String { "Campionato o paese" }
    var findATeam: String { "Una squadra dei tuoi campionati" }
    var chosen: String { "La tua scelta" }
    var noneChosen: String { "Ancora niente." }
    var nothingMoreFound: String { "Nient’altro ha questo nome." }
    var whatTheWallShows: String { "Ciò che lo schermo mostra ora" }
    var noWall: String { "Nessuno schermo è collegato a questa console." }
    var nextScreen: String { "Schermata successiva" }
    var pinAMatch: String { "Fissa una partita" }
    var noMatchPinned: String { "Nessuna: continua a ruotare" }
    var tvDelay: String { "Ritardo TV, in secondi" }
    var notices: String { "Avvisi" }
    var newNotice: String { "Nuovo avviso" }
    var post: String { "Pubblica" }
    var noBar: String { "togli il segno |" }
    var sources: String { "Fonti" }
    var downloadBackup: String { "Scarica un backup" }
    var backupNote: String { "Contiene dati personali: conservalo con cura" }
    var restoreABackup: String { "Ripristina un backup" }
    var restoreNote: String { "Restano quelli delle ultime notti" }
    var noBackupsYet: String { "Ancora nessuno. Il primo viene fatto pochi minuti dopo l’avvio." }
    var keptBackupsNote: String {
        "Questi sono sul disco del chiosco. Ogni tanto scarica un backup, nel caso si guasti."
    }
    var goBackToThis: String { "Torna a questo" }
    var beforeLastRestore: String { "Prima dell’ultimo ripristino" }
    var restoreWarning: String {
        "Account, club, schedine e impostazioni tornano com’erano allora. Ciò che c’è adesso resta in un altro backup."
    }
    var restore: String { "Ripristina" }
    var restored: String { "Ripristinato. Potrebbe servire accedere di nuovo." }
    var clubWasKept: String { "Quel backup è precedente alla configurazione: account e club sono rimasti com’erano." }
    var ntfyRemedy: String {
        "Per averne di più, scegli un piano a pagamento e imposta ntfy.token, oppure usa un tuo server ntfy e metti ntfy.paced a no."
    }
    var secretIsSet: String { "Impostato; scrivi per sostituirlo" }
    var removeSecret: String { "Rimuovilo" }
    var retypeTheKey: String { "riscrivilo, perché cambia l’indirizzo a cui viene inviato" }
    var screens: String { "Schermi" }
    var online: String { "Collegato" }
    var offline: String { "Scollegato" }
    var noScreens: String {
        "Nessuno schermo si è ancora collegato. Dai a ciascuno fleet.broker e fleet.topic di questo hub."
    }
    var slipFollowsTheWall: String {
        "Questa pagina segue lo schermo da sola, finché il telefono raggiunge il chiosco."
    }
    var kioskIsOutOfReach: String { "Non aggiornata: il chiosco non è raggiungibile. Sei ancora sul suo Wi-Fi?" }

    var scores: String { "Risultati" }
    var bettingUnanswered: String { "Non in un club; altrimenti come ora" }
    var bettingOff: String { "Mai" }
    var bettingOnTouch: String { "Solo a chi le chiede" }
    var bettingOnWall: String { "Sì, nella rotazione" }

    func undelivered(_ count: Int, because reason: String) -> String { "\(count) in attesa: \(reason)" }
    func usual(_ value: String) -> String { "Predefinito (\(value))" }
    func overridden(by source: String) -> String { "Impostato da \(source), che ha la precedenza sul file" }
    func notSaved(_ cause: String) -> String { "Non è stato salvato nulla: \(cause)" }

    func typeAgain(keys: String) -> String { "Un backup non contiene chiavi. Riscrivile in Impostazioni: \(keys)" }

    func describe(_ overspending: Overspending) -> String {
        """
        scores.refresh può fare \(overspending.calls) richieste \
        \(per(overspending.period)), e il piano gratuito di \
        \(overspending.provider) ne consente \(overspending.allowed). Se il tuo piano non è più ampio, aumentalo, oppure \
        lascialo vuoto per restare nel limite.
        """
    }

    func describe(_ load: NtfyLoad) -> String {
        switch load {
        case .manyPeople(let count, let minutes, let notices):
            """
            \(count) persone ricevono le notifiche, e ntfy impiega circa \(minutes) min a raggiungerle tutte. Il piano \
            gratuito di ntfy.sh si ferma inoltre a \(NtfyLoad.dailyLimit) messaggi al giorno. Avvisi a tutti che stanno in \
            un giorno: \(notices).
            """
        case .dailyLimitReached(let waiting):
            """
            Il limite giornaliero di ntfy è esaurito: nessuno riceve notifiche fino alle 00:00 UTC. Messaggi in attesa: \
            \(waiting). Se è urgente, avvisa in un altro modo.
            """
        }
    }

    func setupStep(_ number: Int) -> String {
        let steps = [
            "il primo amministratore", "il locale", "i campionati da mostrare", "le squadre del cuore, se ce ne sono",
        ]
        return "Passo \(number) di \(steps.count): " + steps[number - 1]
    }

    func screensOnline(_ online: Int, of all: Int) -> String { "\(online) su \(all) collegati" }
    func version(_ number: String) -> String { "Versione \(number)" }
    func lastSeen(_ age: String) -> String { "visto \(age)" }
    func moreScreens(_ count: Int) -> String { "E altri \(count)." }
}
