extension ItalianConsole {
    var matches: String { "Partite" }
    var tables: String { "Campionati" }
    var friendlies: String { "Amichevoli" }
    var homeTeam: String { "In casa" }
    var awayTeam: String { "Ospite" }
    var newOpponent: String { "Nome della nuova squadra" }
    var chooseTwoTeams: String { "scegli due squadre diverse, di cui al massimo una nuova" }
    var sidesAreFixed: String { "le squadre non si possono invertire quando c’è un punteggio" }
    var result: String { "Risultato" }
    var resultHint: String { "Per esempio 2-1, a partita giocata" }
    var notAScore: String { "usa un risultato come 2-1" }
    var status: String { "Stato" }
    var goesAhead: String { "Si gioca" }
    var resultIsMissing: String { "Senza risultato" }
    var nobodyEndedIt: String {
        "Nessuno ha chiuso la partita, che quindi non conta ancora. Chiudila o scrivi il risultato."
    }
    var matchRemovalWarning: String {
        "La partita sparisce per sempre, con i suoi gol, e nessuno viene avvisato. Se non si gioca è meglio annullarla."
    }
    var keepTheScore: String { "Segna il punteggio" }
    var firstWhistle: String { "Calcio d’inizio" }
    var halfTime: String { "Intervallo" }
    var secondHalf: String { "Secondo tempo" }
    var fullTime: String { "Fine partita" }
    var endItNow: String { "Chiudi ora la partita" }
    var noPlayer: String { "Senza nome" }
    var who: String { "Chi?" }
    var countedOnce: String { "Da due telefoni, contato una volta" }
    var makeScoringLink: String { "Fai segnare a qualcun altro" }
    var scoringLinkNote: String {
        "Chi ha questo link può segnare il punteggio di questa partita, nel suo giorno e fino a mezz’ora dopo la fine. Viene mostrato solo ora."
    }
    var withdrawScoringLinks: String { "Revoca i link di questa partita" }
    var linkIsForTheDay: String { "Questo link funziona nel giorno della partita. Riaprilo allora." }

    func start(ofPeriod number: Int) -> String { "Inizio del \(number)° tempo" }
    func end(ofPeriod number: Int) -> String { "Fine del \(number)° tempo" }
}
