extension SpanishConsole {
    var football: String { "Fútbol" }
    var sports: String { "Deportes" }
    var toWatch: String { "Por ver" }
    var whatIFollow: String { "Siguiendo" }
    var profile: String { "Perfil" }
    var profileNote: String { "Tus números, el idioma y el tema" }
    var seasonsAreComing: String { "El proveedor aún no ha enviado el calendario." }
    var followingNothing: String { "Aún no sigues ningún equipo ni competición." }
    var chooseWhatToFollow: String { "Elige qué seguir" }
    var teamOrCompetition: String { "Equipo o competición" }
    var nothingToFollow: String { "No hay más resultados. Para un equipo de otra liga, sigue antes su competición." }
    var allMatches: String { "Todos los partidos jugados" }
    var nothingPlayed: String { "Aún no se ha jugado ningún partido." }
    var showTheScore: String { "Ver el resultado" }
    var showTheScores: String { "Ver los resultados" }
    var markSeen: String { "Marcar visto" }
    var markUnseen: String { "Marcar no visto" }
    var seenUpToHere: String { "Vistos hasta aquí" }
    var unseenUpToHere: String { "Sin ver hasta aquí" }
    var cannotBeMarked: String { "Solo se puede marcar un partido ya jugado." }
    var matchesSeen: String { "Partidos vistos" }
    var theme: String { "Tema" }
    var light: String { "Claro" }
    var dark: String { "Oscuro" }
    var asTheVenue: String { "El del local" }
    var asThePhone: String { "El del móvil" }
    var renewCalendars: String { "Renovar direcciones de calendario" }
    var showingNote: String { "Cada partido que marques tiene un cartel en la pantalla" }

    var team: String { "Equipo" }

    func leftToWatch(_ count: Int) -> String { count == 0 ? "Estás al día" : "\(count) por ver" }
    func movedFrom(_ time: String) -> String { "Antes: \(time)" }

    func seen(_ seen: Int, ofPlayed played: Int, total: Int) -> String {
        let watched = seen == 1 ? "1 visto" : "\(seen) vistos"
        return "\(watched) de \(played) \(played == 1 ? "jugado" : "jugados") · \(total) en la temporada"
    }
}
