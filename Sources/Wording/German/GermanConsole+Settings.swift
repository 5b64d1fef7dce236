extension GermanConsole {
    var advanced: String { "Erweitert" }
    var usualColour: String { "Standardfarbe nutzen" }
    var logo: String { "Logo" }
    var logoNote: String { "Neben deinem Namen auf der Anzeige" }
    var logoHint: String { "Am besten ein quadratisches PNG mit transparentem Hintergrund" }
    var openingHours: String { "Öffnungszeiten" }
    var openingHoursNote: String {
        "Außerhalb dieser Zeiten ist der Bildschirm aus. Lass Ruhetage leer, oder alle Tage, damit er immer an bleibt. Du kannst auch nach Mitternacht schließen."
    }
    var opens: String { "Von" }
    var closes: String { "Bis" }
    var afterABreak: String { "Nach einer Pause wieder offen" }

    var sectionTitles: [String: String] {
        [
            "venue": "Standort",
            "scores": "Ergebnisse",
            "goals": "Tore",
            "news": "News",
            "odds": "Quoten",
            "betting": "Wetten",
            "display": "Anzeige",
            "network": "Netzwerk",
            "pictures": "Bilder",
            "storage": "Speicher",
            "console": "Konsole",
            "club": "Club",
            "weather": "Wetter",
            "ntfy": "Mitteilungen: ntfy",
            "webhook": "Mitteilungen: Webhook",
            "fleet": "Hub und Bildschirme",
        ]
    }

    var settingTexts: [String: SettingText] { Self.texts }

    func text(ofAddressOf provider: String) -> SettingText { SettingText("Adresse", "Wo \(provider) antwortet") }
    func text(ofKeyFrom site: String) -> SettingText { SettingText("API-Key", "Aus deinem Konto bei \(site)") }

    func badValue(_ rule: ValueRule, english: String) -> String {
        switch rule {
        case .oneLine: "schreib nur eine Zeile Text"
        case .noSpaces: "schreib es ohne Leerzeichen, Umlaute und ß"
        case .wholeNumber(let range): wholeNumber(in: range)
        case .oneOf(let choices): "wähle aus " + choices.joined(separator: ", ")
        case .like(let example): "schreib es wie \(example)"
        }
    }

    private static let turns: [String: String] = [
        "0": "Gar nicht", "90": "90° nach rechts", "180": "Auf den Kopf", "270": "90° nach links",
    ]

    private static let texts: [String: SettingText] = [
        "venue.name": SettingText("Name auf der Anzeige"),
        "venue.timezone": SettingText(
            "Zeitzone", "Gib eine nahe Großstadt auf Englisch ein, etwa Berlin. Gilt für Anstoß- und Öffnungszeiten"),
        "venue.language": SettingText("Sprache", "Auf der Anzeige und in Mitteilungen"),
        "venue.currency": SettingText("Währung", "Für Einsätze und Gewinne: EUR, GBP, CHF …"),
        "venue.day_ends": SettingText("Der Tag endet um", "Bis dahin bleiben die Spiele vom Vorabend stehen"),
        "venue.hours": SettingText("Öffnungszeiten als Text", "Mit englischen Tagen: mon-fri 17-24, sat 11-02"),
        "venue.logo": SettingText("Logo aus Datei oder Adresse", "Statt eines hochgeladenen"),
        "venue.accent": SettingText("Deine Farbe", "Wird heller oder dunkler, falls sie schlecht lesbar wäre"),
        "venue.notices": SettingText("Alle Infos", "Getrennt durch |"),
        "scores.provider": SettingText("Ergebnisse kommen von"),
        "scores.leagues": SettingText(
            "Ligen als Text", "IDs oder Namen, oder none. Bei apifootball leer für alle in deinem Tarif"),
        "scores.refresh": SettingText("Sekunden zwischen Abrufen", "Weniger kann einen Gratistarif aufbrauchen"),
        "scores.delay": SettingText(
            "TV-Versatz in Sekunden", "Verzögert alles, damit die Anzeige nie vor dem Fernseher jubelt"),
        "scores.favourites": SettingText("Lieblingsteams als Text", "Namen oder IDs"),
        "scores.showing": SettingText("Spiele, die hier laufen, als Text", "Ihre IDs"),
        "scores.same_teams": SettingText("Namen derselben Mannschaft", "Etwa HSV = Hamburg, durch Kommas getrennt"),
        "odds.provider": SettingText("Quoten kommen von"),
        "oddsapi.region": SettingText(
            "Region der Buchmacher", choices: ["eu": "EU", "uk": "UK", "us": "US", "au": "AU"]),
        "goals.celebrate": SettingText(
            "Tore im Vollbild", choices: ["followed": "Die der Lieblingsteams", "all": "Alle", "none": "Keine"]),
        "goals.sound": SettingText("Ton bei einem Tor"),
        "news.provider": SettingText("News kommen von", choices: ["rss": "Feeds von Nachrichtenseiten"]),
        "news.feeds": SettingText("News-Feeds", "Adressen von RSS- oder Atom-Feeds, durch Kommas getrennt"),
        "news.refresh": SettingText("Sekunden zwischen Abrufen"),
        "newsapi.country": SettingText("Land der Schlagzeilen", "Zwei Buchstaben, etwa de"),
        "betting.mode": SettingText(
            "Quoten zeigen", choices: ["wall": "In der Rotation", "touch": "Nur auf Wunsch", "off": "Nie"]),
        "betting.odds_format": SettingText(
            "Quotenformat",
            choices: ["decimal": "Dezimal, 2,50", "fractional": "Bruch, 6/4", "american": "Amerikanisch, +150"]),
        "betting.bookmaker": SettingText("Buchmacher", "Leer für den mit den meisten Spielen"),
        "betting.bonus_min_odds": SettingText(
            "Mindestquote für Bonus", "Ein einziger Tipp unter dieser Quote kostet den Schein seinen Bonus"),
        "betting.max_win": SettingText("Höchstgewinn"),
        "betting.clear_after": SettingText(
            "Verlassenen Schein leeren nach Sekunden", "Er wird vorher gespeichert. Leer für nie"),
        "display.screens": SettingText(
            "Was die Anzeige zeigt", "Was leer ist, wird übersprungen",
            choices: [
                "live": "Ergebnisse", "match": "Spiel", "goals": "Tore", "cards": "Karten", "lineups": "Aufstellungen",
                "stats": "Statistik", "shots": "Schüsse", "preview": "Vorschau", "odds": "Quoten",
                "upnext": "Demnächst", "table": "Tabelle", "bracket": "Turnierbaum", "news": "News",
                "club": "Club-Termine", "ranking": "Club-Rangliste", "notices": "Infos", "guide": "Programm",
                "promo": "Aktionen",
            ]),
        "display.seconds": SettingText("Sekunden pro Seite"),
        "display.promo_share": SettingText("Anteil für Aktionen in Prozent", "Von 5 bis 50, solange eine läuft"),
        "display.mode": SettingText(
            "Tasten auf dem Bildschirm",
            choices: ["auto": "Bei Berührung", "tv": "Nie, wie im Fernsehen", "touch": "Immer"]),
        "display.locked": SettingText(
            "Für Gäste sperren",
            "Sie können stöbern und Scheine bauen, aber nicht beenden, pausieren oder den Versatz ändern"),
        "display.pin": SettingText(
            "Angeheftetes Spiel", "Seine ID. Die Fernbedienung setzt sie, der Abpfiff löscht sie"),
        "display.blank": SettingText("Dunkel lassen"),
        "display.theme": SettingText("Design", choices: ["dark": "Dunkel", "light": "Hell"]),
        "display.rotate": SettingText("Bild drehen", "Für einen Bildschirm, der hochkant hängt", choices: turns),
        "display.touch_rotate": SettingText(
            "Touch drehen", "Nur, wenn Berührungen an der falschen Stelle landen", choices: turns),
        "display.margin": SettingText("Rand in Prozent", "Für Fernseher, die den Rand abschneiden"),
        "display.all_outputs": SettingText("Alle verbundenen Bildschirme nutzen"),
        "display.fade": SettingText("Ansichten mit Tasten überblenden"),
        "display.movement": SettingText("Bewegung", "Ansichten wischen herein, Spielstände rollen, Zeilen gleiten"),
        "display.output": SettingText(
            "Weg zum Bildschirm", choices: ["auto": "Automatisch", "drm": "Direkt", "sdl": "Über einen Desktop"]),
        "display.resolution": SettingText("Auflösung", "Etwa 3840x2160. Leer für die des Bildschirms, bis 1920x1080"),
        "display.touch_outputs": SettingText("Ausgang zu jedem Touchpanel", "Etwa HDMI-A-2. Leer für automatisch"),
        "network.timeout": SettingText("Sekunden Wartezeit auf Antwort"),
        "network.user_agent": SettingText("Bei Abrufen gesendeter Name", "Leer für den üblichen"),
        "pictures.cache_mb": SettingText("Megabyte für Bilder"),
        "storage.folder": SettingText("Datenordner"),
        "console.listen": SettingText("Wo die Konsole antwortet", "0.0.0.0:8080 lässt Handys herein"),
        "console.url": SettingText("Adresse in Links und QR-Codes", "Leer für automatisch"),
        "console.tls_certificate": SettingText("Zertifikat für HTTPS", "Eine PEM-Datei auf dem Kiosk"),
        "console.tls_key": SettingText("Privater Schlüssel dazu", "Leer, wenn er in derselben Datei steht"),
        "club.enabled": SettingText("Das ist ein Club", "Mit Konten, Terminen und Rangliste"),
        "club.wall_names": SettingText(
            "Namen auf der Anzeige",
            choices: ["short": "Lukas M.", "first": "Nur Vorname", "initials": "Initialen", "full": "Voller Name"]),
        "weather.url": SettingText("Adresse für Vorhersagen", "Wo Open-Meteo antwortet"),
        "weather.geocoding_url": SettingText("Adresse für die Ortssuche"),
        "ntfy.url": SettingText("ntfy-Server", "Sendet an Handys, etwa https://ntfy.sh"),
        "ntfy.token": SettingText("Zugangstoken", "Falls der Server eins verlangt"),
        "ntfy.paced": SettingText("Übliche ntfy-Limits einhalten", "Nein bei einem Server ohne diese Limits"),
        "webhook.url": SettingText("Webhook-Adresse", "Jede Mitteilung geht als JSON dorthin"),
        "fleet.broker": SettingText("MQTT-Broker", "Damit holt ein Bildschirm alles von seinem Hub"),
        "fleet.topic": SettingText("Anfang jedes Topics"),
        "fleet.username": SettingText("Nutzername beim Broker"),
        "fleet.password": SettingText("Passwort beim Broker"),
        "fleet.ca_file": SettingText("Aussteller des Broker-Zertifikats", "Eine PEM-Datei. Leer für die des Systems"),
        "fleet.name": SettingText("Name dieses Bildschirms", "So listet ihn der Hub. Leer für den Gerätenamen"),
        "fleet.hub": SettingText("Hub sein", "Für die anderen Bildschirme des Lokals"),
        "fleet.port": SettingText("Port des Hub-eigenen Brokers"),
        "fleet.hub_id": SettingText("Der Hub, dem er beigetreten ist", "Wird beim Beitritt gesetzt"),
    ]
}
