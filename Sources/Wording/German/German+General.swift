extension German {
    var live: String { "Live" }
    var match: String { "Spiel" }
    var odds: String { "Quoten" }
    var news: String { "News" }
    var done: String { "OK" }
    var paused: String { "Pausiert" }
    var loading: String { "Lädt …" }
    var demo: String { "DEMO" }
    var demoNote: String { "Spiele, Quoten und News erfunden" }
    var demoFallbackNote: String { "Noch keine Antwort vom Anbieter: Diese Spiele sind erfunden" }
    var noNews: String { "Zurzeit keine News" }
    var newsNeedsFont: String { "Für die Schlagzeilen fehlt eine Schriftart. 'isport doctor' nennt sie" }
    var tapAStory: String { "Zum Lesen Meldung antippen" }
    var scanToRead: String { "Scannen und am Handy lesen" }
    var loadingArticle: String { "Artikel wird geladen …" }
    var emptyGuide: String { "Diese Woche ist nichts geplant" }
    var guideOnYourPhone: String { "Das Programm auf deinem Handy" }
    var onNow: String { "Jetzt" }
    var withSound: String { "mit Ton" }
    var addToYourHub: String { "Zum Hub hinzufügen" }
    var orOnItsOwn: String { "Oder allein:" }
    var noPromotions: String { "Zurzeit keine Aktion" }
    var noNotices: String { "Keine Infos" }
    var keysTitle: String { "Tasten" }

    var browsingKeys: [(key: String, meaning: String)] {
        [
            ("Pfeile", "Bewegen; in Tabs Ansicht wechseln"),
            ("Enter", "Wählen"),
            ("Esc", "Zurück"),
            ("Bild auf/ab", "Umblättern"),
        ]
    }

    var bettingKeys: [(key: String, meaning: String)] {
        [
            ("S", "Schein öffnen"),
            ("0–9 , .", "Einsatz eingeben"),
            ("Entf", "Tipp entfernen"),
        ]
    }

    var staffKeys: [(key: String, meaning: String)] {
        [
            ("Leer", "Rotation anhalten/fortsetzen"),
            ("+ −", "TV-Versatz länger/kürzer"),
            ("Strg+Q", "Ende"),
        ]
    }

    func summaryOnly(_ reason: String) -> String { "Nur Kurzfassung. " + reason }
}
