import Sport

extension Spanish {
    var latest: String { "Último" }
    var summary: String { "Resumen" }
    var goals: String { "Goles" }
    var cards: String { "Tarjetas" }
    var lineups: String { "Onces" }
    var stats: String { "Datos" }
    var bench: String { "Banquillo" }
    var substitutions: String { "Cambios" }
    var prediction: String { "Pronóstico" }
    var draw: String { "Empate" }
    var kickoff: String { "Comienzo" }
    var competition: String { "Competición" }
    var stadium: String { "Estadio" }
    var referee: String { "Árbitro" }
    var noMatches: String { "Hoy no hay partidos" }
    var noMatchesDetail: String { "No hay ninguno en las ligas elegidas" }
    var notStarted: String { "El partido no ha empezado" }
    var noGoals: String { "Sin goles" }
    var noScorers: String { "Goleadores no disponibles" }
    var noCards: String { "No constan tarjetas" }
    var noLineup: String { "Alineación sin publicar" }
    var lineupUnavailable: String { "No se han podido cargar los onces" }
    var noBench: String { "Banquillo sin publicar" }
    var noStats: String { "No hay estadísticas de este partido" }
    var table: String { "Tabla" }
    var browse: String { "Buscar" }
    var fixtures: String { "Calendario" }
    var results: String { "Resultados" }
    var lastResults: String { "Últimos partidos" }
    var nextFixtures: String { "Próximas citas" }
    var chooseACountry: String { "Elige un país" }
    var form: String { "Racha" }
    var tableHeadings: [String] { ["PJ", "DG", "PTS"] }
    var noTable: String { "Esta competición no tiene clasificación" }
    var noLeagues: String { "No hay ligas en la lista" }
    var noFixtures: String { "No hay partidos programados" }
    var noResults: String { "Sin resultados recientes" }
    var upNext: String { "Próximos" }
    var teams: String { "Equipos" }
    var today: String { "Hoy" }
    var later: String { "Más tarde" }
    var moved: String { "Cambiado" }
    var timeToBeAnnounced: String { "Hora por confirmar" }
    var noTimeYet: String { "S/hora" }
    var awarded: String { "Adjudicado" }
    var abandoned: String { "Suspendido" }
    var pointsDeducted: String { "Puntos de sanción" }
    var follow: String { "Seguir" }
    var following: String { "Siguiendo" }
    var showingHere: String { "Lo ponemos" }
    var nothingShowing: String { "No hay partidos anunciados aquí" }
    var findATeam: String { "Busca un equipo" }
    var typeATeam: String { "Pon parte del nombre" }
    var noTeamFits: String { "Ningún equipo coincide" }
    var onlyTheVenuesLeagues: String { "Se busca en las ligas de esta pantalla" }
    var settingNotSaved: String { "No se ha guardado en los ajustes, así que no se mantendrá" }
    var screenChanged: String { "Acaba de cambiar. Revísalo y vuelve a elegir" }

    var otherCountry: String { "Otros" }

    var providersTerms: [String: String] {
        [
            "world cup": "Mundial", "fifa world cup": "Mundial", "european championship": "Eurocopa",
            "uefa european championship": "Eurocopa", "group stage": "Fase de grupos", "league phase": "Fase liga",
            "league stage": "Fase liga", "knockout round playoffs": "Playoffs", "playoff round": "Playoffs",
            "qualifying round": "Ronda previa", "preliminary round": "Ronda preliminar",
            "first round": "1.ª ronda", "second round": "2.ª ronda", "third round": "3.ª ronda",
            "fourth round": "4.ª ronda", "fifth round": "5.ª ronda", "relegation": "Descenso",
            "relegated": "Descenso", "relegation playoff": "Playoff descenso", "promotion": "Ascenso",
            "promotion playoffs": "Playoff ascenso", "champions league qualifying": "Previa de Champions",
            "europa league qualifying": "Previa de Europa League",
            "conference league qualifying": "Previa de Conference", "advance to round of 32": "Dieciseisavos",
            "advance to round of 16": "A octavos", "best 8 advance": "Pasan los 8 mejores",
            "eliminated": "Eliminado", "eastern conference": "Conferencia Este",
            "western conference": "Conferencia Oeste",
        ]
    }
    var drawSign: String { "X" }
    func group(_ letter: String) -> String { "Grupo " + letter }
    var timeUnits: (days: String, hours: String, minutes: String) { (days: "d", hours: "h", minutes: "min") }

    func title(of event: MatchEvent) -> String {
        switch event {
        case .kickoff: kickoff
        case .goal, .scored: name(Goal.Kind.goal)
        case .leadChange: leadChange
        case .goalDisallowed: "Gol anulado"
        case .redCard: name(Card.Colour.red)
        case .fullTime: "Pitido final"
        }
    }

    func halfTime(_ score: String) -> String { "Descanso " + score }
    func shootout(_ score: String) -> String { "Pen. " + score }
    func assist(_ player: String) -> String { "Asist.: \(player)" }

    func name(_ status: MatchStatus) -> String {
        switch status {
        case .scheduled: ""
        case .live: "En juego"
        case .halfTime: "Des."
        case .paused: "Pausa"
        case .shootout: "Pen."
        case .finished(afterExtraTime: false): "Fin"
        case .finished(afterExtraTime: true): "Prórr."
        case .postponed: "Aplazado"
        case .cancelled: "Cancelado"
        case .suspended: "Detenido"
        case .unknown: "Sin datos"
        }
    }

    func name(_ round: Round) -> String {
        switch round {
        case .final: "Final"
        case .thirdPlace: "Tercer y cuarto puesto"
        case .semiFinal: "Semifinal"
        case .quarterFinal: "Cuartos de final"
        case .last(16): "Octavos de final"
        case .last(32): "Dieciseisavos"
        case .last(let teams): "Ronda de \(teams)"
        case .numbered(let number): "Jornada \(number)"
        case .other(let name): name
        }
    }

    func name(ofLeg leg: Int) -> String { leg == 1 ? "Ida" : "Vuelta" }
    func aggregate(_ score: String) -> String { score + " en el global" }
    func shortAggregate(_ score: String) -> String { "Tot. " + score }
    func goesThrough(_ team: String) -> String { "pasa " + team }
    func deducted(points: Int) -> String { points == 1 ? "1 punto de sanción" : "\(points) puntos de sanción" }

    func name(_ kind: Goal.Kind) -> String {
        switch kind {
        case .goal: "Gol"
        case .penalty: "Penalti"
        case .ownGoal: "Autogol"
        }
    }

    func name(_ colour: Card.Colour) -> String {
        switch colour {
        case .yellow: "Amarilla"
        case .red: "Roja"
        }
    }

    func suffix(for kind: Goal.Kind) -> String {
        switch kind {
        case .goal: ""
        case .penalty: " (pen.)"
        case .ownGoal: " (p.p.)"
        }
    }

    func name(_ statistic: Statistic) -> String {
        switch statistic.kind {
        case nil: statistic.name
        case .possession: "Posesión"
        case .shots: "Tiros"
        case .shotsOnTarget: "A puerta"
        case .shotsOffTarget: "Fuera"
        case .shotsBlocked: "Bloqueados"
        case .shotsInsideBox: "Tiros desde el área"
        case .shotsOutsideBox: "Tiros fuera del área"
        case .corners: "Córneres"
        case .fouls: "Faltas"
        case .offsides: "Fueras de juego"
        case .yellowCards: "Amarillas"
        case .redCards: "Rojas"
        case .saves: "Paradas"
        case .attacks: "Ataques"
        case .dangerousAttacks: "Ataques peligrosos"
        case .passes: "Pases"
        case .accuratePasses: "Pases completados"
        case .passAccuracy: "Acierto en el pase"
        case .tackles: "Entradas"
        case .crosses: "Centros"
        case .interceptions: "Cortes"
        case .clearances: "Despejes"
        case .longBalls: "Pases largos"
        case .freeKicks: "Tiros libres"
        case .goalKicks: "Saques de puerta"
        case .throwIns: "Saques de banda"
        case .penalties: "Penaltis"
        case .substitutions: substitutions
        case .treatments: "Atención médica"
        }
    }

    func letter(_ result: Form.Result) -> String {
        switch result {
        case .won: "G"
        case .drawn: "E"
        case .lost: "P"
        }
    }

    func name(_ period: UpNext.Period) -> String {
        switch period {
        case .thisWeek: "Esta semana"
        case .nextWeek: "Próxima semana"
        case .thisMonth: "Resto del mes"
        }
    }

    func countdown(_ duration: String) -> String { "en " + duration }

    func place(rank: Int, in league: String, points: Int) -> String {
        "\(ordinal(rank)) en \(league), \(points) \(points == 1 ? "pt" : "pts")"
    }
}
