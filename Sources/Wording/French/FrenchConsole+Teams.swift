import Club
import Sport

extension FrenchConsole {
    var aNewTeam: String { "Une nouvelle équipe" }
    var ownTeam: String { "Une équipe du club" }
    var opponent: String { "Adversaire" }
    var opponents: String { "Adversaires" }
    var noTeamsYet: String { "Pas encore d’équipe. Importer le calendrier les crée aussi." }
    var teamLevelHint: String { "Ses familles reçoivent les matchs et ses éducateurs tiennent le score" }
    var teamHasNoLevel: String {
        "Cette équipe n’a pas de catégorie\u{A0}: aucune famille ne reçoit ses matchs dans son agenda ni en notification."
    }
    var showOnThePublicPage: String { "Autoriser sur la page publique du programme" }
    var publicPageHint: String { "Tout le monde pourra lire quand elle joue. Prudence pour les enfants" }
    var notOnThePublicPage: String {
        "Absent de la page publique tant qu’un administrateur n’y autorise pas son équipe"
    }
    var colour: String { "Couleur" }
    var secondColour: String { "Seconde couleur" }
    var noColour: String { "Aucune" }
    var crestHint: String { "Le blason. Facultatif" }
    var teamRemovalWarning: String {
        "L’équipe disparaît pour de bon, avec son effectif. Impossible si elle a des matchs."
    }
    var squad: String { "Effectif" }
    var newPlayers: String { "Ajouter des joueurs" }
    var oneNameALine: String { "Un nom par ligne" }
    var playerAccountHint: String { "Supprimer ce compte retire aussi ce joueur" }
    var playerRemovalWarning: String {
        "Le nom est effacé de l’effectif et de tous les matchs. Les buts comptent toujours."
    }
    var newCompetition: String { "Nouvelle compétition" }
    var noCompetitions: String {
        "Pas encore de compétition. Un administrateur peut en ajouter une ou importer le calendrier."
    }
    var periods: String { "Périodes" }
    var periodLength: String { "Minutes par période" }
    var pointsForAWin: String { "Points par victoire" }
    var pointsForADraw: String { "Par nul" }
    var pointsForALoss: String { "Par défaite" }
    var tieBreak: String { "En cas d’égalité de points" }
    var whatIsShown: String { "À l’écran et pour les familles" }
    var editTheTable: String { "Modifier le classement" }
    var tableNote: String {
        "Laissez une ligne vide pour la calculer d’après les résultats. Ou saisissez les chiffres de la ligue, pénalités déjà déduites."
    }
    var played: String { "Joués" }
    var goalsFor: String { "Buts pour" }
    var goalsAgainst: String { "Buts contre" }
    var goalDifference: String { "Différence de buts" }
    var deduction: String { "Pénalité" }
    var countsMatchesUpTo: String { "Les chiffres de la ligue comptent les matchs jusqu’au" }
    var laterResultsAreAdded: String { "Les résultats suivants s’y ajoutent" }

    func name(_ tieBreak: TableRules.TieBreak) -> String {
        switch tieBreak {
        case .goalDifference: "D’abord la différence de buts"
        case .headToHead: "D’abord les confrontations directes"
        case .goalsScored: "D’abord les buts marqués"
        }
    }

    func name(_ visibility: Competition.Visibility) -> String {
        switch visibility {
        case .everything: "Scores et classement"
        case .noTable: "Le classement est masqué"
        case .noScores: "Scores et classement sont masqués"
        }
    }
}
