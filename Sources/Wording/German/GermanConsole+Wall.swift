import Club
import Updates

extension GermanConsole {
    var welcome: String { "Willkommen bei iSport" }
    var setupCode: String { "Einrichtungscode" }
    var setupCodeHint: String { "Steht nach dem Start auf der Anzeige und in isport doctor" }
    var wrongCode: String { "das ist nicht der Code auf der Anzeige" }
    var yourVenue: String { "Dein Standort" }
    var venueName: String { "Name auf der Anzeige" }
    var language: String { "Sprache" }
    var isThisAClub: String { "Ist es ein Jugendclub?" }
    var clubHint: String { "Ein Club hat Konten, Termine und eine Rangliste" }
    var mayBettingShow: String { "Dürfen Wetten gezeigt werden?" }
    var leagues: String { "Ligen" }
    var teams: String { "Lieblingsteams" }
    var findALeague: String { "Liga oder Land" }
    var findATeam: String { "Ein Team aus deinen Ligen" }
    var chosen: String { "Ausgewählt" }
    var noneChosen: String { "Noch nichts." }
    var nothingMoreFound: String { "Sonst heißt nichts so." }
    var whatTheWallShows: String { "Was die Anzeige gerade zeigt" }
    var noWall: String { "Mit dieser Konsole ist keine Anzeige verbunden." }
    var nextScreen: String { "Nächste Ansicht" }
    var pinAMatch: String { "Spiel anheften" }
    var noMatchPinned: String { "Keins: weiter rotieren" }
    var tvDelay: String { "TV-Versatz in Sekunden" }
    var notices: String { "Infos" }
    var newNotice: String { "Neue Info" }
    var post: String { "Posten" }
    var noBar: String { "lass das Zeichen | weg" }
    var sources: String { "Quellen" }
    var downloadBackup: String { "Backup speichern" }
    var backupNote: String { "Enthält persönliche Daten: sicher aufbewahren" }
    var restoreABackup: String { "Backup einspielen" }
    var restoreNote: String { "Die letzten Nächte sind gesichert" }
    var noBackupsYet: String { "Noch keins. Das erste entsteht ein paar Minuten nach dem Start." }
    var keptBackupsNote: String {
        "Diese liegen auf dem Speicher des Kiosks. Lade ab und zu ein Backup herunter, falls er ausfällt."
    }
    var goBackToThis: String { "Zu diesem zurück" }
    var beforeLastRestore: String { "Vor dem letzten Einspielen" }
    var restoreWarning: String {
        "Konten, Club, Scheine und Optionen gehen auf den Stand von damals zurück. Der jetzige Stand bleibt als weiteres Backup erhalten."
    }
    var restore: String { "Einspielen" }
    var restored: String { "Eingespielt. Vielleicht musst du dich neu anmelden." }
    var clubWasKept: String { "Das Backup ist von vor der Einrichtung, daher blieben Konten und Club erhalten." }
    var ntfyRemedy: String {
        "Für mehr nimm einen Bezahltarif und setze ntfy.token, oder betreibe einen eigenen ntfy-Server und setze ntfy.paced auf no."
    }
    var secretIsSet: String { "Gesetzt; zum Ersetzen eintippen" }
    var removeSecret: String { "Entfernen" }
    var retypeTheKey: String { "gib ihn erneut ein, da sich die Zieladresse ändert" }
    var screens: String { "Bildschirme" }
    var online: String { "Online" }
    var offline: String { "Offline" }
    var noScreens: String {
        "Noch kein Bildschirm hat sich verbunden. Gib jedem fleet.broker und fleet.topic dieses Hubs."
    }
    var slipFollowsTheWall: String {
        "Diese Seite folgt der Anzeige von selbst, solange dein Handy den Kiosk erreicht."
    }
    var kioskIsOutOfReach: String { "Nicht aktuell: Der Kiosk ist nicht erreichbar. Bist du noch in seinem WLAN?" }

    var scores: String { "Ergebnisse" }
    var bettingUnanswered: String { "Nicht im Club; sonst wie bisher" }
    var bettingOff: String { "Nie" }
    var bettingOnTouch: String { "Nur auf Wunsch" }
    var bettingOnWall: String { "Ja, in der Rotation" }

    func undelivered(_ count: Int, because reason: String) -> String { "\(count) ausstehend: \(reason)" }
    func usual(_ value: String) -> String { "Standard (\(value))" }
    func overridden(by source: String) -> String { "Durch \(source) gesetzt, mit Vorrang vor der Datei" }
    func notSaved(_ cause: String) -> String { "Nichts wurde gespeichert: \(cause)" }

    func typeAgain(keys: String) -> String {
        "Ein Backup enthält keine Keys. Gib diese in den Optionen neu ein: \(keys)"
    }

    func describe(_ overspending: Overspending) -> String {
        """
        scores.refresh kann \(overspending.calls) Abrufe \
        \(per(overspending.period)) auslösen, der Gratistarif von \
        \(overspending.provider) erlaubt \(overspending.allowed). Ist dein Tarif nicht größer, erhöhe den Wert oder \
        leere ihn, um im Limit zu bleiben.
        """
    }

    func describe(_ load: NtfyLoad) -> String {
        switch load {
        case .manyPeople(let count, let minutes, let notices):
            """
            \(count) Personen bekommen Mitteilungen, ntfy braucht also etwa \(minutes) min für alle. Der Gratistarif \
            von ntfy.sh endet zudem bei \(NtfyLoad.dailyLimit) Nachrichten am Tag. Mögliche Mitteilungen an alle pro \
            Tag: \(notices).
            """
        case .dailyLimitReached(let waiting):
            """
            Das Tageslimit von ntfy ist erreicht, bis 00:00 UTC wird niemand benachrichtigt. Wartende Nachrichten: \
            \(waiting). Wenn es eilt, gib auf anderem Weg Bescheid.
            """
        }
    }

    func setupStep(_ number: Int) -> String {
        let steps = [
            "der erste Admin", "der Standort", "die gezeigten Ligen", "die Lieblingsteams, falls es welche gibt",
        ]
        return "Schritt \(number) von \(steps.count): " + steps[number - 1]
    }

    func screensOnline(_ online: Int, of all: Int) -> String { "\(online) von \(all) online" }
    func version(_ number: String) -> String { "Version \(number)" }
    func lastSeen(_ age: String) -> String { "zuletzt gesehen: \(age)" }
    func moreScreens(_ count: Int) -> String { "Und \(count) mehr." }
}
