import Club

extension French {
    var weatherCredit: String { "Données météo\u{A0}: Open-Meteo.com" }
    var club: String { "Club" }
    var activities: String { "Activités" }
    var clubRanking: String { "Classement" }
    var topScorers: String { "Buteurs" }
    var activityIsCancelled: String { "Annulée" }
    var points: String { "Points" }
    var noActivities: String { "Aucune activité prévue" }
    var noRanking: String { "Personne n’est encore classé" }
    var joinThisWiFi: String { "Pas de réseau\u{A0}: scannez pour rejoindre ce Wi-Fi" }
    var setUpFromAPhone: String { "Configurez l’écran par téléphone" }
    var everyWeek: String { "Chaque semaine" }

    var weekly: String { "chaque semaine" }
    var forEveryone: String { "Pour tous" }

    func name(_ kind: Activity.Kind) -> String {
        switch kind {
        case .training: "Entraînement"
        case .weekend: "Programme du week-end"
        case .trip: "Sortie"
        case .extra: "Extra"
        }
    }

    func name(_ sky: Sky) -> String {
        switch sky {
        case .clear: "Dégagé"
        case .partlyCloudy: "Éclaircies"
        case .cloudy: "Nuageux"
        case .fog: "Brume"
        case .drizzle: "Bruine"
        case .rain: "Pluie"
        case .snow: "Neige"
        case .thunderstorm: "Orages"
        }
    }

    func temperatures(low: Int, high: Int) -> String { "de \(low)° à \(high)°" }
}
