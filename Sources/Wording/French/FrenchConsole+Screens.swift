extension FrenchConsole {
    var screensNote: String { "Tous les écrans du lieu, et le hub" }
    var posters: String { "Affiches" }
    var allScreens: String { "Tous les écrans" }
    var severalAtOnce: String { "Plusieurs à la fois" }
    var thisKiosk: String { "Cette borne" }
    var isDark: String { "Éteint" }
    var inUse: String { "En cours d’utilisation" }
    var pinned: String { "Épinglé" }
    var noDisplay: String { "Aucun moniteur n’est branché" }
    var flashName: String { "Afficher son nom" }
    var blank: String { "Éteindre" }
    var unblank: String { "Allumer" }
    var group: String { "Groupe" }
    var groupHint: String { "Facultatif. Les écrans d’un groupe se pilotent ensemble" }
    var screenNameHint: String { "Où il se trouve, par exemple Terrasse" }
    var screenNameTaken: String { "un autre écran porte déjà ce nom" }
    var removeThisScreen: String { "Retirer cet écran" }
    var removalEndsAccess: String { "Il perd aussitôt son accès. Pour revenir, il devra être ajouté de nouveau." }
    var removalLeavesAccess: String {
        "Il est seulement retiré de la liste. Pour couper son accès, supprimez son compte sur votre broker."
    }
    var addAScreen: String { "Ajouter un écran" }
    var howToAddAScreen: String {
        "Allumez un nouvel écran, ou éteignez-le puis rallumez-le. Pendant dix minutes, il affiche un code\u{A0}: scannez-le, ou saisissez-le dans Ajouter un écran."
    }
    var codeOnTheScreen: String { "Code affiché à l’écran" }
    var noScreenHasThatCode: String { "aucun écran de ce réseau n’affiche ce code" }
    var makeThisTheHub: String { "En faire le hub" }
    var makeThisTheHubNote: String {
        "Avec plusieurs écrans, l’un sert de hub\u{A0}: il récupère les scores pour tous, et vous les pilotez tous d’ici. Il reste un écran."
    }
    var stopBeingTheHub: String { "Ne plus être le hub" }
    var stopBeingTheHubNote: String {
        "Les autres écrans ne recevront plus de scores tant que celui-ci ne sera pas redevenu le hub."
    }
    var joinAHub: String { "Rejoindre un hub" }
    var joinAHubNote: String { "Si une autre borne sert ici de hub, cet écran peut tout recevoir d’elle." }
    var leaveTheHub: String { "Quitter le hub" }
    var leaveTheHubNote: String { "Cet écran reçoit tout d’un hub. Seul, il interroge lui-même les fournisseurs." }
    var mosquittoIsMissing: String {
        "Un hub a besoin de Mosquitto. Installez-le avec «\u{A0}sudo apt install mosquitto\u{A0}», et le hub démarrera tout seul."
    }
    var consoleIsLocal: String {
        "Aucun écran ne peut rejoindre le hub tant que la console ne répond que sur cette machine. Réglez console.listen sur 0.0.0.0:8080."
    }

    func confirmed(by done: Int, of all: Int) -> String {
        done == all ? "C’est fait." : "Fait sur \(done) des \(all) pour l’instant."
    }
    func keepsItsOwn(_ settings: String) -> String { "Pas repris du hub\u{A0}: \(settings)" }
    func hubIsAt(_ address: String) -> String {
        "Il y a un hub à l’adresse \(address). Si c’est le vôtre, cet écran n’a pas besoin d’être configuré."
    }
    func hubCannotBeFound(_ cause: String) -> String {
        "Les nouveaux écrans ne trouvent pas ce hub. avahi-daemon est-il installé et actif\u{A0}? (\(cause))"
    }

    func describe(_ delivery: Delivery) -> String {
        switch delivery {
        case .done: "Fait"
        case .sending: "Envoi…"
        case .waitingForCustomer: "Quelqu’un utilise l’écran. Le changement attend qu’il ait fini"
        case .whenItIsBack: "Il appliquera le changement à son retour"
        case .notKept:
            "Le dernier changement ne restera pas\u{A0}: l’écran ne peut pas l’enregistrer, ou ses options de démarrage l’emportent"
        case .tooOld: "Mettez-le à jour pour le piloter d’ici"
        }
    }
}
