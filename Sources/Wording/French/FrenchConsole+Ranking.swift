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
        "Un fichier CSV avec les colonnes nom, buts et points. Les nouveaux noms sont ajoutés, les autres prennent les chiffres du fichier et personne n’est retiré. Vous verrez les changements avant de les enregistrer."
    }
    var newInRanking: String { "Nouveau" }
    var rankingChanged: String {
        "Le classement a changé entre-temps\u{A0}: rien n’a été enregistré. Voici les changements à jour."
    }

    func importSummary(read: Int, changes: Int) -> String {
        "Lignes lues\u{A0}: \(read). À ajouter ou à modifier\u{A0}: \(changes)."
    }

    func tally(_ player: RankedPlayer) -> String {
        let goals = abs(player.goals) < 2 ? "but" : "buts"
        let points = abs(player.points) < 2 ? "point" : "points"
        return "\(player.goals) \(goals), \(player.points) \(points)"
    }

    func describe(_ problem: SheetProblem) -> String {
        switch problem {
        case .notText: "ce n’est pas du texte\u{A0}; enregistrez la feuille en CSV"
        case .noHeader:
            "aucune ligne n’a les en-têtes nom, et buts ou points"
        case .noRows: "il n’y a personne sous les en-têtes"
        case .tooManyRows:
            "il compte plus de \(Ranking.mostPlayers) personnes"
        case .strayCells(let row):
            "la ligne \(row) a plus de cellules que d’en-têtes"
        case .noName(let row): "la ligne \(row) n’a pas de nom"
        case .longName(let row):
            "le nom de la ligne \(row) dépasse \(RankedPlayer.longestName) caractères"
        case .repeatedName(let name, let row): "la ligne \(row) répète \(name)"
        case .notACount(let cell, let row):
            "la ligne \(row) contient «\u{A0}\(cell)\u{A0}»\u{A0}; " + wholeNumber(in: RankedPlayer.scores)
                + ", en chiffres seulement"
        }
    }
}
