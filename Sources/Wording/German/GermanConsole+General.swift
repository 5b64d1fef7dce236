import Club

extension GermanConsole {
    var wall: String { "Anzeige" }
    var people: String { "Leute" }
    var settings: String { "Optionen" }
    var account: String { "Konto" }
    var add: String { "Hinzufügen" }
    var apply: String { "Anwenden" }
    var copy: String { "Kopieren" }
    var copied: String { "Kopiert" }
    var edit: String { "Ändern" }
    var finish: String { "Fertig" }
    var next: String { "Weiter" }
    var remove: String { "Entfernen" }
    var save: String { "Speichern" }
    var search: String { "Suchen" }
    var yes: String { "Ja" }
    var no: String { "Nein" }
    var checkTheFields: String { "Nichts wurde gespeichert. Prüfe die markierten Felder." }
    var isRequired: String { "das fehlt noch" }
    var notInTheList: String { "das steht nicht mehr in der Liste" }
    var cannotDoThat: String { "Das geht nicht" }
    var backToStart: String { "Zur Startseite" }
    var notFound: String { "Diese Seite gibt es nicht. Vielleicht wurde sie entfernt." }
    var forbidden: String { "Dein Konto darf das nicht." }
    var staleForm: String {
        "Das Formular ist veraltet oder Cookies sind aus. Geh zurück, lade die Seite neu und versuch es noch mal."
    }
    var tooBusy: String { "Die Konsole bekommt gerade zu viele Daten. Geh zurück und sende es gleich noch mal." }
    var tooMuchText: String { "Das ist viel zu viel Text für das Formular. Geh zurück und kürze ihn." }
    var unknownHost: String {
        "Die Konsole antwortet nicht auf diesen Namen. Nutze ihre IP-Adresse oder setze console.url."
    }

    func atMost(characters: Int) -> String { "nutze höchstens \(characters) Zeichen" }

    func wholeNumber(in range: ClosedRange<Int>) -> String {
        "nutze eine ganze Zahl von \(range.lowerBound) bis \(range.upperBound)"
    }

    func fileTooLarge(megabytes: Int) -> String { "die Datei hat über \(megabytes) MB" }

    func changedMeanwhile(now: String) -> String {
        "Jemand hat das inzwischen geändert. Speichere erneut, um diese Fassung zu ersetzen:\n\(now)"
    }

    func failure(_ cause: String?) -> String {
        "Am Kiosk ist etwas schiefgegangen: " + (cause ?? "Die Ursache steht im Protokoll.")
    }

    func tooManyTries(wait time: String) -> String { "Zu viele Versuche. Warte \(time)." }

    func describe(_ outcome: Outcome) -> String {
        switch outcome {
        case .saved: "Gespeichert."
        case .savedButOverridden:
            "In der Datei gespeichert, aber --set oder die Umgebung hat Vorrang."
        case .approved: "Freigegeben."
        case .removed: "Entfernt."
        case .cancelled: "Abgesagt."
        case .sent: "Ist unterwegs."
        case .seasonStarted: "Die neue Saison hat begonnen."
        case .accountDeleted: "Dein Konto ist gelöscht."
        case .screenAdded: "Hinzugefügt. Er verbindet sich gleich."
        case .lookingForHub:
            "Zehn Minuten lang zeigt die Anzeige einen Code, sobald sie einen Hub findet. Bestätige ihn in der Konsole des Hubs."
        }
    }

    func describe(_ error: ClubError) -> String {
        switch error {
        case .changedMeanwhile:
            "Jemand hat das inzwischen geändert, daher ist nichts passiert. Öffne es erneut."
        case .usernameTaken: "der ist schon vergeben"
        case .lastAdministrator:
            "Der letzte Admin muss bleiben. Ernenne erst einen anderen."
        case .followsTooMany(let most):
            "Du kannst höchstens \(most) Favoriten haben. Entferne erst einen."
        case .tooManyWaiting:
            "Zu viele warten auf Freigabe. Frag einen Admin."
        case .nameInRanking: "der Name steht schon in der Rangliste"
        case .accountInRanking: "das Konto steht schon in der Rangliste"
        case .rankingFull:
            "Eine Rangliste fasst \(Ranking.mostPlayers) Personen."
        case .tooManyPromotions(let most): "Es kann \(most) Aktionen geben. Entferne erst eine."
        case .tooMany(let most): "Es sind höchstens \(most) möglich."
        case .nameTaken: "diesen Namen gibt es schon"
        case .hasMatches: "Dazu gibt es Spiele aus dieser oder einer früheren Saison, daher bleibt der Eintrag."
        case .calledOff: "Dieses Spiel ist verlegt oder abgesagt."
        case .ageGroupInUse: "sie hat noch Personen, Termine oder Teams"
        }
    }
}
