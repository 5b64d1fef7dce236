import Club
import Updates

extension FrenchConsole {
    var welcome: String { "Bienvenue sur iSport" }
    var setupCode: String { "Code d’activation" }
    var setupCodeHint: String { "L’écran l’affiche après le démarrage, tout comme isport doctor" }
    var wrongCode: String { "ce n’est pas le code affiché à l’écran" }
    var yourVenue: String { "Votre lieu" }
    var venueName: String { "Nom à l’écran" }
    var language: String { "Langue" }
    var isThisAClub: String { "Est-ce un club de jeunes\u{A0}?" }
    var clubHint: String { "Un club a des comptes, des activités et un classement" }
    var mayBettingShow: String { "Peut-on afficher les paris\u{A0}?" }
    var leagues: String { "Championnats" }
    var teams: String { "Équipes suivies" }
    var findALeague: String { "Championnat ou pays" }
    var findATeam: String { "Une équipe de vos championnats" }
    var chosen: String { "Votre choix" }
    var noneChosen: String { "Rien pour l’instant." }
    var nothingMoreFound: String { "Rien d’autre ne porte ce nom." }
    var whatTheWallShows: String { "À l’écran en ce moment" }
    var noWall: String { "Aucun écran n’est relié à cette console." }
    var nextScreen: String { "Page suivante" }
    var pinAMatch: String { "Épingler un match" }
    var noMatchPinned: String { "Aucun\u{A0}: garder la rotation" }
    var tvDelay: String { "Retard TV, en secondes" }
    var notices: String { "Infos" }
    var newNotice: String { "Nouvelle info" }
    var post: String { "Publier" }
    var noBar: String { "retirez le signe |" }
    var sources: String { "Sources" }
    var downloadBackup: String { "Télécharger une sauvegarde" }
    var backupNote: String { "Elle contient des données personnelles\u{A0}: gardez-la en lieu sûr" }
    var restoreABackup: String { "Restaurer une sauvegarde" }
    var restoreNote: String { "Celles des dernières nuits sont conservées" }
    var noBackupsYet: String { "Aucune pour l’instant. La première se fait quelques minutes après le démarrage." }
    var keptBackupsNote: String {
        "Elles sont sur le disque de la borne. Téléchargez-en une de temps en temps, au cas où il tomberait en panne."
    }
    var goBackToThis: String { "Revenir à celle-ci" }
    var beforeLastRestore: String { "Avant la dernière restauration" }
    var restoreWarning: String {
        "Les comptes, le club, les tickets et les réglages reviennent à leur état d’alors. L’état actuel est conservé dans une autre sauvegarde."
    }
    var restore: String { "Restaurer" }
    var restored: String { "Sauvegarde restaurée. Vous devrez peut-être vous reconnecter." }
    var clubWasKept: String {
        "Cette sauvegarde date d’avant la configuration\u{A0}: les comptes et le club ont été conservés."
    }
    var ntfyRemedy: String {
        "Pour en envoyer plus, prenez un forfait payant et renseignez ntfy.token, ou hébergez votre serveur ntfy et mettez ntfy.paced sur no."
    }
    var secretIsSet: String { "Défini\u{A0}; tapez pour remplacer" }
    var removeSecret: String { "Supprimer" }
    var retypeTheKey: String { "à saisir de nouveau, car son adresse de destination change" }
    var screens: String { "Écrans" }
    var online: String { "En ligne" }
    var offline: String { "Hors ligne" }
    var noScreens: String {
        "Aucun écran ne s’est encore connecté. Donnez à chacun les fleet.broker et fleet.topic de ce hub."
    }
    var slipFollowsTheWall: String {
        "Cette page suit l’écran toute seule, tant que votre téléphone peut joindre la borne."
    }
    var kioskIsOutOfReach: String {
        "Pas à jour\u{A0}: la borne est injoignable. Êtes-vous toujours sur son Wi-Fi\u{A0}?"
    }

    var scores: String { "Scores" }
    var bettingUnanswered: String { "Pas dans un club\u{A0}; sinon, inchangé" }
    var bettingOff: String { "Jamais" }
    var bettingOnTouch: String { "Seulement sur demande" }
    var bettingOnWall: String { "Oui, dans la rotation" }

    func undelivered(_ count: Int, because reason: String) -> String { "\(count) en attente\u{A0}: \(reason)" }
    func usual(_ value: String) -> String { "Par défaut (\(value))" }
    func overridden(by source: String) -> String { "Défini par \(source), qui a la priorité sur le fichier" }
    func notSaved(_ cause: String) -> String { "Rien n’a été enregistré\u{A0}: \(cause)" }

    func typeAgain(keys: String) -> String {
        "Une sauvegarde ne contient pas les clés. Ressaisissez celles-ci dans Réglages\u{A0}: \(keys)"
    }

    func describe(_ overspending: Overspending) -> String {
        """
        scores.refresh peut faire \(overspending.calls) requêtes \
        \(per(overspending.period)), et le forfait gratuit \
        \(overspending.provider) en autorise \(overspending.allowed). Sauf si vous avez un forfait supérieur, \
        augmentez ce réglage, ou videz-le pour rester dans la limite.
        """
    }

    func describe(_ load: NtfyLoad) -> String {
        switch load {
        case .manyPeople(let count, let minutes, let notices):
            """
            \(count) personnes reçoivent les notifications\u{A0}: ntfy met environ \(minutes)\u{A0}min à toutes les \
            prévenir. Le forfait gratuit de ntfy.sh est en outre limité à \(NtfyLoad.dailyLimit) messages par jour. \
            Envois à tous possibles par jour\u{A0}: \(notices).
            """
        case .dailyLimitReached(let waiting):
            """
            La limite quotidienne de ntfy est atteinte\u{A0}: personne ne sera prévenu avant 00:00 UTC. Messages en \
            attente\u{A0}: \(waiting). En cas d’urgence, prévenez autrement.
            """
        }
    }

    func setupStep(_ number: Int) -> String {
        let steps = [
            "le premier administrateur", "le lieu", "les championnats à afficher", "vos équipes de cœur, s’il y en a",
        ]
        return "Étape \(number) sur \(steps.count)\u{A0}: " + steps[number - 1]
    }

    func screensOnline(_ online: Int, of all: Int) -> String { "\(online) sur \(all) en ligne" }
    func version(_ number: String) -> String { "Version \(number)" }
    func lastSeen(_ age: String) -> String { "vu \(age)" }
    func moreScreens(_ count: Int) -> String { count < 2 ? "Et \(count) autre." : "Et \(count) autres." }
}
