import Club

extension FrenchConsole {
    var newOne: String { "Créer" }
    var newActivity: String { "Nouvelle activité" }
    var editActivity: String { "Modifier l’activité" }
    var noActivities: String { "Rien n’est encore prévu pour vos catégories." }
    var onNoLevel: String {
        "Vous n’êtes dans aucune catégorie\u{A0}: il n’y a rien à afficher. Voyez avec un administrateur."
    }
    var isOver: String { "Cette activité est terminée." }
    var onTheWall: String { "À l’écran" }
    var share: String { "Partager" }
    var noTownFound: String {
        "Pas de météo\u{A0}: la commune est introuvable. Terminez le lieu par une virgule et sa commune."
    }
    var kind: String { "Type" }
    var title: String { "Titre" }
    var date: String { "Date" }
    var from: String { "Début" }
    var lastDay: String { "Dernier jour" }
    var until: String { "Fin" }
    var repeatsWeekly: String { "Se répète chaque semaine" }
    var repeatsUntil: String { "Se répète jusqu’au" }
    var mayBeEmpty: String { "Laissez vide pour ne pas fixer de fin" }
    var place: String { "Lieu" }
    var placeHint: String { "Facultatif. Terminez par la commune pour la météo\u{A0}: Plage, Annecy" }
    var details: String { "Description" }
    var picture: String { "Image" }
    var pictureHint: String { "Facultative. Le lieu et la date de la prise de vue sont effacés" }
    var chooseThePictureAgain: String { "Choisissez à nouveau l’image\u{A0}: le navigateur ne la garde pas" }
    var notAPicture: String { "ce n’est pas une image JPEG, PNG, WebP ou GIF" }
    var tooManyPixels: String { "elle dépasse 13 mégapixels ou est trop longue" }
    var damagedPicture: String { "le fichier est endommagé" }
    var removePicture: String { "Retirer l’image actuelle" }
    var showOnTheWall: String { "Afficher à l’écran" }
    var wallIsPublic: String { "Toute la salle voit son titre, son image, son horaire et son lieu" }
    var notADate: String { "indiquez une date comme 2026-03-14" }
    var notATime: String { "indiquez une heure comme 15:30" }
    var isPast: String { "c’est déjà passé" }
    var isBeforeTheStart: String { "c’est avant le premier jour" }
    var longerThanAWeek: String { "une activité hebdomadaire dure une semaine au plus" }
    var endNeedsStart: String { "il faut un début pour indiquer une fin" }
    var endsBeforeItStarts: String { "la fin doit suivre le début\u{A0}; après minuit, indiquez aussi le dernier jour" }
    var cancelIt: String { "L’annuler" }
    var cancelActivity: String { "Annuler l’activité" }
    var cancellationWarning: String {
        "Elle reste dans les listes, les agendas et à l’écran, marquée comme annulée, avec le motif."
    }
    var whichDates: String { "Quelles dates" }
    var everyDate: String { "Toutes" }
    var cancelledMeanwhile: String {
        "Quelqu’un a supprimé cette activité entre-temps. Enregistrer en crée une nouvelle."
    }

    func unreadablePicture(_ cause: String) -> String { "elle est inutilisable (\(cause))" }
    func only(_ dates: String) -> String { "Seulement \(dates)" }
    func chanceOfRain(_ percent: Int) -> String { "pluie \(percent)\u{A0}%" }

    func source(of weather: Weather) -> String {
        let average = ", moyenne sur \(weather.days) jours"
        return "Prévisions pour " + weather.town + (weather.days > 1 ? average : "") + "."
    }

    func headline(_ event: NotificationContent.Event, title: String) -> String {
        switch event {
        case .activityCreated: "Nouveau\u{A0}: " + title
        case .activityChanged: "Modifié\u{A0}: " + title
        case .activityCancelled: "Annulé\u{A0}: " + title
        case .matchCreated: "Nouveau match\u{A0}: \(title)"
        case .matchChanged: "Modifié\u{A0}: \(title)"
        case .goal: "But\u{A0}! \(title)"
        case .result: "Score final\u{A0}: \(title)"
        case .matchCancelled, .notice, .accountWaiting, .test: title
        }
    }
}
