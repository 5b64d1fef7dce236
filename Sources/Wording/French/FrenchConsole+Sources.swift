import Updates

extension FrenchConsole {
    var sourcesNote: String { "Qui fournit les scores et les cotes, et ce qui reste de chaque forfait" }
    var noSources: String { "Cet écran ne demande les scores à aucun fournisseur." }
    var chooseScoreSources: String { "Choisir la source des scores" }
    var choosePriceSources: String { "Choisir la source des cotes" }
    var ifThatFails: String { "En cas de panne" }
    var noOtherSource: String { "Aucune autre" }
    var whoeverGivesTheScores: String { "La source des scores" }
    var sourceIsServing: String { "Utilisée" }
    var sourceIsWaiting: String { "En attente" }
    var sourceIsFailing: String { "En panne" }
    var carriesNoLeague: String { "Inutile pour vos compétitions en ce moment" }
    var freePlanIsDelayed: String { "Les scores du forfait gratuit sont en différé" }
    var sameTeamQuestion: String { "La même équipe ?" }
    var sameTeamNote: String {
        "Deux sources donnent un match sous ces noms. Ils restent distincts tant que vous ne les réunissez pas."
    }
    var joinTeams: String { "Réunir" }
    var joinedTeams: String { "Noms que vous avez réunis" }
    var testKey: String { "Tester la clé" }
    var typeAKey: String { "Saisissez d’abord la clé." }
    var keyWorks: String { "La clé fonctionne. Enregistrez pour l’utiliser." }

    func givesScores(of leagues: String) -> String {
        "Scores : \(leagues)"
    }

    func givesPrices(of leagues: String) -> String {
        "Cotes : \(leagues)"
    }

    func standsBy(for leagues: String) -> String {
        "Disponible pour : \(leagues)"
    }

    func quotaLeft(_ left: Int, of limit: Int, _ period: String) -> String {
        "Il en reste \(left) sur \(limit) \(period)"
    }

    func businessTerms(allowedBy names: String) -> String {
        """
        Pour un commerce : les conditions de \(names) permettent l’affichage public. Pas celles d’ESPN, et \
        les autres exigent un accord.
        """
    }

    func per(_ period: Quota.Period) -> String {
        switch period {
        case .minute: "par minute"
        case .hour: "par heure"
        case .day: "par jour"
        case .month: "par mois"
        }
    }
}
