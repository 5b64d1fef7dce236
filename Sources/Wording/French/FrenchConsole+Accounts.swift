import Club

extension FrenchConsole {
    var signIn: String { "Se connecter" }
    var signOut: String { "Déconnexion" }
    var signUp: String { "S’inscrire" }
    var newHere: String { "Première visite\u{A0}? Inscrivez-vous" }
    var signUpNote: String { "Un administrateur du club examinera votre demande et vous donnera l’accès." }
    var forgottenPassword: String {
        "Mot de passe oublié\u{A0}? Un administrateur peut vous donner un lien pour en choisir un autre."
    }
    var waitingForApproval: String { "En attente de validation" }
    var waitingNote: String { "Les administrateurs ont reçu votre demande. Revenez quand l’un d’eux l’aura validée." }
    var fullName: String { "Prénom et nom" }
    var nameHint: String { "Le prénom, puis le nom" }
    var username: String { "Identifiant" }
    var usernameHint: String { "Pour vous connecter, par exemple lucas.m" }
    var usernameRule: String { "utilisez 2 à 64 lettres sans accent, chiffres ou . _ - @, sans espace" }
    var email: String { "E-mail" }
    var emailHint: String { "Facultatif\u{A0}: inutile pour les enfants" }
    var notAnEmail: String { "ce n’est pas une adresse e-mail" }
    var password: String { "Mot de passe" }
    var currentPassword: String { "Mot de passe actuel" }
    var newPassword: String { "Nouveau mot de passe" }
    var wrongPassword: String { "ce n’est pas le bon" }
    var wrongNameOrPassword: String { "il ne correspond pas à cet identifiant" }
    var linkHasExpired: String { "Ce lien a déjà servi ou a expiré. Demandez-en un autre à un administrateur." }
    var role: String { "Rôle" }
    var levels: String { "Catégories" }
    var levelsHint: String { "Une seule par membre\u{A0}; parents et éducateurs peuvent en avoir plusieurs" }
    var chooseALevel: String { "choisissez-en au moins une" }
    var memberHasOneLevel: String { "un membre n’en a qu’une" }
    var levelNotOffered: String { "l’une d’elles ne vous est pas ouverte" }
    var administrator: String { "Administrateur" }
    var administratorHint: String { "Gère l’écran, les réglages et les comptes, et voit toutes les catégories" }
    var changePassword: String { "Changer de mot de passe" }
    var changePasswordNote: String { "Vous déconnecte de vos autres appareils" }
    var exportMyData: String { "Exporter mes données" }
    var exportNote: String { "Tout ce qui vous concerne, dans un fichier" }
    var deleteMyAccount: String { "Supprimer mon compte" }
    var cannotBeUndone: String { "C’est définitif" }
    var deletionWarning: String {
        "Le compte est effacé pour de bon, avec sa place au classement de chaque saison, dans les effectifs et parmi les buteurs."
    }
    var notifications: String { "Notifications" }
    var notificationsAndCalendar: String { "Notifications et agenda" }
    var notifyMe: String { "Me prévenir" }
    var notifyMeHint: String { "Des activités et infos de mes catégories, et quand un match est déplacé ou annulé" }
    var noChannelYet: String {
        "Le club n’a pas encore activé les notifications\u{A0}: vous n’en recevrez pas pour l’instant"
    }
    var onYourPhone: String { "Sur votre téléphone" }
    var sendATest: String { "M’envoyer un test" }
    var calendar: String { "Agenda" }
    var calendarSteps: String { "Ajoutez cette adresse à votre agenda comme abonnement. Gardez-la pour vous." }
    var renewNote: String {
        "Si quelqu’un d’autre les a vus, créez-en de nouveaux. Les anciens ne fonctionneront plus."
    }
    var renewSecrets: String { "Changer de sujet et d’adresse" }
    var accounts: String { "Comptes" }
    var withoutLevel: String { "Sans catégorie" }
    var theClub: String { "Le club" }
    var approve: String { "Valider" }
    var reject: String { "Refuser" }
    var removeAccount: String { "Supprimer le compte" }
    var makeResetLink: String { "Créer un lien de réinitialisation" }
    var resetLinkNote: String {
        "Transmettez ce lien. Il sert une seule fois, sous deux jours, et ne sera plus affiché."
    }
    var inviteStaff: String { "Inviter un membre du personnel" }
    var joinTheStaff: String { "Rejoindre le personnel" }
    var staffInvitationNote: String {
        "Faites scanner ce code ou envoyez le lien. Il vaut pour une personne, pendant deux jours, et ne sera plus affiché."
    }
    var whatStaffDo: String {
        "Le personnel gère la télécommande, les infos et les promotions. Il ne voit ni réglages, ni clés, ni personnes."
    }
    var linkIsForThisMachine: String {
        "Vous avez ouvert la console sur la borne même\u{A0}: un téléphone risque de ne pas pouvoir ouvrir ce lien. Créez-le depuis un téléphone."
    }
    var levelsNote: String { "Des plus jeunes aux plus âgés. Effacez un nom pour supprimer sa catégorie." }
    var newLevel: String { "Nouvelle catégorie" }
    var position: String { "Place" }
    var lastPosition: String { "En dernier" }
    var isThereTwice: String { "deux catégories portent ce nom" }
    var newSeason: String { "Nouvelle saison" }
    var newSeasonNote: String { "Choisir qui monte, et archiver le classement et les matchs" }
    var newSeasonWarning: String {
        "Vérifiez où va chacun. Le classement et les matchs passés sont archivés\u{A0}; les équipes, les effectifs et les matchs à venir restent. C’est définitif."
    }
    var endingSeasonName: String { "Nom de la saison qui s’achève" }
    var startNewSeason: String { "Lancer la nouvelle saison" }

    var someoneIsWaiting: String { "Une nouvelle inscription attend votre validation." }
    var testNotification: String { "Vous recevez bien les notifications." }

    func passwordHint(least: Int) -> String { "Au moins \(least) caractères" }

    func passwordLength(_ range: ClosedRange<Int>) -> String {
        "utilisez de \(range.lowerBound) à \(range.upperBound) caractères"
    }

    func ntfySteps(server: String) -> String {
        "Installez l’appli ntfy et abonnez-vous à ce sujet sur \(server). Gardez-le pour vous."
    }

    func signedUp(on date: String) -> String { "inscription le \(date)" }
    func level(_ number: Int) -> String { "Catégorie \(number)" }
    func before(_ name: String) -> String { "Avant \(name)" }
    func levelCount(most: Int) -> String { "un club a de 1 à \(most) catégories" }
    func notifications(areOn: Bool) -> String { areOn ? "Notifications activées" : "Notifications désactivées" }

    func name(_ role: Role) -> String {
        switch role {
        case .member: "Membre"
        case .parent: "Parent"
        case .tutor: "Éducateur"
        case .staff: "Personnel"
        }
    }
}
