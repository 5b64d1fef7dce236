extension French {
    var live: String { "Direct" }
    var match: String { "Match" }
    var odds: String { "Cotes" }
    var news: String { "Actus" }
    var done: String { "OK" }
    var paused: String { "En pause" }
    var loading: String { "Chargement…" }
    var demo: String { "DEMO" }
    var demoNote: String { "Matchs, cotes et actus fictifs" }
    var demoFallbackNote: String { "Aucune source n’a encore répondu\u{A0}: ces matchs sont fictifs" }
    var noNews: String { "Aucune actu pour l’instant" }
    var newsNeedsFont: String { "Il manque une police pour les titres. «\u{A0}isport doctor\u{A0}» indique laquelle" }
    var tapAStory: String { "Touchez une actu pour la lire" }
    var scanToRead: String { "Scannez pour le lire sur mobile" }
    var loadingArticle: String { "Chargement de l’article…" }
    var emptyGuide: String { "Rien n’est prévu cette semaine" }
    var guideOnYourPhone: String { "Le programme sur votre téléphone" }
    var onNow: String { "En cours" }
    var withSound: String { "avec le son" }
    var addToYourHub: String { "Ajoutez l’écran à votre hub" }
    var orOnItsOwn: String { "Ou seul\u{A0}:" }
    var noPromotions: String { "Aucune promotion en cours" }
    var noNotices: String { "Aucune info" }
    var keysTitle: String { "Aide" }

    var browsingKeys: [(key: String, meaning: String)] {
        [
            ("Flèches", "Naviguer\u{A0}; onglets\u{A0}: changer d’écran"),
            ("Entrée", "Choisir"),
            ("Échap", "Revenir"),
            ("PgPr PgSv", "Feuilleter"),
        ]
    }

    var bettingKeys: [(key: String, meaning: String)] {
        [
            ("S", "Ouvrir le ticket"),
            ("0–9 , .", "Saisir la mise"),
            ("Suppr", "Retirer un choix"),
        ]
    }

    var staffKeys: [(key: String, meaning: String)] {
        [
            ("Espace", "Figer ou relancer la rotation"),
            ("+ −", "Allonger ou réduire le retard TV"),
            ("Ctrl+Q", "Quitter"),
        ]
    }

    func summaryOnly(_ reason: String) -> String { "Résumé seul. " + reason }
}
