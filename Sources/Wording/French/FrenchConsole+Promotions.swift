import Promotions

extension FrenchConsole {
    var promotions: String { "Promotions" }
    var promotionsNote: String { "Un happy hour, un menu ou un événement, à l’écran" }
    var noPromotionsYet: String { "Aucune pour l’instant. Ajoutez-en une pour la voir ici comme à l’écran." }
    var promotionsAreLeftOut: String {
        "Les promotions ne font pas partie des pages de cet écran. Un administrateur peut les ajouter dans les réglages."
    }
    var newPromotion: String { "Nouvelle promotion" }
    var promotionText: String { "Texte" }
    var link: String { "Lien" }
    var linkHint: String { "Facultatif. L’écran l’affiche en QR code" }
    var firstDate: String { "Premier jour" }
    var lastDate: String { "Dernier jour" }
    var days: String { "Jours" }
    var scheduleNote: String { "Un champ vide ne fixe aucune limite. Les horaires peuvent dépasser minuit." }
    var noSuchWeekday: String { "aucun ne tombe entre ces dates" }
    var noneMeansEveryScreen: String { "Sans sélection, tous les écrans l’affichent" }
    var asOnTheWall: String { "Aperçu à l’écran" }
    var startNow: String { "Lancer" }
    var stopNow: String { "Arrêter" }
    var backToSchedule: String { "Suivre l’horaire" }
    var always: String { "Toujours" }

    func notALink(longest: Int) -> String {
        "indiquez une adresse web comme example.org/menu, de \(longest) caractères au plus"
    }

    func promotionsTake(percent: String) -> String {
        "Les promotions en cours se partagent \(percent) des passages à l’écran. Elles ne masquent jamais un but."
    }

    func starting(on date: String) -> String { "Dès le \(date)" }
    func ending(on date: String) -> String { "Jusqu’au \(date)" }

    func name(_ state: Promotion.State) -> String {
        switch state {
        case .running: "En cours"
        case .waiting: "En attente"
        case .stopped: "Arrêtée"
        case .over: "Finie"
        }
    }
}
