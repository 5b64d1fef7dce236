import Club

extension ItalianConsole {
    var newOne: String { "Nuova" }
    var newActivity: String { "Nuova attività" }
    var editActivity: String { "Modifica l’attività" }
    var noActivities: String { "Non c’è ancora nulla in programma per i tuoi livelli." }
    var onNoLevel: String { "Non hai un livello, quindi non c’è nulla da mostrare. Chiedi a un amministratore." }
    var isOver: String { "Questa attività è conclusa." }
    var onTheWall: String { "Sullo schermo" }
    var share: String { "Condividi" }
    var noTownFound: String {
        "Niente meteo: la località non è stata trovata. Chiudi il luogo con una virgola e il comune."
    }
    var kind: String { "Tipo" }
    var title: String { "Titolo" }
    var date: String { "Data" }
    var from: String { "Dalle" }
    var lastDay: String { "Ultimo giorno, se diverso" }
    var until: String { "Alle" }
    var repeatsWeekly: String { "Si ripete ogni settimana" }
    var repeatsUntil: String { "Si ripete fino al" }
    var mayBeEmpty: String { "Lascia vuoto per non fissare una fine" }
    var place: String { "Luogo" }
    var placeHint: String { "Facoltativo. Chiudi con il comune per il meteo: Lido, Como" }
    var details: String { "Descrizione" }
    var picture: String { "Immagine" }
    var pictureHint: String { "Facoltativa. Luogo e data dello scatto vengono rimossi" }
    var chooseThePictureAgain: String { "Scegli di nuovo l’immagine: il browser non la conserva" }
    var notAPicture: String { "non è un’immagine JPEG, PNG, WebP o GIF" }
    var tooManyPixels: String { "supera i 13 megapixel, o è troppo lunga" }
    var damagedPicture: String { "il file è danneggiato" }
    var removePicture: String { "Togli l’immagine attuale" }
    var showOnTheWall: String { "Mostra sullo schermo" }
    var wallIsPublic: String { "Chiunque sia in sala ne vede titolo, immagine, orario e luogo" }
    var notADate: String { "usa una data come 2026-03-14" }
    var notATime: String { "usa un orario come 15:30" }
    var isPast: String { "è già passata" }
    var isBeforeTheStart: String { "viene prima del primo giorno" }
    var longerThanAWeek: String { "un’attività settimanale dura al massimo una settimana" }
    var endNeedsStart: String { "se c’è una fine serve un inizio" }
    var endsBeforeItStarts: String { "non viene dopo l’inizio; oltre la mezzanotte indica anche l’ultimo giorno" }
    var cancelIt: String { "Annullala" }
    var cancelActivity: String { "Annulla l’attività" }
    var cancellationWarning: String { "Resta in elenchi, calendari e schermo, segnata come annullata e con il motivo." }
    var whichDates: String { "Quali date" }
    var everyDate: String { "Tutte" }
    var cancelledMeanwhile: String { "Nel frattempo qualcuno ha eliminato l’attività. Salvando ne crei una nuova." }

    func unreadablePicture(_ cause: String) -> String { "non è utilizzabile (\(cause))" }
    func only(_ dates: String) -> String { "Solo \(dates)" }
    func chanceOfRain(_ percent: Int) -> String { "pioggia \(percent)%" }

    func source(of weather: Weather) -> String {
        let average = ", media di \(weather.days) giorni"
        return "Previsioni per " + weather.town + (weather.days > 1 ? average : "") + "."
    }

    func headline(_ event: NotificationContent.Event, title: String) -> String {
        switch event {
        case .activityCreated: "Novità: " + title
        case .activityChanged: "Modificata: " + title
        case .activityCancelled: "Annullata: " + title
        case .matchCreated: "Nuova partita: \(title)"
        case .matchChanged: "Modificata: \(title)"
        case .goal: "Gol! \(title)"
        case .result: "Finale: \(title)"
        case .matchCancelled, .notice, .accountWaiting, .test: title
        }
    }
}
