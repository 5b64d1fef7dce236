import Club

extension GermanConsole {
    var newOne: String { "Neu" }
    var newActivity: String { "Neuer Termin" }
    var editActivity: String { "Termin bearbeiten" }
    var noActivities: String { "Für deine Stufen ist noch nichts geplant." }
    var onNoLevel: String { "Du bist in keiner Stufe, daher gibt es nichts zu sehen. Frag einen Admin." }
    var isOver: String { "Dieser Termin ist vorbei." }
    var onTheWall: String { "Auf der Anzeige" }
    var share: String { "Teilen" }
    var noTownFound: String {
        "Kein Wetter, da keine Stadt gefunden wurde. Hänge ein Komma und die Stadt an den Ort an."
    }
    var kind: String { "Art" }
    var title: String { "Titel" }
    var date: String { "Datum" }
    var from: String { "Von" }
    var lastDay: String { "Letzter Tag" }
    var until: String { "Bis" }
    var repeatsWeekly: String { "Jede Woche wiederholen" }
    var repeatsUntil: String { "Wiederholen bis" }
    var mayBeEmpty: String { "Leer lassen, wenn es kein Ende gibt" }
    var place: String { "Ort" }
    var placeHint: String { "Optional. Fürs Wetter die Stadt anhängen: Freibad, Köln" }
    var details: String { "Beschreibung" }
    var picture: String { "Bild" }
    var pictureHint: String { "Optional. Ort und Zeit der Aufnahme werden entfernt" }
    var chooseThePictureAgain: String { "Wähle das Bild erneut: Der Browser behält es nicht" }
    var notAPicture: String { "kein JPEG-, PNG-, WebP- oder GIF-Bild" }
    var tooManyPixels: String { "es hat über 13 Megapixel oder ist zu lang" }
    var damagedPicture: String { "die Datei ist beschädigt" }
    var removePicture: String { "Aktuelles Bild entfernen" }
    var showOnTheWall: String { "Auf der Anzeige zeigen" }
    var wallIsPublic: String { "Alle im Raum sehen Titel, Bild, Zeit und Ort" }
    var notADate: String { "nutze ein Datum wie 2026-03-14" }
    var notATime: String { "nutze eine Uhrzeit wie 15:30" }
    var isPast: String { "das ist schon vorbei" }
    var isBeforeTheStart: String { "das liegt vor dem ersten Tag" }
    var longerThanAWeek: String { "ein wöchentlicher Termin dauert höchstens eine Woche" }
    var endNeedsStart: String { "ein Ende braucht einen Beginn" }
    var endsBeforeItStarts: String { "das liegt nicht nach dem Beginn; gib nach Mitternacht auch den letzten Tag an" }
    var cancelIt: String { "Absagen" }
    var cancelActivity: String { "Termin absagen" }
    var cancellationWarning: String {
        "Er bleibt in Listen, Kalendern und auf der Anzeige, als abgesagt markiert und mit dem Grund."
    }
    var whichDates: String { "Welche Tage" }
    var everyDate: String { "Alle" }
    var cancelledMeanwhile: String { "Jemand hat diesen Termin inzwischen entfernt. Speichern legt einen neuen an." }

    func unreadablePicture(_ cause: String) -> String { "nicht verwendbar (\(cause))" }
    func only(_ dates: String) -> String { "Nur \(dates)" }
    func chanceOfRain(_ percent: Int) -> String { "Regen \(percent) %" }

    func source(of weather: Weather) -> String {
        let average = ", gemittelt über \(weather.days) Tage"
        return "Vorhersage für " + weather.town + (weather.days > 1 ? average : "") + "."
    }

    func headline(_ event: NotificationContent.Event, title: String) -> String {
        switch event {
        case .activityCreated: "Neu: " + title
        case .activityChanged: "Geändert: " + title
        case .activityCancelled: "Abgesagt: " + title
        case .matchCreated: "Neues Spiel: \(title)"
        case .matchChanged: "Geändert: \(title)"
        case .goal: "Tor! \(title)"
        case .result: "Endstand: \(title)"
        case .matchCancelled, .notice, .accountWaiting, .test: title
        }
    }
}
