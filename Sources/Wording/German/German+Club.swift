import Club

extension German {
    var weatherCredit: String { "Wetterdaten von Open-Meteo.com" }
    var club: String { "Club" }
    var activities: String { "Termine" }
    var clubRanking: String { "Rangliste" }
    var topScorers: String { "Torschützen" }
    var activityIsCancelled: String { "Abgesagt" }
    var points: String { "Punkte" }
    var noActivities: String { "Keine Termine geplant" }
    var noRanking: String { "Die Rangliste ist noch leer" }
    var joinThisWiFi: String { "Kein Netz: Zum Einrichten dieses WLAN scannen" }
    var setUpFromAPhone: String { "Bildschirm per Handy einrichten" }
    var everyWeek: String { "Jede Woche" }

    var weekly: String { "jede Woche" }
    var forEveryone: String { "Für alle" }

    func name(_ kind: Activity.Kind) -> String {
        switch kind {
        case .training: "Training"
        case .weekend: "Wochenendprogramm"
        case .trip: "Ausflug"
        case .extra: "Extra"
        }
    }

    func name(_ sky: Sky) -> String {
        switch sky {
        case .clear: "Klar"
        case .partlyCloudy: "Teils bewölkt"
        case .cloudy: "Bewölkt"
        case .fog: "Nebel"
        case .drizzle: "Niesel"
        case .rain: "Regen"
        case .snow: "Schnee"
        case .thunderstorm: "Gewitter"
        }
    }

    func temperatures(low: Int, high: Int) -> String { "\(low)° bis \(high)°" }
}
