extension ItalianConsole {
    var advanced: String { "Avanzate" }
    var usualColour: String { "Usa il colore abituale" }
    var logo: String { "Logo" }
    var logoNote: String { "Accanto al tuo nome sullo schermo" }
    var logoHint: String { "L’ideale è un PNG quadrato con lo sfondo trasparente" }
    var openingHours: String { "Orari di apertura" }
    var openingHoursNote: String {
        "Fuori da questi orari lo schermo è spento. Lascia vuoto un giorno se sei chiuso, o tutti per tenerlo sempre acceso. Puoi chiudere dopo mezzanotte."
    }
    var opens: String { "Apre" }
    var closes: String { "Chiude" }
    var afterABreak: String { "Riapertura dopo una pausa" }

    var sectionTitles: [String: String] {
        [
            "venue": "Locale",
            "scores": "Risultati",
            "goals": "Gol",
            "news": "Notizie",
            "odds": "Quote",
            "betting": "Scommesse",
            "display": "Schermo",
            "network": "Rete",
            "pictures": "Immagini",
            "storage": "Dati",
            "console": "Console",
            "club": "Club",
            "weather": "Meteo",
            "ntfy": "Notifiche: ntfy",
            "webhook": "Notifiche: webhook",
            "fleet": "Hub e schermi",
        ]
    }

    var settingTexts: [String: SettingText] { Self.texts }

    func text(ofAddressOf provider: String) -> SettingText { SettingText("Indirizzo", "Dove risponde \(provider)") }
    func text(ofKeyFrom site: String) -> SettingText { SettingText("Chiave", "Dal tuo account \(site)") }

    func badValue(_ rule: ValueRule, english: String) -> String {
        switch rule {
        case .oneLine: "scrivi una sola riga di testo"
        case .noSpaces: "scrivilo senza spazi né lettere accentate"
        case .wholeNumber(let range): wholeNumber(in: range)
        case .oneOf(let choices): "scegli tra " + choices.joined(separator: ", ")
        case .like(let example): "scrivilo come \(example)"
        }
    }

    private static let turns: [String: String] = [
        "0": "Per niente", "90": "Un quarto a destra", "180": "Capovolta", "270": "Un quarto a sinistra",
    ]

    private static let texts: [String: SettingText] = [
        "venue.name": SettingText("Nome sullo schermo"),
        "venue.timezone": SettingText(
            "Fuso orario",
            "Scrivi una grande città vicina, in inglese, come Rome. Vale per i calci d’inizio e gli orari"),
        "venue.language": SettingText("Lingua", "Sullo schermo e nelle notifiche"),
        "venue.currency": SettingText("Valuta", "Per puntate e vincite: EUR, GBP, CHF…"),
        "venue.day_ends": SettingText(
            "La giornata finisce alle", "Le partite della sera prima restano fino a quell’ora"),
        "venue.hours": SettingText("Orari di apertura come testo", "Con i giorni in inglese: mon-fri 17-24, sat 11-02"),
        "venue.logo": SettingText("Logo da un file o da un indirizzo", "Al posto di uno caricato"),
        "venue.accent": SettingText("Il tuo colore", "Viene schiarito o scurito se fosse poco leggibile"),
        "venue.notices": SettingText("Tutti gli avvisi", "Separati da |"),
        "scores.provider": SettingText("I risultati arrivano da"),
        "scores.leagues": SettingText(
            "Campionati come testo", "Id o nomi, oppure none. Con apifootball, vuoto per tutti quelli del tuo piano"),
        "scores.refresh": SettingText("Secondi tra le richieste", "Pochi possono esaurire un piano gratuito"),
        "scores.delay": SettingText(
            "Ritardo TV, in secondi", "Ritarda tutto, così lo schermo non esulta prima del televisore"),
        "scores.favourites": SettingText("Squadre seguite come testo", "Nomi o id"),
        "scores.showing": SettingText("Partite che si vedono qui, come testo", "I loro id"),
        "scores.same_teams": SettingText(
            "Nomi della stessa squadra", "Per esempio Inter = Internazionale, separati da virgole"),
        "odds.provider": SettingText("Le quote arrivano da"),
        "oddsapi.region": SettingText(
            "Regione dei bookmaker", choices: ["eu": "EU", "uk": "UK", "us": "US", "au": "AU"]),
        "goals.celebrate": SettingText(
            "Gol a tutto schermo",
            choices: ["followed": "Quelli delle squadre seguite", "all": "Tutti", "none": "Nessuno"]),
        "goals.sound": SettingText("Suono per un gol"),
        "news.provider": SettingText("Le notizie arrivano da", choices: ["rss": "I feed dei siti di notizie"]),
        "news.feeds": SettingText("Feed di notizie", "Gli indirizzi dei feed RSS o Atom, separati da virgole"),
        "news.refresh": SettingText("Secondi tra le richieste"),
        "newsapi.country": SettingText("Paese dei titoli", "Due lettere, come it"),
        "betting.mode": SettingText(
            "Mostra le quote", choices: ["wall": "Nella rotazione", "touch": "Solo a chi le chiede", "off": "Mai"]),
        "betting.odds_format": SettingText(
            "Formato delle quote",
            choices: ["decimal": "Decimali, 2,50", "fractional": "Frazionarie, 6/4", "american": "Americane, +150"]),
        "betting.bookmaker": SettingText("Bookmaker", "Vuoto per quello che copre più partite"),
        "betting.bonus_min_odds": SettingText(
            "Quota minima per il bonus", "Una schedina con una quota più bassa perde il bonus"),
        "betting.max_win": SettingText("Vincita massima"),
        "betting.clear_after": SettingText(
            "Secondi prima di svuotare una schedina lasciata", "Prima viene salvata. Vuoto per mai"),
        "display.screens": SettingText(
            "Cosa mostra lo schermo", "Ciò che è vuoto viene saltato",
            choices: [
                "live": "Risultati", "match": "Partita", "goals": "Gol", "cards": "Cartellini", "lineups": "Formazioni",
                "stats": "Statistiche", "shots": "Tiri", "preview": "Anteprima", "odds": "Quote",
                "upnext": "Prossime partite", "table": "Classifica", "bracket": "Tabellone", "news": "Notizie",
                "club": "Attività del club", "ranking": "Classifica del club", "notices": "Avvisi",
                "guide": "Palinsesto", "promo": "Promozioni",
            ]),
        "display.seconds": SettingText("Secondi per ogni pagina"),
        "display.promo_share": SettingText(
            "Spazio per le promozioni, in percentuale", "Da 5 a 50, mentre una è in corso"),
        "display.mode": SettingText(
            "Pulsanti sullo schermo",
            choices: ["auto": "Quando viene toccato", "tv": "Mai, come in TV", "touch": "Sempre"]),
        "display.locked": SettingText(
            "Bloccalo per il pubblico", "Può sfogliare e fare schedine, ma non uscire, fermare o cambiare il ritardo"),
        "display.pin": SettingText(
            "Partita fissata", "Il suo id. Lo imposta il telecomando, e a fine partita si cancella"),
        "display.blank": SettingText("Tieni spento"),
        "display.theme": SettingText("Aspetto", choices: ["dark": "Scuro", "light": "Chiaro"]),
        "display.rotate": SettingText("Ruota l’immagine", "Per uno schermo appeso in verticale", choices: turns),
        "display.touch_rotate": SettingText(
            "Ruota il tocco", "Solo se i tocchi finiscono nel posto sbagliato", choices: turns),
        "display.margin": SettingText("Margine, in percentuale", "Per un televisore che taglia i bordi"),
        "display.all_outputs": SettingText("Usa tutti gli schermi collegati"),
        "display.fade": SettingText("Dissolvenza tra le schermate con pulsanti"),
        "display.movement": SettingText("Movimento", "Tendine tra le schermate, punteggi e righe che scorrono"),
        "display.output": SettingText(
            "Collegamento allo schermo",
            choices: ["auto": "Automatico", "drm": "Diretto", "sdl": "Attraverso un desktop"]),
        "display.resolution": SettingText(
            "Risoluzione", "Ad esempio 3840x2160. Vuoto per quella dello schermo, fino a 1920x1080"),
        "display.touch_outputs": SettingText(
            "Uscita sotto ogni pannello touch", "Ad esempio HDMI-A-2. Vuoto per ricavarla"),
        "network.timeout": SettingText("Secondi di attesa di una risposta"),
        "network.user_agent": SettingText("Nome inviato con le richieste", "Vuoto per quello abituale"),
        "pictures.cache_mb": SettingText("Megabyte riservati alle immagini"),
        "storage.folder": SettingText("Cartella dei dati"),
        "console.listen": SettingText("Dove risponde la console", "0.0.0.0:8080 fa entrare i telefoni"),
        "console.url": SettingText("Indirizzo nei link e nei codici QR", "Vuoto per ricavarlo"),
        "console.tls_certificate": SettingText("Certificato per HTTPS", "Un file PEM sul chiosco"),
        "console.tls_key": SettingText("La sua chiave privata", "Vuoto se è nello stesso file"),
        "club.enabled": SettingText("Questo è un club", "Con account, attività e una classifica"),
        "club.wall_names": SettingText(
            "Nomi sullo schermo",
            choices: ["short": "Marco R.", "first": "Solo il nome", "initials": "Iniziali", "full": "Nome e cognome"]),
        "weather.url": SettingText("Indirizzo delle previsioni", "Dove risponde Open-Meteo"),
        "weather.geocoding_url": SettingText("Indirizzo per cercare le località"),
        "ntfy.url": SettingText("Server ntfy", "Avvisa i telefoni, ad esempio https://ntfy.sh"),
        "ntfy.token": SettingText("Token di accesso", "Se quel server lo chiede"),
        "ntfy.paced": SettingText("Rispetta i limiti abituali di ntfy", "No per un server che li ha tolti"),
        "webhook.url": SettingText("Indirizzo del webhook", "Ogni notifica viene inviata lì come JSON"),
        "fleet.broker": SettingText("Broker MQTT", "Se c’è, uno schermo riceve tutto dal suo hub"),
        "fleet.topic": SettingText("Inizio di ogni topic"),
        "fleet.username": SettingText("Nome utente sul broker"),
        "fleet.password": SettingText("Password sul broker"),
        "fleet.ca_file": SettingText("Autorità del certificato del broker", "Un file PEM. Vuoto per quelle di sistema"),
        "fleet.name": SettingText("Nome di questo schermo", "Come lo elenca l’hub. Vuoto per quello della macchina"),
        "fleet.hub": SettingText("Fai da hub", "Per gli altri schermi del locale"),
        "fleet.port": SettingText("Porta del broker dell’hub"),
        "fleet.hub_id": SettingText("L’hub a cui è collegato", "Si imposta collegandolo"),
    ]
}
