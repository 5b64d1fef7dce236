import Club

extension FrenchConsole {
    var importFixtures: String { "Importer le calendrier" }
    var importFixturesDetail: String { "D’un tableur ou de l’agenda de la ligue" }
    var importFixturesNote: String {
        "Une feuille CSV avec date, heure, domicile, extérieur, compétition et éventuellement le score, ou un fichier iCalendar. Rien n’est retiré, et vous verrez les changements avant de les enregistrer."
    }
    var importTheTable: String { "Importer le classement de la ligue" }
    var importTableNote: String {
        "Une feuille avec les colonnes équipe, joués et points, et éventuellement les buts. Elle remplace les chiffres saisis auparavant."
    }
    var pastedCells: String { "Ou collez des cellules d’un tableur" }
    var calendarAddress: String { "Ou l’adresse de l’agenda de la ligue" }
    var calendarAddressHint: String { "Elle est relue chaque jour" }
    var readDaily: String { "Agendas relus chaque jour" }
    var columns: String { "Colonnes" }
    var chooseTheColumns: String {
        "Les en-têtes ne disent pas à quoi correspond chaque colonne. Choisissez-les ci-dessous."
    }
    var bothTeams: String { "Les deux équipes" }
    var showAgain: String { "Actualiser l’aperçu" }
    var answerTheQuestions: String { "Rien n’a été enregistré. Répondez d’abord aux questions." }
    var previewChanged: String {
        "Quelque chose a changé depuis l’aperçu\u{A0}: rien n’a été enregistré. Voici les changements à présent."
    }
    var someRowsAreUnreadable: String {
        "Certaines lignes sont illisibles. Corrigez la feuille ou laissez-les de côté."
    }
    var leaveThoseOut: String { "Laisser ces lignes de côté" }
    var nothingToChange: String { "Il n’y a rien à changer." }
    var newRows: String { "Nouveaux" }
    var movedRows: String { "Déplacés" }
    var changedRows: String { "Modifiés" }
    var unchangedRows: String { "Inchangés" }
    var newTeams: String { "Nouvelles équipes" }
    var newCompetitions: String { "Nouvelles compétitions" }
    var newOwnTeam: String { "Notre équipe" }
    var competitionHint: String { "Laissez vide pour suivre la feuille" }
    var orderOfNames: String { "Ce qui vient en premier dans un nom" }
    var firstNameFirst: String { "Le prénom" }
    var surnameFirst: String { "Le nom de famille" }
    var roundDown: String { "Par défaut" }
    var roundUp: String { "Par excès" }
    var dayFirst: String { "Jour, puis mois" }
    var monthFirst: String { "Mois, puis jour" }

    func unusedColumns(_ names: String) -> String { "Colonnes non utilisées\u{A0}: \(names)" }
    func skippedRows(_ lines: String) -> String { "Lignes écartées, car elles n’ajoutent rien\u{A0}:\n\(lines)" }
    func isNotWhole(_ figure: String) -> String { "Les nombres comme \(figure) doivent être arrondis" }
    func whichLevelIs(_ name: String) -> String { "Quelle catégorie est «\u{A0}\(name)\u{A0}»\u{A0}?" }
    func whichTeamIs(_ name: String) -> String { "Quelle équipe est «\u{A0}\(name)\u{A0}»\u{A0}?" }
    func isItTheSameTeam(_ name: String, in competition: String) -> String {
        "En \(competition), «\u{A0}\(name)\u{A0}» est-il le même effectif ou une autre équipe du club\u{A0}?"
    }

    func describe(_ problem: SheetProblem) -> String {
        switch problem {
        case .notText: "ce n’est pas du texte\u{A0}; enregistrez la feuille en CSV"
        case .notACalendar: "ce n’est pas un agenda complet\u{A0}; une adresse commence par https:// ou webcal://"
        case .noRows: "il n’y a rien à importer"
        case .tooManyRows(let most): "il compte plus de \(most) lignes"
        case .missingColumns: "aucune ligne n’a les en-têtes date, domicile et extérieur"
        case .ambiguousDate(let cell, let row):
            "la date «\u{A0}\(cell)\u{A0}» de la ligne \(row) peut commencer par le jour ou par le mois, et les autres ne tranchent pas"
        case .strayCells(let row): "la ligne \(row) a plus de cellules que d’en-têtes"
        case .noName(let row): "la ligne \(row) n’a pas de nom"
        case .longName(let most, let row): "un nom de la ligne \(row) dépasse \(most) caractères"
        case .repeatedName(let name, let row): "la ligne \(row) répète \(name)"
        case .notACount(let cell, let range, let row):
            "la ligne \(row) contient «\u{A0}\(cell)\u{A0}»\u{A0}; \(wholeNumber(in: range)), en chiffres seulement"
        case .notADate(let cell, let row): "la ligne \(row) a la date «\u{A0}\(cell)\u{A0}»\u{A0}; \(notADate)"
        case .notATime(let cell, let row): "la ligne \(row) a l’heure «\u{A0}\(cell)\u{A0}»\u{A0}; \(notATime)"
        case .notAScore(let cell, let row): "la ligne \(row) a le score «\u{A0}\(cell)\u{A0}»\u{A0}; \(notAScore)"
        case .notTwoTeams(let cell, let row): "la ligne \(row) ne nomme pas deux équipes\u{A0}: «\u{A0}\(cell)\u{A0}»"
        case .otherLevel(let name, let row): "\(name), ligne \(row), n’est pas dans une de vos catégories"
        case .unknownZone(let name): "son fuseau horaire «\u{A0}\(name)\u{A0}» est inconnu"
        }
    }
}
