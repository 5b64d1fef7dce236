import Club

extension ItalianConsole {
    var signIn: String { "Accedi" }
    var signOut: String { "Esci" }
    var signUp: String { "Iscriviti" }
    var newHere: String { "Prima volta? Iscriviti" }
    var signUpNote: String { "Un amministratore del club vedrà la tua richiesta e ti farà entrare." }
    var forgottenPassword: String {
        "Password dimenticata? Un amministratore può darti un link per sceglierne una nuova."
    }
    var waitingForApproval: String { "In attesa di approvazione" }
    var waitingNote: String { "Gli amministratori hanno la tua richiesta. Torna quando l’avranno approvata." }
    var fullName: String { "Nome e cognome" }
    var nameHint: String { "Prima il nome, poi il cognome" }
    var username: String { "Nome utente" }
    var usernameHint: String { "Serve per accedere, ad esempio marco.r" }
    var usernameRule: String { "usa da 2 a 64 lettere senza accenti, cifre o . _ - @, senza spazi" }
    var email: String { "E-mail" }
    var emailHint: String { "Facoltativa: ai ragazzi non serve" }
    var notAnEmail: String { "non è un indirizzo e-mail" }
    var password: String { "Password" }
    var currentPassword: String { "Password attuale" }
    var newPassword: String { "Nuova password" }
    var wrongPassword: String { "non è quella giusta" }
    var wrongNameOrPassword: String { "non corrisponde a questo nome utente" }
    var linkHasExpired: String { "Il link è già stato usato o è scaduto. Chiedine un altro a un amministratore." }
    var role: String { "Ruolo" }
    var levels: String { "Livelli" }
    var levelsHint: String { "Uno per i ragazzi; genitori e tutor possono averne più di uno" }
    var chooseALevel: String { "scegline almeno uno" }
    var memberHasOneLevel: String { "un ragazzo ne ha uno solo" }
    var levelNotOffered: String { "uno di questi non è disponibile per te" }
    var administrator: String { "Amministratore" }
    var administratorHint: String { "Gestisce schermo, opzioni e account, e vede tutti i livelli" }
    var changePassword: String { "Cambia password" }
    var changePasswordNote: String { "Ti disconnette dagli altri dispositivi" }
    var exportMyData: String { "Esporta i miei dati" }
    var exportNote: String { "Tutto ciò che ti riguarda, in un file" }
    var deleteMyAccount: String { "Elimina il mio account" }
    var cannotBeUndone: String { "Non si può annullare" }
    var deletionWarning: String {
        "L’account viene cancellato per sempre, con il suo posto nelle classifiche di ogni stagione, nelle rose e tra i marcatori."
    }
    var notifications: String { "Notifiche" }
    var notificationsAndCalendar: String { "Notifiche e calendario" }
    var notifyMe: String { "Avvisami" }
    var notifyMeHint: String {
        "Per attività e avvisi dei miei livelli, e quando una partita viene spostata o annullata"
    }
    var noChannelYet: String { "Il club non ha ancora attivato le notifiche: per ora non ne arriveranno" }
    var onYourPhone: String { "Sul telefono" }
    var sendATest: String { "Inviami una prova" }
    var calendar: String { "Calendario" }
    var calendarSteps: String { "Aggiungi questo indirizzo al tuo calendario come iscrizione. Non darlo ad altri." }
    var renewNote: String { "Se qualcun altro li ha visti, creane di nuovi. I vecchi smettono di funzionare." }
    var renewSecrets: String { "Crea nuovi argomento e indirizzo" }
    var accounts: String { "Account" }
    var withoutLevel: String { "Senza livello" }
    var theClub: String { "Il club" }
    var approve: String { "Approva" }
    var reject: String { "Rifiuta" }
    var removeAccount: String { "Rimuovi l’account" }
    var makeResetLink: String { "Crea un link per una nuova password" }
    var resetLinkNote: String { "Consegna questo link. Vale una sola volta, per due giorni, e non verrà più mostrato." }
    var inviteStaff: String { "Invita qualcuno nello staff" }
    var joinTheStaff: String { "Entra nello staff" }
    var staffInvitationNote: String {
        "Faglielo inquadrare, o mandagli il link. Vale per una persona, per due giorni, e non viene più mostrato."
    }
    var whatStaffDo: String {
        "Lo staff usa il telecomando, gli avvisi e le promozioni. Non vede impostazioni, chiavi né persone."
    }
    var linkIsForThisMachine: String {
        "Hai aperto la console sul chiosco stesso, quindi un telefono potrebbe non raggiungere questo link. Crealo da un telefono."
    }
    var levelsNote: String { "Dai più piccoli ai più grandi. Svuota un nome per togliere quel livello." }
    var newLevel: String { "Nuovo livello" }
    var position: String { "Dove" }
    var lastPosition: String { "Per ultimo" }
    var isThereTwice: String { "due livelli hanno questo nome" }
    var newSeason: String { "Nuova stagione" }
    var newSeasonNote: String { "Scegli chi sale di livello e archivia classifica e partite" }
    var newSeasonWarning: String {
        "Controlla dove va ciascuno. La classifica e le partite passate vengono archiviate; squadre, rose e partite in programma restano. Non si può annullare."
    }
    var endingSeasonName: String { "Nome della stagione che finisce" }
    var startNewSeason: String { "Inizia la nuova stagione" }

    var someoneIsWaiting: String { "C’è una nuova iscrizione da approvare." }
    var testNotification: String { "Le notifiche ti arrivano." }

    func passwordHint(least: Int) -> String { "Almeno \(least) caratteri" }

    func passwordLength(_ range: ClosedRange<Int>) -> String {
        "usa da \(range.lowerBound) a \(range.upperBound) caratteri"
    }

    func ntfySteps(server: String) -> String {
        "Installa l’app ntfy e iscriviti a questo argomento su \(server). Non darlo ad altri."
    }

    func signedUp(on date: String) -> String { "iscrizione di \(date)" }
    func level(_ number: Int) -> String { "Livello \(number)" }
    func before(_ name: String) -> String { "Prima di \(name)" }
    func levelCount(most: Int) -> String { "un club ha da 1 a \(most) livelli" }
    func notifications(areOn: Bool) -> String { areOn ? "Notifiche attive" : "Notifiche disattivate" }

    func name(_ role: Role) -> String {
        switch role {
        case .member: "Ragazzo"
        case .parent: "Genitore"
        case .tutor: "Tutor"
        case .staff: "Staff"
        }
    }
}
