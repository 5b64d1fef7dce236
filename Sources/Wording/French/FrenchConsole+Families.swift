import Club

extension FrenchConsole {
    var children: String { "Enfants" }
    var childrenHint: String { "Prénom et nom de votre enfant\u{A0}; s’il y en a plusieurs, un par ligne" }
    var confirmChildrenHint: String { "Vérifiez que ce sont bien les siens. Enregistrer les confirme" }
    var coming: String { "Vient" }
    var notComing: String { "Ne vient pas" }
    var noAnswer: String { "Sans réponse" }
    var whoIsComing: String { "Qui vient" }
    var reason: String { "Motif" }
    var isOnAgain: String { "A finalement lieu" }
    var when: String { "Quand" }
    var notificationOffer: String {
        "Voulez-vous savoir sur votre téléphone quand quelque chose est déplacé ou annulé\u{A0}?"
    }
    var noThanks: String { "Non, merci" }
    var notifyMeOfGoals: String { "Chaque but des matchs de mes catégories" }
    var notifyMeOfResults: String { "Leurs résultats" }
    var subscribeInApp: String { "S’abonner dans l’appli Android" }
    var subscribeInBrowser: String { "S’abonner sur iPhone ou navigateur" }
    var addToCalendar: String { "Ajouter à mon agenda" }
    var sendToFamiliesToo: String { "L’envoyer aussi aux familles" }
    var nobodyWillBeTold: String { "Personne ne reçoit encore de notifications" }

    func willBeTold(_ count: Int, of all: Int) -> String { "Personnes qui seront prévenues\u{A0}: \(count) sur \(all)" }
    func willBeTold(each counts: String) -> String { "Personnes qui seraient prévenues\u{A0}: \(counts)" }
    func correction(_ score: String) -> String { "Correction\u{A0}: \(score)" }
    func matchesHaveChanged(_ count: Int) -> String { "\(count) matchs ont changé" }

    func describe(_ move: SeasonMove, to levels: String) -> String {
        switch move {
        case .up: "Monte → \(levels)"
        case .stay: "Reste\u{A0}: \(levels)"
        case .leave: "Arrête → \(levels)"
        }
    }
}
