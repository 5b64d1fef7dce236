extension GermanConsole {
    var guide: String { "Programm" }
    var guideNote: String { "Was hier läuft, und auf welchem Fernseher" }
    var guideIsLeftOut: String {
        "Das Programm gehört nicht zu den Ansichten dieser Anzeige. Unter „Bildschirme“ lässt es sich hinzufügen."
    }
    var addAMatch: String { "Spiel hinzufügen" }
    var addAnEvent: String { "Event hinzufügen" }
    var eventKindHint: String { "Zum Beispiel Boxen oder Quizabend" }
    var isTooFarAhead: String { "das ist mehr als ein Jahr entfernt" }
    var everyMatchOf: String { "Jedes Spiel dieser Teams" }
    var forCustomers: String { "Für Gäste" }
    var forCustomersNote: String { "Eine Seite, ein Kalender und ein Aushang" }
    var someListingsClash: String { "Einiges überschneidet sich. Es ist unten markiert." }
    var television: String { "Fernseher" }
    var anotherTelevision: String { "Weiterer Fernseher" }
    var televisionHint: String { "Zum Beispiel Leinwand. Er braucht keinen Kiosk" }
    var channel: String { "Sender" }
    var showWithSound: String { "Mit Ton" }
    var sheetToPrint: String { "Aushang" }
    var print: String { "Drucken" }

    func atMost(places: Int) -> String { "wähle höchstens \(places)" }
    func guideHolds(_ most: Int) -> String { "Das Programm enthält nur die nächsten \(most) Einträge." }
    func clash(with other: String, on place: String) -> String { "Überschneidet sich mit \(other) (\(place))" }
    func soundClash(with other: String) -> String { "\(other) läuft gleichzeitig mit Ton" }
}
