import Sport

extension Italian {
    var allSports: String { "Tutti gli sport" }
    var scoring: String { "Punteggio" }
    var leaders: String { "I migliori" }
    var winChances: String { "Probabilità di vittoria" }
    var noScoringPlays: String { "Nessuna azione da punto in elenco" }
    var noLeaders: String { "Nessun dato sui giocatori" }
    var notBegun: String { "La partita non è iniziata" }
    var nothingToCelebrate: String { "Ancora niente da festeggiare" }
    var leadChange: String { "Sorpasso" }
    var scoreOverturned: String { "Punto annullato" }
    var endOfMatch: String { "Risultato finale" }
    var rainDelay: String { "Pioggia" }
    var otherDelay: String { "Sospesa" }
    var closedAtTheStart: String { "Chiuse all’inizio" }
    var noPricesBeforeTheStart: String { "Nessuna quota per le partite che restano oggi. Le quote chiudono all’inizio" }
    var resultUnknown: String { "Risultato non noto" }

    func retired(_ player: String) -> String { "Ritiro di \(player)" }
    func bothVoidOnTheLine(leaving profit: String) -> String {
        "Un risultato sulla linea le annulla entrambe: \(profit)"
    }

    func explain(_ rule: DisputedRule) -> String {
        switch rule {
        case .retirement: "Ritiro: le regole variano"
        case .suspension: "Sospesa: le regole variano"
        case .shortenedMatch: "Accorciata: le regole variano"
        }
    }
}
