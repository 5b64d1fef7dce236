import Club

extension GermanConsole {
    var children: String { "Kinder" }
    var childrenHint: String { "Vor- und Nachname deines Kindes; bei mehreren eins pro Zeile" }
    var confirmChildrenHint: String { "Prüfe, ob sie zu dieser Person gehören. Speichern bestätigt sie" }
    var coming: String { "Kommt" }
    var notComing: String { "Kommt nicht" }
    var noAnswer: String { "Keine Antwort" }
    var whoIsComing: String { "Wer kommt" }
    var reason: String { "Grund" }
    var isOnAgain: String { "Findet doch statt" }
    var when: String { "Wann" }
    var notificationOffer: String { "Möchtest du aufs Handy erfahren, wenn etwas verlegt oder abgesagt wird?" }
    var noThanks: String { "Nein, danke" }
    var notifyMeOfGoals: String { "Jedes Tor in Spielen meiner Stufen" }
    var notifyMeOfResults: String { "Ihre Ergebnisse" }
    var subscribeInApp: String { "In der Android-App abonnieren" }
    var subscribeInBrowser: String { "Auf dem iPhone oder im Browser" }
    var addToCalendar: String { "Zu meinem Kalender hinzufügen" }
    var sendToFamiliesToo: String { "Auch an die Familien senden" }
    var nobodyWillBeTold: String { "Noch niemand erhält Mitteilungen" }

    func willBeTold(_ count: Int, of all: Int) -> String { "Benachrichtigt werden: \(count) von \(all)" }
    func willBeTold(each counts: String) -> String { "Benachrichtigt würden: \(counts)" }
    func correction(_ score: String) -> String { "Korrektur: \(score)" }
    func matchesHaveChanged(_ count: Int) -> String { "\(count) Spiele haben sich geändert" }

    func describe(_ move: SeasonMove, to levels: String) -> String {
        switch move {
        case .up: "Rückt auf → \(levels)"
        case .stay: "Bleibt: \(levels)"
        case .leave: "Hört auf → \(levels)"
        }
    }
}
