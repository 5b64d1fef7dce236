extension FrenchConsole {
    var matches: String { "Matchs" }
    var tables: String { "Compétitions" }
    var friendlies: String { "Matchs amicaux" }
    var homeTeam: String { "Domicile" }
    var awayTeam: String { "Extérieur" }
    var newOpponent: String { "Nom de la nouvelle équipe" }
    var chooseTwoTeams: String { "choisissez deux équipes différentes, dont une seule nouvelle" }
    var sidesAreFixed: String { "on ne peut plus inverser les équipes une fois le score saisi" }
    var result: String { "Résultat" }
    var resultHint: String { "Par exemple 2-1, une fois le match joué" }
    var notAScore: String { "indiquez un score comme 2-1" }
    var status: String { "Statut" }
    var goesAhead: String { "Maintenu" }
    var resultIsMissing: String { "Sans résultat" }
    var nobodyEndedIt: String {
        "Personne n’a terminé ce match, qui ne compte donc pas encore. Terminez-le ou saisissez son résultat."
    }
    var matchRemovalWarning: String {
        "Le match disparaît pour de bon, avec ses buts, sans prévenir personne. S’il n’est pas joué, mieux vaut l’annuler."
    }
    var keepTheScore: String { "Tenir le score" }
    var firstWhistle: String { "Coup d’envoi" }
    var halfTime: String { "Mi-temps" }
    var secondHalf: String { "Seconde période" }
    var fullTime: String { "Fin du match" }
    var endItNow: String { "Terminer le match maintenant" }
    var noPlayer: String { "Sans nom" }
    var who: String { "Qui\u{A0}?" }
    var countedOnce: String { "De deux téléphones, compté une fois" }
    var makeScoringLink: String { "Confier le score à quelqu’un" }
    var scoringLinkNote: String {
        "Quiconque a ce lien peut tenir le score de ce match, le jour même et jusqu’à une demi-heure après la fin. Il n’est affiché que maintenant."
    }
    var withdrawScoringLinks: String { "Retirer les liens de ce match" }
    var linkIsForTheDay: String { "Ce lien fonctionne le jour du match. Rouvrez-le à ce moment-là." }

    func start(ofPeriod number: Int) -> String { "Début de la période \(number)" }
    func end(ofPeriod number: Int) -> String { "Fin de la période \(number)" }
}
