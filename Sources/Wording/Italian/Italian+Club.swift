import Club

extension Italian {
    var weatherCredit: String { "Dati meteo di Open-Meteo.com" }
    var club: String { "Club" }
    var activities: String { "Attività" }
    var clubRanking: String { "Classifica" }
    var topScorers: String { "Marcatori" }
    var activityIsCancelled: String { "Annullata" }
    var points: String { "Punti" }
    var noActivities: String { "Nessuna attività in programma" }
    var noRanking: String { "Ancora nessuno in classifica" }
    var joinThisWiFi: String { "Nessuna rete: inquadra per unirti a questo Wi-Fi" }
    var setUpFromAPhone: String { "Configura lo schermo dal telefono" }
    var everyWeek: String { "Ogni settimana" }

    var weekly: String { "ogni settimana" }
    var forEveryone: String { "Per tutti" }

    func name(_ kind: Activity.Kind) -> String {
        switch kind {
        case .training: "Allenamento"
        case .weekend: "Programma del weekend"
        case .trip: "Gita"
        case .extra: "Extra"
        }
    }

    func name(_ sky: Sky) -> String {
        switch sky {
        case .clear: "Sereno"
        case .partlyCloudy: "Poco nuvoloso"
        case .cloudy: "Nuvoloso"
        case .fog: "Nebbia"
        case .drizzle: "Pioviggine"
        case .rain: "Pioggia"
        case .snow: "Neve"
        case .thunderstorm: "Temporali"
        }
    }

    func temperatures(low: Int, high: Int) -> String { "da \(low)° a \(high)°" }
}
