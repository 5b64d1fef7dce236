extension Italian {
    var live: String { "Diretta" }
    var match: String { "Partita" }
    var odds: String { "Quote" }
    var news: String { "Notizie" }
    var done: String { "Fatto" }
    var paused: String { "In pausa" }
    var loading: String { "Caricamento…" }
    var demo: String { "DEMO" }
    var demoNote: String { "Partite, quote e notizie inventate" }
    var demoFallbackNote: String { "Nessun fornitore ha ancora risposto: le partite sono inventate" }
    var noNews: String { "Nessuna notizia al momento" }
    var newsNeedsFont: String { "Per i titoli serve un font che non è installato. 'isport doctor' dice quale" }
    var tapAStory: String { "Tocca una notizia per leggerla" }
    var scanToRead: String { "Inquadra per leggerlo sul telefono" }
    var loadingArticle: String { "Caricamento dell’articolo…" }
    var emptyGuide: String { "Niente in programma questa settimana" }
    var guideOnYourPhone: String { "Il palinsesto sul tuo telefono" }
    var onNow: String { "Ora" }
    var withSound: String { "con audio" }
    var addToYourHub: String { "Aggiungi lo schermo all’hub" }
    var orOnItsOwn: String { "O da solo:" }
    var noPromotions: String { "Nessuna promozione in corso" }
    var noNotices: String { "Nessun avviso" }
    var keysTitle: String { "Tasti" }

    var browsingKeys: [(key: String, meaning: String)] {
        [
            ("Frecce", "Sposta; sulle schede, cambia schermata"),
            ("Invio", "Scegli"),
            ("Esc", "Torna indietro"),
            ("Pag su/giù", "Cambia pagina"),
        ]
    }

    var bettingKeys: [(key: String, meaning: String)] {
        [
            ("S", "Apri la schedina"),
            ("0–9 , .", "Scrivi la puntata"),
            ("Canc", "Togli un pronostico"),
        ]
    }

    var staffKeys: [(key: String, meaning: String)] {
        [
            ("Spazio", "Ferma o riprendi la rotazione"),
            ("+ −", "Allunga o accorcia il ritardo TV"),
            ("Ctrl+Q", "Esci"),
        ]
    }

    func summaryOnly(_ reason: String) -> String { "Solo il sommario. " + reason }
}
