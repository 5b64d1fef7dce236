extension FrenchConsole {
    var football: String { "Football" }
    var sports: String { "Sports" }
    var toWatch: String { "À voir" }
    var whatIFollow: String { "Suivis" }
    var profile: String { "Profil" }
    var profileNote: String { "Vos chiffres, la langue et le thème" }
    var seasonsAreComing: String { "Le fournisseur n’a pas encore envoyé le calendrier." }
    var followingNothing: String { "Vous ne suivez encore ni équipe ni compétition." }
    var chooseWhatToFollow: String { "Choisir quoi suivre" }
    var teamOrCompetition: String { "Équipe ou compétition" }
    var nothingToFollow: String {
        "Aucun autre résultat. Pour une équipe d’un autre championnat, suivez d’abord sa compétition."
    }
    var allMatches: String { "Tous les matchs joués" }
    var nothingPlayed: String { "Aucun match n’a encore été joué." }
    var showTheScore: String { "Voir le score" }
    var showTheScores: String { "Voir les scores" }
    var markSeen: String { "Marquer vu" }
    var markUnseen: String { "Marquer non vu" }
    var seenUpToHere: String { "Tout vu jusqu’ici" }
    var unseenUpToHere: String { "Rien vu jusqu’ici" }
    var cannotBeMarked: String { "Seul un match déjà joué peut être marqué." }
    var matchesSeen: String { "Matchs vus" }
    var theme: String { "Thème" }
    var light: String { "Clair" }
    var dark: String { "Sombre" }
    var asTheVenue: String { "Du lieu" }
    var asThePhone: String { "Du téléphone" }
    var renewCalendars: String { "Changer les adresses d’agenda" }
    var showingNote: String { "Chaque match marqué a son affiche à l’écran" }

    var team: String { "Équipe" }

    func leftToWatch(_ count: Int) -> String { count == 0 ? "Vous êtes à jour" : "\(count) à voir" }
    func movedFrom(_ time: String) -> String { "Décalé, prévu \(time)" }

    func seen(_ seen: Int, ofPlayed played: Int, total: Int) -> String {
        "\(seen) \(seen < 2 ? "vu" : "vus") sur \(played) \(played < 2 ? "joué" : "joués") · \(total) dans la saison"
    }
}
