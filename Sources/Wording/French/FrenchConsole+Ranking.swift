import Club

extension FrenchConsole {
    var name: String { "Nom" }
    var goal: String { "but" }
    var point: String { "point" }
    var you: String { "Vous" }
    var emptyRanking: String { "Personne n’est encore au classement." }
    var thisSeason: String { "Cette saison" }
    var otherSeasons: String { "Autres saisons" }
    var touchline: String { "Bord de terrain" }
    var touchlineNote: String { "Boutons +1 pour les buts et les points" }
    var addToRanking: String { "Ajouter au classement" }
    var removeFromRanking: String { "Retirer du classement" }
    var noAccount: String { "Aucun" }
    var linkedAccountHint: String { "Signale la ligne à son titulaire et remplit le nom s’il est vide" }
    var importCSV: String { "Import CSV" }
    var exportCSV: String { "Export CSV" }
    var file: String { "Fichier" }
    var importNote: String {
        "Une feuille avec les colonnes nom, buts et points, et éventuellement catégorie. Les nouveaux noms sont ajoutés, les autres prennent les chiffres de la feuille, et personne n’est retiré. Vous verrez les changements avant de les enregistrer."
    }
    var firstName: String { "Prénom" }
    var surname: String { "Nom de famille" }
    var oneLevel: String { "Catégorie" }
    var noLevel: String { "Aucune catégorie" }
    var wholeClub: String { "Tout le club" }
    var tapsWaiting: String { "Pas de réseau. Saisies gardées sur ce téléphone, à envoyer\u{A0}:" }

    func tally(_ player: RankedPlayer) -> String {
        let goals = abs(player.goals) < 2 ? "but" : "buts"
        let points = abs(player.points) < 2 ? "point" : "points"
        return "\(player.goals) \(goals), \(player.points) \(points)"
    }

    func onTheWall(as name: String) -> String { "À l’écran\u{A0}: \(name)" }
}
