/// The table of settings is in English. A row or a section with no translation here is shown as it is there.
extension ConsoleWording {
    package func title(ofSection section: String) -> String {
        let titles = [
            "venue": say("Venue", it: "Locale"), "scores": say("Scores", it: "Risultati"), "goals": goals,
            "espn": "ESPN", "apifootball": "apifootball", "news": wording.news, "newsapi": "NewsAPI",
            "betting": say("Betting", it: "Scommesse"), "display": say("Display", it: "Schermo"),
            "network": say("Network", it: "Rete"), "pictures": say("Pictures", it: "Immagini"),
            "weather": say("Weather", it: "Meteo"), "ntfy": notifications + ": ntfy",
            "webhook": notifications + ": webhook",
        ]
        return titles[section] ?? section.prefix(1).uppercased() + section.dropFirst()
    }

    package func help(for setting: String, english: String) -> String {
        say(english, it: Self.italianHelp[setting] ?? english)
    }

    private static let italianHelp: [String: String] = [
        "venue.name": "Il nome nell’angolo",
        "venue.timezone": "Ad esempio Europe/Rome; vuoto per quello di sistema",
        "venue.language": "en o it",
        "venue.currency": "La valuta di puntate e vincite",
        "venue.day_ends": "Le partite della sera prima restano fino a quest’ora",
        "venue.hours": "Ad esempio 17:00-02:00; fuori orario lo schermo è nero",
        "venue.logo": "File o indirizzo di un’immagine per l’angolo",
        "venue.accent": "Il colore di ciò che è selezionato, ad esempio e63946",
        "venue.notices": "Gli avvisi del locale, separati da |",
        "scores.provider": "Da dove arrivano i risultati",
        "scores.leagues": "Id o nomi dei campionati; con apifootball, vuoto per tutti quelli del piano",
        "scores.refresh": "Secondi tra una richiesta di risultati e l’altra",
        "scores.delay": "Secondi di ritardo su tutto, per andare a tempo con la TV",
        "scores.favourites": "Nomi o id delle squadre seguite",
        "goals.celebrate": "Quali gol prendono tutto lo schermo: followed (squadre seguite), all o none",
        "goals.sound": "no, yes per un suono, o un file WAV",
        "espn.url": "Dove risponde ESPN",
        "apifootball.url": "Dove risponde apifootball",
        "apifootball.key": "La chiave del tuo account apifootball.com",
        "news.provider": "Da dove arrivano le notizie",
        "news.feeds": "Gli indirizzi dei feed RSS o Atom",
        "news.refresh": "Secondi tra una richiesta di notizie e l’altra",
        "newsapi.url": "Dove risponde NewsAPI",
        "newsapi.key": "La chiave del tuo account NewsAPI.org",
        "newsapi.country": "Il paese di cui chiedere i titoli sportivi",
        "betting.mode": "wall: le quote ruotano; touch: solo su richiesta; off: mai",
        "betting.bookmaker": "Di chi mostrare le quote; vuoto per il più completo",
        "betting.bonus_min_odds": "Un pronostico sotto questa quota fa perdere il bonus",
        "betting.max_win": "La vincita massima di una schedina",
        "display.screens": "La rotazione; le schermate vuote vengono saltate",
        "display.seconds": "Secondi per ogni pagina",
        "display.locked": "Il pubblico può sfogliare e fare schedine, ma non uscire, fermare o cambiare il ritardo",
        "display.theme": "dark (scuro) o light (chiaro)",
        "display.rotate": "Gradi di rotazione dell’immagine, in senso orario",
        "display.touch_rotate": "Lo stesso per il tocco, se il suo driver lo ruota già",
        "display.margin": "Percentuale da lasciare libera ai bordi, per le TV che li tagliano",
        "display.all_outputs": "Usa tutti gli schermi collegati, non solo il primo",
        "display.fade": "Dissolvenza tra una schermata e l’altra",
        "network.timeout": "Secondi di silenzio dopo i quali si rinuncia a una richiesta",
        "network.user_agent": "Come si presentano le richieste; vuoto per curl/VERSIONE iSport/VERSIONE",
        "pictures.cache_mb": "Megabyte di disco per stemmi e immagini",
        "console.listen": "Dove risponde la console: 0.0.0.0:8080 fa entrare i telefoni; oppure off",
        "console.url": "L’indirizzo della console nei link e nei codici QR; vuoto per ricavarlo",
        "console.tls_certificate": "Un file PEM di certificati, con cui la console usa HTTPS",
        "console.tls_key": "Il file PEM della chiave privata; vuoto se è nello stesso file",
        "club.enabled": "Account, attività e classifica per un club",
        "club.wall_names": "I nomi sullo schermo: short (Marco R.), first (nome), initials (iniziali) o full (interi)",
        "weather.url": "Dove risponde Open-Meteo",
        "weather.geocoding_url": "Dove Open-Meteo cerca le località",
        "ntfy.url": "Il server ntfy che avvisa i telefoni, ad esempio https://ntfy.sh",
        "ntfy.token": "Un token di accesso, se quel server lo chiede",
        "webhook.url": "Dove inviare ogni notifica come JSON",
        "fleet.broker": "Il broker MQTT di un hub e dei suoi schermi; uno schermo non interroga più alcun fornitore",
        "fleet.topic": "L’inizio di ogni topic MQTT",
        "fleet.username": "Il nome utente sul broker",
        "fleet.password": "La password di quell’utente",
        "fleet.ca_file":
            "Un file PEM dell’autorità che ha firmato il certificato del broker; vuoto per quelle di sistema",
        "fleet.name": "Il nome di questo schermo nella console dell’hub; vuoto per quello della macchina",
    ]
}
