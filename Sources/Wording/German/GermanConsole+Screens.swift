extension GermanConsole {
    var screensNote: String { "Alle Bildschirme des Lokals und der Hub" }
    var posters: String { "Plakate" }
    var allScreens: String { "Alle Bildschirme" }
    var severalAtOnce: String { "Mehrere zugleich" }
    var thisKiosk: String { "Dieser Kiosk" }
    var isDark: String { "Dunkel" }
    var inUse: String { "In Benutzung" }
    var pinned: String { "Angeheftet" }
    var noDisplay: String { "Kein Monitor angeschlossen" }
    var flashName: String { "Namen zeigen" }
    var blank: String { "Abdunkeln" }
    var unblank: String { "Einschalten" }
    var group: String { "Gruppe" }
    var groupHint: String { "Optional. Die Bildschirme einer Gruppe lassen sich gemeinsam steuern" }
    var screenNameHint: String { "Wo er hängt, zum Beispiel Garten" }
    var screenNameTaken: String { "ein anderer Bildschirm heißt schon so" }
    var removeThisScreen: String { "Diesen Bildschirm entfernen" }
    var removalEndsAccess: String { "Er verliert sofort seinen Zugang. Danach muss er neu hinzugefügt werden." }
    var removalLeavesAccess: String {
        "Das nimmt ihn nur von der Liste. Um den Zugang zu beenden, lösche sein Konto bei deinem Broker."
    }
    var addAScreen: String { "Bildschirm hinzufügen" }
    var howToAddAScreen: String {
        "Schalte einen neuen Bildschirm ein, oder aus und wieder ein. Zehn Minuten lang zeigt er einen Code: Scanne ihn oder tippe ihn unter „Bildschirm hinzufügen“ ein."
    }
    var codeOnTheScreen: String { "Code auf dem Bildschirm" }
    var noScreenHasThatCode: String { "kein Bildschirm in diesem Netz zeigt diesen Code" }
    var makeThisTheHub: String { "Zum Hub machen" }
    var makeThisTheHubNote: String {
        "Bei mehreren Bildschirmen ist einer der Hub. Er holt die Spielstände für alle, und du steuerst alle von hier. Er bleibt selbst ein Bildschirm."
    }
    var stopBeingTheHub: String { "Nicht mehr Hub sein" }
    var stopBeingTheHubNote: String {
        "Die anderen Bildschirme bekommen keine Spielstände mehr, bis dies wieder der Hub ist."
    }
    var joinAHub: String { "Einem Hub beitreten" }
    var joinAHubNote: String { "Ist hier ein anderer Kiosk der Hub, kann dieser Bildschirm alles von ihm beziehen." }
    var leaveTheHub: String { "Hub verlassen" }
    var leaveTheHubNote: String {
        "Dieser Bildschirm bezieht alles von einem Hub. Allein fragt er die Anbieter selbst."
    }
    var mosquittoIsMissing: String {
        "Ein Hub braucht Mosquitto. Installiere es mit „sudo apt install mosquitto“, dann startet der Hub von selbst."
    }
    var consoleIsLocal: String {
        "Kein Bildschirm kann beitreten, solange die Konsole nur auf diesem Gerät antwortet. Setze console.listen auf 0.0.0.0:8080."
    }

    func confirmed(by done: Int, of all: Int) -> String {
        done == all ? "Erledigt." : "Bisher auf \(done) von \(all) erledigt."
    }
    func keepsItsOwn(_ settings: String) -> String { "Nicht vom Hub: \(settings)" }
    func hubIsAt(_ address: String) -> String {
        "Unter \(address) gibt es einen Hub. Ist es deiner, musst du diesen Bildschirm nicht einrichten."
    }
    func hubCannotBeFound(_ cause: String) -> String {
        "Neue Bildschirme finden diesen Hub nicht. Ist avahi-daemon installiert und aktiv? (\(cause))"
    }

    func describe(_ delivery: Delivery) -> String {
        switch delivery {
        case .done: "Erledigt"
        case .sending: "Wird gesendet…"
        case .waitingForCustomer: "Jemand benutzt den Bildschirm. Die Änderung wartet so lange"
        case .whenItIsBack: "Er übernimmt die Änderung, sobald er zurück ist"
        case .notKept:
            "Die letzte Änderung bleibt nicht: Der Bildschirm kann sie nicht speichern, oder seine Startoptionen gehen vor"
        case .tooOld: "Aktualisiere ihn, um ihn von hier zu steuern"
        }
    }
}
