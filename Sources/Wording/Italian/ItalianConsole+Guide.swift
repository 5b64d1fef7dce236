extension ItalianConsole {
    var guide: String { "Palinsesto" }
    var guideNote: String { "Che cosa si vede qui, e su quale televisore" }
    var guideIsLeftOut: String {
        "Il palinsesto non è tra le schermate di questo schermo. Si può aggiungere da Schermi."
    }
    var addAMatch: String { "Aggiungi partita" }
    var addAnEvent: String { "Aggiungi evento" }
    var eventKindHint: String { "Per esempio Pugilato, o Serata quiz" }
    var isTooFarAhead: String { "è tra più di un anno" }
    var everyMatchOf: String { "Tutte le partite di queste squadre" }
    var forCustomers: String { "Per i clienti" }
    var forCustomersNote: String { "Una pagina, un calendario e un foglio da stampare" }
    var someListingsClash: String { "Ci sono sovrapposizioni, segnalate qui sotto." }
    var television: String { "Televisore" }
    var anotherTelevision: String { "Un altro televisore" }
    var televisionHint: String { "Per esempio Maxischermo. Non serve che abbia un chiosco" }
    var channel: String { "Canale" }
    var showWithSound: String { "Con audio" }
    var sheetToPrint: String { "Foglio da stampare" }
    var print: String { "Stampa" }

    func atMost(places: Int) -> String { "scegline al massimo \(places)" }
    func guideHolds(_ most: Int) -> String { "Il palinsesto contiene solo i prossimi \(most) eventi." }
    func clash(with other: String, on place: String) -> String { "Si sovrappone a \(other) su \(place)" }
    func soundClash(with other: String) -> String { "Anche \(other) ha l’audio, alla stessa ora" }
}
