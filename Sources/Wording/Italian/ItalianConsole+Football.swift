extension ItalianConsole {
    var football: String { "Calcio" }
    var sports: String { "Sport" }
    var toWatch: String { "Da vedere" }
    var whatIFollow: String { "Seguiti" }
    var profile: String { "Profilo" }
    var profileNote: String { "I tuoi numeri, la lingua e il tema" }
    var seasonsAreComing: String { "Il calendario non è ancora arrivato dal fornitore." }
    var followingNothing: String { "Non segui ancora squadre o competizioni." }
    var chooseWhatToFollow: String { "Scegli cosa seguire" }
    var teamOrCompetition: String { "Squadra o competizione" }
    var nothingToFollow: String {
        "Nessun altro risultato. Per una squadra di un altro campionato, segui prima la sua competizione."
    }
    var allMatches: String { "Tutte le partite giocate" }
    var nothingPlayed: String { "Non si è ancora giocata nessuna partita." }
    var showTheScore: String { "Mostra il risultato" }
    var showTheScores: String { "Mostra i risultati" }
    var markSeen: String { "Segna vista" }
    var markUnseen: String { "Segna da vedere" }
    var seenUpToHere: String { "Viste tutte fin qui" }
    var unseenUpToHere: String { "Nessuna vista fin qui" }
    var cannotBeMarked: String { "Si può segnare solo una partita giocata." }
    var matchesSeen: String { "Partite viste" }
    var theme: String { "Tema" }
    var light: String { "Chiaro" }
    var dark: String { "Scuro" }
    var asTheVenue: String { "Del locale" }
    var asThePhone: String { "Del telefono" }
    var renewCalendars: String { "Crea nuovi indirizzi dei calendari" }
    var showingNote: String { "Ogni partita che segni ha una locandina sullo schermo" }

    var team: String { "Squadra" }

    func leftToWatch(_ count: Int) -> String { count == 0 ? "Sei in pari" : "\(count) da vedere" }
    func movedFrom(_ time: String) -> String { "Spostata da \(time)" }

    func seen(_ seen: Int, ofPlayed played: Int, total: Int) -> String {
        "\(seen) viste su \(played) giocate · \(total) in stagione"
    }
}
