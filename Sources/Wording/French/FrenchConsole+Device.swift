import Device

extension FrenchConsole {
    var wifi: String { "Wi-Fi" }
    var wifiNote: String { "Le réseau du lieu, et l’accès de secours" }
    var country: String { "Pays" }
    var wifiNetwork: String { "Réseau" }
    var anotherNetwork: String { "Un autre" }
    var otherNetworkName: String { "Nom d’un autre réseau" }
    var otherNetworkHint: String { "Seulement s’il n’est pas dans la liste" }
    var wifiPassword: String { "Mot de passe Wi-Fi" }
    var wifiPasswordHint: String { "Vide pour un réseau ouvert. Ceux à page de connexion ne fonctionnent pas" }
    var timeZone: String { "Fuseau horaire" }
    var join: String { "Connecter" }
    var seeHowItWent: String { "Voir le résultat" }
    var updateISport: String { "Mettre iSport à jour" }
    var updateNote: String { "Installer un paquet plus récent" }
    var signedPackage: String { "Paquet signé" }
    var updateHint: String { "L’écran s’éteint un instant. Toutes les données sont conservées" }
    var install: String { "Installer" }
    var updatesOnlyByCard: String {
        "Cette carte a été créée sans clé de mise à jour. Copiez plutôt le nouveau paquet sur sa partition de démarrage."
    }

    func keepHotspotPassword(of hotspot: String) -> String {
        """
        Conservez ce mot de passe. Si la borne perd son réseau, elle propose le Wi-Fi \(hotspot), où vous pourrez \
        en choisir un autre. L’écran ne l’affiche jamais.
        """
    }

    func joining(_ network: String) -> String {
        """
        La borne se connecte à \(network). Mettez aussi votre téléphone sur ce réseau et regardez l’écran. Si le \
        Wi-Fi de la borne revient dans les deux minutes, reconnectez-vous-y\u{A0}: cette page dira ce qui a échoué.
        """
    }

    func describe(_ failure: Device.JoinFailure, network: String) -> String {
        switch failure {
        case .wrongPassword: "Le mot de passe du réseau \(network) est incorrect. Saisissez-le à nouveau."
        case .notFound: "Le réseau \(network) est introuvable. Vérifiez son nom et qu’il porte jusqu’à la borne."
        case .noAddress: "Le réseau \(network) n’a pas donné d’adresse à la borne. Vérifiez la box."
        }
    }

    func describe(_ state: Device.UpdateState, version: String) -> String {
        switch state {
        case .installing: "Installation en cours. Cette page se recharge toute seule."
        case .installed: "La version \(version) est installée."
        case .unsigned: "Rien n’a changé\u{A0}: ce fichier n’est pas signé avec la clé de cette borne."
        case .wrongPackage: "Rien n’a changé\u{A0}: ce n’est pas iSport pour ce type de machine."
        case .notNewer: "Rien n’a changé\u{A0}: la version \(version) n’est pas plus récente que celle installée."
        case .rolledBack: "La version \(version) n’a pas démarré\u{A0}: la précédente est rétablie."
        }
    }
}
