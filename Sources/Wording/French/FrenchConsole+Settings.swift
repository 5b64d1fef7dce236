extension FrenchConsole {
    var advanced: String { "Avancé" }
    var usualColour: String { "Utiliser la couleur habituelle" }
    var logo: String { "Logo" }
    var logoNote: String { "À côté de votre nom à l’écran" }
    var logoHint: String { "L’idéal est un PNG carré à fond transparent" }
    var openingHours: String { "Heures d’ouverture" }
    var openingHoursNote: String {
        "En dehors de ces heures, l’écran est éteint. Laissez vide un jour de fermeture, ou tous les jours pour qu’il reste allumé. Vous pouvez fermer après minuit."
    }
    var opens: String { "Ouvre" }
    var closes: String { "Ferme" }
    var afterABreak: String { "Réouverture après une pause" }

    var sectionTitles: [String: String] {
        [
            "venue": "Lieu",
            "scores": "Scores",
            "goals": "Buts",
            "news": "Actus",
            "odds": "Cotes",
            "betting": "Paris sportifs",
            "display": "Affichage",
            "network": "Réseau",
            "pictures": "Images",
            "storage": "Stockage",
            "console": "Console",
            "club": "Club",
            "weather": "Météo",
            "ntfy": "Notifications\u{A0}: ntfy",
            "webhook": "Notifications\u{A0}: webhook",
            "fleet": "Hub et écrans",
        ]
    }

    var settingTexts: [String: SettingText] { Self.texts }

    func text(ofAddressOf provider: String) -> SettingText { SettingText("Adresse", "Là où répond \(provider)") }
    func text(ofKeyFrom site: String) -> SettingText { SettingText("Clé", "Celle de votre compte \(site)") }

    func badValue(_ rule: ValueRule, english: String) -> String {
        switch rule {
        case .oneLine: "écrivez une seule ligne de texte"
        case .noSpaces: "écrivez sans espace ni accent"
        case .wholeNumber(let range): wholeNumber(in: range)
        case .oneOf(let choices): "choisissez parmi " + choices.joined(separator: ", ")
        case .like(let example): "suivez ce modèle\u{A0}: \(example)"
        }
    }

    private static let turns: [String: String] = [
        "0": "Pas du tout", "90": "Un quart à droite", "180": "Un demi-tour", "270": "Un quart à gauche",
    ]

    private static let texts: [String: SettingText] = [
        "venue.name": SettingText("Nom à l’écran"),
        "venue.timezone": SettingText(
            "Fuseau horaire",
            "Tapez une grande ville proche, en anglais, comme Paris. Les coups d’envoi et les horaires en dépendent"),
        "venue.language": SettingText("Langue", "À l’écran et dans les notifications"),
        "venue.currency": SettingText("Devise", "Pour les mises et les gains\u{A0}: EUR, GBP, CHF…"),
        "venue.day_ends": SettingText("La journée finit à", "Les matchs de la veille restent affichés jusque-là"),
        "venue.hours": SettingText(
            "Heures d’ouverture en texte", "Avec les jours en anglais\u{A0}: mon-fri 17-24, sat 11-02"),
        "venue.logo": SettingText("Logo depuis un fichier ou une adresse", "À la place d’un logo importé"),
        "venue.accent": SettingText("Votre couleur", "Elle est éclaircie ou foncée si elle est peu lisible"),
        "venue.notices": SettingText("Toutes les infos", "Séparées par |"),
        "scores.provider": SettingText("Source des scores"),
        "scores.leagues": SettingText(
            "Championnats en texte",
            "Identifiants ou noms, ou none. Avec apifootball, vide pour tous ceux de votre forfait"),
        "scores.refresh": SettingText(
            "Secondes entre les requêtes", "Un délai plus court peut épuiser un forfait gratuit"),
        "scores.delay": SettingText(
            "Retard TV, en secondes", "Retarde tout, pour que l’écran ne fête jamais un but avant votre télé"),
        "scores.favourites": SettingText("Équipes suivies en texte", "Noms ou identifiants"),
        "scores.showing": SettingText("Matchs diffusés ici, en texte", "Leurs identifiants"),
        "scores.same_teams": SettingText(
            "Noms d’une même équipe", "Par exemple OM = Marseille, séparés par des virgules"),
        "odds.provider": SettingText("Source des cotes"),
        "oddsapi.region": SettingText(
            "Région des bookmakers", choices: ["eu": "EU", "uk": "UK", "us": "US", "au": "AU"]),
        "goals.celebrate": SettingText(
            "Buts en plein écran", choices: ["followed": "Ceux des équipes suivies", "all": "Tous", "none": "Aucun"]),
        "goals.sound": SettingText("Son pour un but"),
        "news.provider": SettingText("Source des actus", choices: ["rss": "Flux des sites d’actualité"]),
        "news.feeds": SettingText("Flux d’actus", "Les adresses de flux RSS ou Atom, séparées par des virgules"),
        "news.refresh": SettingText("Secondes entre les requêtes"),
        "newsapi.country": SettingText("Pays des titres", "Deux lettres, comme fr"),
        "betting.mode": SettingText(
            "Afficher les cotes",
            choices: ["wall": "Dans la rotation", "touch": "Seulement sur demande", "off": "Jamais"]),
        "betting.odds_format": SettingText(
            "Format des cotes",
            choices: ["decimal": "Décimales, 2,50", "fractional": "Fractions, 6/4", "american": "Américaines, +150"]),
        "betting.bookmaker": SettingText("Bookmaker", "Vide pour celui qui cote le plus de matchs"),
        "betting.bonus_min_odds": SettingText(
            "Cote minimale du bonus", "Un seul choix sous cette cote fait perdre son bonus au ticket"),
        "betting.max_win": SettingText("Gain maximal"),
        "betting.clear_after": SettingText(
            "Secondes avant de vider un ticket abandonné", "Il est d’abord gardé. Vide pour jamais"),
        "display.screens": SettingText(
            "Ce que l’écran affiche", "Les pages vides sont sautées",
            choices: [
                "live": "Scores", "match": "Match", "goals": "Buts", "cards": "Cartons", "lineups": "Compos",
                "stats": "Statistiques", "shots": "Tirs", "preview": "Avant-match", "odds": "Cotes",
                "upnext": "À venir",
                "table": "Classement", "bracket": "Tableau final", "news": "Actus", "club": "Activités du club",
                "ranking": "Classement du club", "notices": "Infos", "guide": "Programme", "promo": "Promotions",
            ]),
        "display.seconds": SettingText("Secondes par page"),
        "display.promo_share": SettingText(
            "Part des promotions, en pourcentage", "De 5 à 50, quand l’une est en cours"),
        "display.mode": SettingText(
            "Boutons à l’écran",
            choices: ["auto": "Quand on le touche", "tv": "Jamais, comme à la télé", "touch": "Toujours"]),
        "display.locked": SettingText(
            "Verrouiller pour le public",
            "Il peut naviguer et faire des tickets, mais pas quitter, mettre en pause ni régler le retard"),
        "display.pin": SettingText(
            "Match épinglé", "Son identifiant. La télécommande le définit, et la fin du match l’efface"),
        "display.blank": SettingText("Garder éteint"),
        "display.theme": SettingText("Aspect", choices: ["dark": "Sombre", "light": "Clair"]),
        "display.rotate": SettingText("Tourner l’image", "Pour un écran posé à la verticale", choices: turns),
        "display.touch_rotate": SettingText(
            "Tourner le tactile", "Seulement si les appuis tombent au mauvais endroit", choices: turns),
        "display.margin": SettingText("Marge, en pourcentage", "Pour un téléviseur qui rogne les bords"),
        "display.all_outputs": SettingText("Utiliser tous les écrans branchés"),
        "display.fade": SettingText("Fondu entre les pages à boutons"),
        "display.movement": SettingText(
            "Animations", "Les pages entrent en volet, les scores défilent et les lignes glissent"),
        "display.output": SettingText(
            "Liaison avec l’écran", choices: ["auto": "Automatique", "drm": "Directe", "sdl": "Via un bureau"]),
        "display.resolution": SettingText(
            "Résolution", "Par exemple 3840x2160. Vide pour celle de l’écran, jusqu’à 1920x1080"),
        "display.touch_outputs": SettingText(
            "Sortie de chaque dalle tactile", "Par exemple HDMI-A-2. Vide pour la détecter"),
        "network.timeout": SettingText("Secondes d’attente d’une réponse"),
        "network.user_agent": SettingText("Nom envoyé avec les requêtes", "Vide pour le nom habituel"),
        "pictures.cache_mb": SettingText("Mégaoctets réservés aux images"),
        "storage.folder": SettingText("Dossier des données"),
        "console.listen": SettingText("Où répond la console", "0.0.0.0:8080 l’ouvre aux téléphones"),
        "console.url": SettingText("Adresse des liens et des QR codes", "Vide pour la détecter"),
        "console.tls_certificate": SettingText("Certificat pour HTTPS", "Un fichier PEM sur la borne"),
        "console.tls_key": SettingText("Sa clé privée", "Vide si elle est dans le même fichier"),
        "club.enabled": SettingText("C’est un club", "Avec des comptes, des activités et un classement"),
        "club.wall_names": SettingText(
            "Noms à l’écran",
            choices: ["short": "Lucas M.", "first": "Prénom seul", "initials": "Initiales", "full": "Prénom et nom"]),
        "weather.url": SettingText("Adresse des prévisions", "Là où répond Open-Meteo"),
        "weather.geocoding_url": SettingText("Adresse de recherche des communes"),
        "ntfy.url": SettingText("Serveur ntfy", "Il prévient les téléphones, par exemple https://ntfy.sh"),
        "ntfy.token": SettingText("Jeton d’accès", "Si ce serveur en demande un"),
        "ntfy.paced": SettingText("Respecter les limites habituelles de ntfy", "Non pour un serveur qui les a levées"),
        "webhook.url": SettingText("Adresse du webhook", "Chaque notification y est envoyée en JSON"),
        "fleet.broker": SettingText("Broker MQTT", "S’il y en a un, l’écran reçoit tout de son hub"),
        "fleet.topic": SettingText("Début de chaque topic"),
        "fleet.username": SettingText("Identifiant sur le broker"),
        "fleet.password": SettingText("Mot de passe sur le broker"),
        "fleet.ca_file": SettingText("Autorité du certificat du broker", "Un fichier PEM. Vide pour celles du système"),
        "fleet.name": SettingText("Nom de cet écran", "Tel que le hub l’affiche. Vide pour celui de la machine"),
        "fleet.hub": SettingText("Servir de hub", "Pour les autres écrans du lieu"),
        "fleet.port": SettingText("Port du broker du hub"),
        "fleet.hub_id": SettingText("Le hub qu’il a rejoint", "Défini en le rejoignant"),
    ]
}
