import Club

extension Spanish {
    var weatherCredit: String { "El tiempo, por Open-Meteo.com" }
    var club: String { "Club" }
    var activities: String { "Actividades" }
    var clubRanking: String { "Ranking" }
    var topScorers: String { "Goleadores" }
    var activityIsCancelled: String { "Cancelada" }
    var points: String { "Puntos" }
    var noActivities: String { "No hay actividades previstas" }
    var noRanking: String { "El ranking aún está vacío" }
    var joinThisWiFi: String { "Sin red: escanea, entra en este wifi y configura" }
    var setUpFromAPhone: String { "Ajusta la pantalla con el móvil" }
    var everyWeek: String { "Cada semana" }

    var weekly: String { "cada semana" }
    var forEveryone: String { "Para todos" }

    func name(_ kind: Activity.Kind) -> String {
        switch kind {
        case .training: "Entrenamiento"
        case .weekend: "Plan de fin de semana"
        case .trip: "Viaje"
        case .extra: "Extra"
        }
    }

    func name(_ sky: Sky) -> String {
        switch sky {
        case .clear: "Despejado"
        case .partlyCloudy: "Poco nuboso"
        case .cloudy: "Nublado"
        case .fog: "Niebla"
        case .drizzle: "Llovizna"
        case .rain: "Lluvia"
        case .snow: "Nieve"
        case .thunderstorm: "Tormentas"
        }
    }

    func temperatures(low: Int, high: Int) -> String { "de \(low)° a \(high)°" }
}
