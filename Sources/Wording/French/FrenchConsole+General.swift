import Club

extension FrenchConsole {
    var wall: String { "Écran" }
    var people: String { "Membres" }
    var settings: String { "Réglages" }
    var account: String { "Compte" }
    var add: String { "Ajouter" }
    var apply: String { "Appliquer" }
    var copy: String { "Copier" }
    var copied: String { "Copié" }
    var edit: String { "Modifier" }
    var finish: String { "Terminer" }
    var next: String { "Suivant" }
    var remove: String { "Retirer" }
    var save: String { "Enregistrer" }
    var search: String { "Chercher" }
    var yes: String { "Oui" }
    var no: String { "Non" }
    var checkTheFields: String { "Rien n’a été enregistré. Vérifiez les champs signalés." }
    var isRequired: String { "ce champ est obligatoire" }
    var notInTheList: String { "ce choix n’est plus dans la liste" }
    var cannotDoThat: String { "Action impossible" }
    var backToStart: String { "Retour à l’accueil" }
    var notFound: String { "Cette page n’existe pas. Elle a peut-être été supprimée." }
    var forbidden: String { "Votre compte ne permet pas cette action." }
    var staleForm: String {
        "Le formulaire a expiré ou les cookies sont bloqués. Revenez en arrière, rechargez la page et réessayez."
    }
    var tooBusy: String { "La console reçoit trop de données. Revenez en arrière et réessayez dans un instant." }
    var tooMuchText: String {
        "Ce texte est bien trop long pour le formulaire. Revenez en arrière et raccourcissez-le."
    }
    var unknownHost: String { "La console ne répond pas à ce nom. Utilisez son adresse IP ou renseignez console.url." }

    func atMost(characters: Int) -> String { "utilisez \(characters) caractères au plus" }

    func wholeNumber(in range: ClosedRange<Int>) -> String {
        "indiquez un nombre entier de \(range.lowerBound) à \(range.upperBound)"
    }

    func fileTooLarge(megabytes: Int) -> String { "le fichier dépasse \(megabytes)\u{A0}Mo" }

    func changedMeanwhile(now: String) -> String {
        "Quelqu’un a modifié ceci entre-temps. Enregistrez à nouveau pour remplacer sa version\u{A0}:\n\(now)"
    }

    func failure(_ cause: String?) -> String {
        "Un problème est survenu sur la borne\u{A0}: " + (cause ?? "la cause figure dans son journal.")
    }

    func tooManyTries(wait time: String) -> String { "Trop de tentatives. Patientez \(time)." }

    func describe(_ outcome: Outcome) -> String {
        switch outcome {
        case .saved: "Enregistré."
        case .savedButOverridden:
            "Enregistré dans le fichier, mais --set ou l’environnement a la priorité."
        case .approved: "Compte validé."
        case .removed: "Supprimé."
        case .cancelled: "Activité annulée."
        case .sent: "Envoi en cours."
        case .seasonStarted: "La nouvelle saison a commencé."
        case .accountDeleted: "Votre compte est supprimé."
        case .screenAdded: "Ajouté. Il se connecte dans un instant."
        case .lookingForHub:
            "Pendant dix minutes, s’il trouve un hub, l’écran affiche un code. Confirmez-le dans la console du hub."
        }
    }

    func describe(_ error: ClubError) -> String {
        switch error {
        case .changedMeanwhile:
            "Quelqu’un a modifié ceci entre-temps\u{A0}: rien n’a été fait. Rouvrez la page."
        case .usernameTaken: "il est déjà pris"
        case .lastAdministrator:
            "Le dernier administrateur doit rester. Nommez-en d’abord un autre."
        case .followsTooMany(let most):
            "Vous avez droit à \(most) suivis au plus. Retirez-en d’abord un."
        case .tooManyWaiting:
            "Trop de personnes attendent une validation. Voyez avec un administrateur."
        case .nameInRanking: "ce nom est déjà au classement"
        case .accountInRanking: "ce compte est déjà au classement"
        case .rankingFull:
            "Un classement compte \(Ranking.mostPlayers) personnes au plus."
        case .tooManyPromotions(let most): "La limite est de \(most) promotions. Retirez-en d’abord une."
        case .tooMany(let most): "Il peut y en avoir \(most) au plus."
        case .nameTaken: "ce nom existe déjà"
        case .hasMatches: "Des matchs, de cette saison ou d’une autre, s’y rapportent\u{A0}: rien n’est supprimé."
        case .calledOff: "Ce match est reporté ou annulé."
        case .ageGroupInUse: "elle a encore des personnes, des activités ou des équipes"
        }
    }
}
