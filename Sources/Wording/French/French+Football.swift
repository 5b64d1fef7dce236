import Sport

extension French {
    var latest: String { "Le fil" }
    var summary: String { "Résumé" }
    var goals: String { "Buts" }
    var cards: String { "Cartons" }
    var lineups: String { "Compos" }
    var stats: String { "Stats" }
    var bench: String { "Banc" }
    var substitutions: String { "Changements" }
    var prediction: String { "Pronostic" }
    var draw: String { "Nul" }
    var kickoff: String { "Coup d’envoi" }
    var competition: String { "Compétition" }
    var stadium: String { "Stade" }
    var referee: String { "Arbitre" }
    var noMatches: String { "Aucun match ce jour" }
    var noMatchesDetail: String { "Aucun dans les championnats choisis" }
    var notStarted: String { "Le match n’a pas commencé" }
    var noGoals: String { "Aucun but" }
    var noScorers: String { "Buteurs non communiqués" }
    var noCards: String { "Aucun carton signalé" }
    var noLineup: String { "Composition non publiée" }
    var lineupUnavailable: String { "Compositions indisponibles" }
    var noBench: String { "Banc non publié" }
    var noStats: String { "Aucune statistique pour ce match" }
    var table: String { "Classement" }
    var browse: String { "Ligues" }
    var fixtures: String { "Calendrier" }
    var results: String { "Résultats" }
    var lastResults: String { "Derniers matchs" }
    var nextFixtures: String { "Prochains matchs" }
    var chooseACountry: String { "Choisir un pays" }
    var form: String { "Forme" }
    var tableHeadings: [String] { ["J", "DB", "PTS"] }
    var noTable: String { "Pas de classement pour cette compétition" }
    var noLeagues: String { "Aucun championnat proposé" }
    var noFixtures: String { "Aucun match au calendrier" }
    var noResults: String { "Aucun résultat récent" }
    var upNext: String { "À venir" }
    var teams: String { "Équipes" }
    var today: String { "Ce jour" }
    var later: String { "Plus tard" }
    var moved: String { "Décalé" }
    var timeToBeAnnounced: String { "Horaire à définir" }
    var noTimeYet: String { "À déf." }
    var awarded: String { "Tapis vert" }
    var abandoned: String { "Arrêté" }
    var pointsDeducted: String { "Points de pénalité" }
    var follow: String { "Suivre" }
    var following: String { "Suivie" }
    var showingHere: String { "Diffusé ici" }
    var nothingShowing: String { "Aucune diffusion prévue ici" }
    var findATeam: String { "Trouver un club" }
    var typeATeam: String { "Tapez un bout du nom" }
    var noTeamFits: String { "Aucune équipe trouvée" }
    var onlyTheVenuesLeagues: String { "Recherche dans les championnats de l’écran" }
    var settingNotSaved: String { "Échec de l’enregistrement\u{A0}: ce réglage ne sera pas conservé" }
    var screenChanged: String { "Cela vient de changer. Vérifiez et recommencez" }

    var otherCountry: String { "Autre" }

    var providersTerms: [String: String] {
        [
            "world cup": "Mondial", "fifa world cup": "Mondial", "european championship": "Euro",
            "uefa european championship": "Euro", "group stage": "Poules", "league phase": "Phase de ligue",
            "league stage": "Phase de ligue", "knockout round playoffs": "Barrages", "playoff round": "Barrages",
            "qualifying round": "Tour de qualification", "preliminary round": "Tour préliminaire",
            "first round": "1er tour", "second round": "2e tour", "third round": "3e tour",
            "fourth round": "4e tour", "fifth round": "5e tour", "relegation": "Relégation",
            "relegated": "Relégation", "relegation playoff": "Barrage maintien", "promotion": "Montée",
            "promotion playoffs": "Barrages de montée", "champions league qualifying": "Qualif. Ligue des champions",
            "europa league qualifying": "Qualif. Ligue Europa",
            "conference league qualifying": "Qualif. Ligue Conférence", "advance to round of 32": "En seizièmes",
            "advance to round of 16": "En huitièmes", "best 8 advance": "8 meilleurs qualifiés",
            "eliminated": "Éliminé", "eastern conference": "Conférence Est",
            "western conference": "Conférence Ouest",
        ]
    }
    var drawSign: String { "N" }
    func group(_ letter: String) -> String { "Groupe " + letter }
    var timeUnits: (days: String, hours: String, minutes: String) { (days: "j", hours: "h", minutes: "min") }

    func title(of event: MatchEvent) -> String {
        switch event {
        case .kickoff: kickoff
        case .goal, .scored: name(Goal.Kind.goal)
        case .leadChange: leadChange
        case .goalDisallowed: "But refusé"
        case .redCard: name(Card.Colour.red)
        case .fullTime: "Fin du match"
        }
    }

    func halfTime(_ score: String) -> String { "Mi-temps " + score }
    func shootout(_ score: String) -> String { "t.a.b. " + score }
    func assist(_ player: String) -> String { "Passe\u{A0}: \(player)" }

    func name(_ status: MatchStatus) -> String {
        switch status {
        case .scheduled: ""
        case .live: "En cours"
        case .halfTime: "MT"
        case .paused: "Pause"
        case .shootout: "t.a.b."
        case .finished(afterExtraTime: false): "Fin"
        case .finished(afterExtraTime: true): "a.p."
        case .postponed: "Reporté"
        case .cancelled: "Annulé"
        case .suspended: "Suspendu"
        case .unknown: "Sans score"
        }
    }

    func name(_ round: Round) -> String {
        switch round {
        case .final: "Finale"
        case .thirdPlace: "Match pour la 3e place"
        case .semiFinal: "Demi-finale"
        case .quarterFinal: "Quart de finale"
        case .last(16): "8e de finale"
        case .last(32): "16e de finale"
        case .last(64): "32e de finale"
        case .last(let teams): "Tour à \(teams) équipes"
        case .numbered(1): "1re journée"
        case .numbered(let number): "\(number)e journée"
        case .other(let name): name
        }
    }

    func name(ofLeg leg: Int) -> String { leg == 1 ? "Aller" : "Retour" }
    func aggregate(_ score: String) -> String { score + " au cumul" }
    func shortAggregate(_ score: String) -> String { "Tot. " + score }
    func goesThrough(_ team: String) -> String { "qualifié\u{A0}: " + team }
    func deducted(points: Int) -> String { points < 2 ? "\(points) point de pénalité" : "\(points) points de pénalité" }

    func name(_ kind: Goal.Kind) -> String {
        switch kind {
        case .goal: "But"
        case .penalty: "Penalty"
        case .ownGoal: "But csc"
        }
    }

    func name(_ colour: Card.Colour) -> String {
        switch colour {
        case .yellow: "Carton jaune"
        case .red: "Expulsion"
        }
    }

    func suffix(for kind: Goal.Kind) -> String {
        switch kind {
        case .goal: ""
        case .penalty: " (s.p.)"
        case .ownGoal: " (csc)"
        }
    }

    func name(_ statistic: Statistic) -> String {
        switch statistic.kind {
        case nil: statistic.name
        case .possession: "Possession"
        case .shots: "Tirs"
        case .shotsOnTarget: "Tirs cadrés"
        case .shotsOffTarget: "Non cadrés"
        case .shotsBlocked: "Tirs contrés"
        case .shotsInsideBox: "Tirs dans la surface"
        case .shotsOutsideBox: "Tirs hors surface"
        case .corners: "Corners"
        case .fouls: "Fautes"
        case .offsides: "Hors-jeu"
        case .yellowCards: "Jaunes"
        case .redCards: "Rouges"
        case .saves: "Arrêts"
        case .attacks: "Attaques"
        case .dangerousAttacks: "Actions dangereuses"
        case .passes: "Passes"
        case .accuratePasses: "Passes réussies"
        case .passAccuracy: "Précision passes"
        case .tackles: "Tacles"
        case .crosses: "Centres"
        case .interceptions: "Interceptions"
        case .clearances: "Dégagements"
        case .longBalls: "Jeu long"
        case .freeKicks: "Coups francs"
        case .goalKicks: "Six mètres"
        case .throwIns: "Touches"
        case .penalties: "Penaltys"
        case .substitutions: substitutions
        case .treatments: "Soins"
        }
    }

    func letter(_ result: Form.Result) -> String {
        switch result {
        case .won: "V"
        case .drawn: "N"
        case .lost: "D"
        }
    }

    func name(_ period: UpNext.Period) -> String {
        switch period {
        case .thisWeek: "Cette semaine"
        case .nextWeek: "Semaine prochaine"
        case .thisMonth: "Plus tard ce mois"
        }
    }

    func countdown(_ duration: String) -> String { "dans " + duration }

    func place(rank: Int, in league: String, points: Int) -> String {
        "\(ordinal(rank)) en \(league), \(points) \(abs(points) < 2 ? "pt" : "pts")"
    }
}
