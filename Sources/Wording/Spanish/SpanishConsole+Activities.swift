import Club

extension SpanishConsole {
    var newOne: String { "Nueva" }
    var newActivity: String { "Nueva actividad" }
    var editActivity: String { "Editar la actividad" }
    var noActivities: String { "Aún no hay nada previsto para tus niveles." }
    var onNoLevel: String { "No tienes nivel, así que no hay nada que mostrar. Habla con un administrador." }
    var isOver: String { "Esta actividad ya ha terminado." }
    var onTheWall: String { "En pantalla" }
    var share: String { "Compartir" }
    var noTownFound: String {
        "No hay previsión: no se ha encontrado la localidad. Ponla al final del lugar, tras una coma."
    }
    var kind: String { "Tipo" }
    var title: String { "Título" }
    var date: String { "Fecha" }
    var from: String { "Desde" }
    var lastDay: String { "Último día" }
    var until: String { "Hasta" }
    var repeatsWeekly: String { "Se repite cada semana" }
    var repeatsUntil: String { "Se repite hasta el" }
    var mayBeEmpty: String { "Déjalo vacío si no tiene fin" }
    var place: String { "Lugar" }
    var placeHint: String { "Opcional. Acaba con la localidad para ver el tiempo: Retiro, Madrid" }
    var details: String { "Descripción" }
    var picture: String { "Imagen" }
    var pictureHint: String { "Opcional. Se borra dónde y cuándo se hizo" }
    var chooseThePictureAgain: String { "Vuelve a elegir la imagen: el navegador no la guarda" }
    var notAPicture: String { "no es una imagen JPEG, PNG, WebP o GIF" }
    var tooManyPixels: String { "pasa de 13 megapíxeles o es demasiado larga" }
    var damagedPicture: String { "el archivo está dañado" }
    var removePicture: String { "Quitar la imagen actual" }
    var showOnTheWall: String { "Mostrar en pantalla" }
    var wallIsPublic: String { "Cualquiera en la sala ve el título, la imagen, la hora y el lugar" }
    var notADate: String { "usa una fecha como 2026-03-14" }
    var notATime: String { "usa una hora como 15:30" }
    var isPast: String { "ya ha pasado" }
    var isBeforeTheStart: String { "es anterior al primer día" }
    var longerThanAWeek: String { "una actividad semanal dura una semana como mucho" }
    var endNeedsStart: String { "si hay hora de fin, pon la de inicio" }
    var endsBeforeItStarts: String { "no es posterior al inicio; si pasa de medianoche, pon también el último día" }
    var cancelIt: String { "Cancelarla" }
    var cancelActivity: String { "Cancelar la actividad" }
    var cancellationWarning: String {
        "Sigue en las listas, los calendarios y la pantalla, marcada como cancelada y con el motivo."
    }
    var whichDates: String { "Qué fechas" }
    var everyDate: String { "Todas" }
    var cancelledMeanwhile: String { "Mientras tanto alguien ha quitado esta actividad. Al guardar se crea una nueva." }

    func unreadablePicture(_ cause: String) -> String { "no se puede usar (\(cause))" }
    func only(_ dates: String) -> String { "Solo \(dates)" }
    func chanceOfRain(_ percent: Int) -> String { "lluvia \(percent)\u{A0}%" }

    func source(of weather: Weather) -> String {
        let average = ", media de \(weather.days) días"
        return "Previsión para " + weather.town + (weather.days > 1 ? average : "") + "."
    }

    func headline(_ event: NotificationContent.Event, title: String) -> String {
        switch event {
        case .activityCreated: "Nueva: " + title
        case .activityChanged: "Modificada: " + title
        case .activityCancelled: "Cancelada: " + title
        case .matchCreated: "Nuevo partido: \(title)"
        case .matchChanged: "Modificado: \(title)"
        case .goal: "¡Gol! \(title)"
        case .result: "Final: \(title)"
        case .matchCancelled, .notice, .accountWaiting, .test: title
        }
    }
}
