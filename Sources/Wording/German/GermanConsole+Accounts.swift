import Club

extension GermanConsole {
    var signIn: String { "Anmelden" }
    var signOut: String { "Abmelden" }
    var signUp: String { "Registrieren" }
    var newHere: String { "Neu hier? Registrieren" }
    var signUpNote: String { "Ein Admin des Clubs prüft deine Anfrage und schaltet dich frei." }
    var forgottenPassword: String { "Passwort vergessen? Ein Admin kann dir einen Link für ein neues geben." }
    var waitingForApproval: String { "Warten auf Freigabe" }
    var waitingNote: String { "Die Admins haben deine Anfrage. Komm wieder, sobald sie freigegeben ist." }
    var fullName: String { "Voller Name" }
    var nameHint: String { "Erst Vorname, dann Nachname" }
    var username: String { "Nutzername" }
    var usernameHint: String { "Zum Anmelden, etwa lukas.m" }
    var usernameRule: String { "nutze 2 bis 64 Zeichen: a–z, Ziffern oder . _ - @, ohne Leerzeichen" }
    var email: String { "E-Mail" }
    var emailHint: String { "Optional: Kinder brauchen keine" }
    var notAnEmail: String { "das ist keine E-Mail-Adresse" }
    var password: String { "Passwort" }
    var currentPassword: String { "Altes Passwort" }
    var newPassword: String { "Neues Passwort" }
    var wrongPassword: String { "das ist nicht das richtige" }
    var wrongNameOrPassword: String { "passt nicht zu diesem Nutzernamen" }
    var linkHasExpired: String {
        "Dieser Link wurde schon benutzt oder ist abgelaufen. Bitte einen Admin um einen neuen."
    }
    var role: String { "Rolle" }
    var levels: String { "Stufen" }
    var levelsHint: String { "Eine pro Mitglied; Eltern und Betreuer können mehrere haben" }
    var chooseALevel: String { "wähle mindestens eine" }
    var memberHasOneLevel: String { "ein Mitglied hat nur eine" }
    var levelNotOffered: String { "eine davon steht dir nicht offen" }
    var administrator: String { "Admin" }
    var administratorHint: String { "Verwaltet Anzeige, Optionen und Konten und sieht alle Stufen" }
    var changePassword: String { "Passwort ändern" }
    var changePasswordNote: String { "Meldet dich auf anderen Geräten ab" }
    var exportMyData: String { "Daten exportieren" }
    var exportNote: String { "Alle Daten über dich, als Datei" }
    var deleteMyAccount: String { "Mein Konto löschen" }
    var cannotBeUndone: String { "Das ist endgültig" }
    var deletionWarning: String {
        "Das Konto wird für immer gelöscht, samt seinem Platz in den Ranglisten aller Saisons, in den Kadern und unter den Torschützen."
    }
    var notifications: String { "Mitteilungen" }
    var notificationsAndCalendar: String { "Mitteilungen und Kalender" }
    var notifyMe: String { "Gib mir Bescheid" }
    var notifyMeHint: String { "Bei Terminen und Infos meiner Stufen, und wenn ein Spiel verlegt oder abgesagt wird" }
    var noChannelYet: String { "Der Club hat noch keine Mitteilungen eingerichtet, vorerst kommen also keine" }
    var onYourPhone: String { "Auf dem Handy" }
    var sendATest: String { "Test senden" }
    var calendar: String { "Kalender" }
    var calendarSteps: String { "Abonniere diese Adresse in deiner Kalender-App. Behalte sie für dich." }
    var renewNote: String { "Hat jemand anderes sie gesehen, erstelle neue. Die alten gelten dann nicht mehr." }
    var renewSecrets: String { "Thema und Adresse erneuern" }
    var accounts: String { "Konten" }
    var withoutLevel: String { "Ohne Stufe" }
    var theClub: String { "Der Club" }
    var approve: String { "Freigeben" }
    var reject: String { "Ablehnen" }
    var removeAccount: String { "Konto entfernen" }
    var makeResetLink: String { "Link für neues Passwort erstellen" }
    var resetLinkNote: String {
        "Gib diesen Link weiter. Er gilt einmal, zwei Tage lang, und wird nicht wieder angezeigt."
    }
    var inviteStaff: String { "Personal einladen" }
    var joinTheStaff: String { "Zum Personal dazukommen" }
    var staffInvitationNote: String {
        "Lass das scannen oder schick den Link. Er gilt für eine Person, zwei Tage lang, und wird nicht wieder angezeigt."
    }
    var whatStaffDo: String {
        "Das Personal steuert Fernbedienung, Infos und Aktionen. Es sieht keine Optionen, Keys oder Personen."
    }
    var linkIsForThisMachine: String {
        "Du hast die Konsole am Kiosk selbst geöffnet, ein Handy erreicht diesen Link daher vielleicht nicht. Erstelle ihn am Handy."
    }
    var levelsNote: String { "Von den Jüngsten zu den Ältesten. Leere einen Namen, um die Stufe zu entfernen." }
    var newLevel: String { "Neue Stufe" }
    var position: String { "Wo" }
    var lastPosition: String { "Am Ende" }
    var isThereTwice: String { "zwei Stufen heißen so" }
    var newSeason: String { "Neue Saison" }
    var newSeasonNote: String { "Wähle, wer aufrückt; Rangliste und Spiele kommen ins Archiv" }
    var newSeasonWarning: String {
        "Prüfe, wohin jede Person kommt. Die Rangliste und die bisherigen Spiele werden archiviert; Teams, Kader und kommende Spiele bleiben. Das ist endgültig."
    }
    var endingSeasonName: String { "Name der alten Saison" }
    var startNewSeason: String { "Neue Saison starten" }

    var someoneIsWaiting: String { "Jemand hat sich registriert und wartet auf Freigabe." }
    var testNotification: String { "Mitteilungen kommen an." }

    func passwordHint(least: Int) -> String { "Mindestens \(least) Zeichen" }

    func passwordLength(_ range: ClosedRange<Int>) -> String {
        "nutze \(range.lowerBound) bis \(range.upperBound) Zeichen"
    }

    func ntfySteps(server: String) -> String {
        "Installiere die ntfy-App und abonniere dieses Thema auf \(server). Behalte es für dich."
    }

    func signedUp(on date: String) -> String { "registriert am \(date)" }
    func level(_ number: Int) -> String { "Stufe \(number)" }
    func before(_ name: String) -> String { "Vor \(name)" }
    func levelCount(most: Int) -> String { "ein Club hat 1 bis \(most) Stufen" }
    func notifications(areOn: Bool) -> String { areOn ? "Mitteilungen sind an" : "Mitteilungen sind aus" }

    func name(_ role: Role) -> String {
        switch role {
        case .member: "Mitglied"
        case .parent: "Elternteil"
        case .tutor: "Betreuer"
        case .staff: "Personal"
        }
    }
}
