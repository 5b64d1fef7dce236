import Club

extension English {
    var weatherCredit: String { "Weather data by Open-Meteo.com" }
    var club: String { "Club" }
    var activities: String { "Activities" }
    var clubRanking: String { "Ranking" }
    var topScorers: String { "Top scorers" }
    var activityIsCancelled: String { "Cancelled" }
    var points: String { "Points" }
    var noActivities: String { "No activities are coming up" }
    var noRanking: String { "Nobody is in the ranking yet" }
    var joinThisWiFi: String { "No network: scan to join this Wi-Fi and set up" }
    var setUpFromAPhone: String { "Set this screen up from a phone" }
    var everyWeek: String { "Every week" }

    var weekly: String { "every week" }
    var forEveryone: String { "For everyone" }

    func name(_ kind: Activity.Kind) -> String {
        switch kind {
        case .training: "Training"
        case .weekend: "Weekend plan"
        case .trip: "Trip"
        case .extra: "Extra"
        }
    }

    func name(_ sky: Sky) -> String {
        switch sky {
        case .clear: "Clear"
        case .partlyCloudy: "Partly cloudy"
        case .cloudy: "Cloudy"
        case .fog: "Fog"
        case .drizzle: "Drizzle"
        case .rain: "Rain"
        case .snow: "Snow"
        case .thunderstorm: "Thunderstorms"
        }
    }

    func temperatures(low: Int, high: Int) -> String { "\(low)° to \(high)°" }
}
