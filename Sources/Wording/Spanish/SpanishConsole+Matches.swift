extension SpanishConsole {
    var matches: String { "Partidos" }
    var tables: String { "Ligas" }
    var friendlies: String { "Amistosos" }
    var homeTeam: String { "Local" }
    var awayTeam: String { "Visitante" }
    var newOpponent: String { "Nombre del nuevo equipo" }
    var chooseTwoTeams: String { "elige dos equipos distintos, como mucho uno nuevo" }
    var sidesAreFixed: String { "los equipos no se pueden intercambiar cuando ya hay marcador" }
    var result: String { "Resultado" }
    var resultHint: String { "Por ejemplo 2-1, una vez jugado" }
    var notAScore: String { "usa un resultado como 2-1" }
    var status: String { "Estado" }
    var goesAhead: String { "Se juega" }
    var resultIsMissing: String { "Sin resultado" }
    var nobodyEndedIt: String {
        "Nadie dio por terminado el partido, así que aún no cuenta. Termínalo o escribe el resultado."
    }
    var matchRemovalWarning: String {
        "El partido desaparece para siempre, con sus goles, y no se avisa a nadie. Si no se juega, es mejor cancelarlo."
    }
    var keepTheScore: String { "Llevar el marcador" }
    var firstWhistle: String { "Saque inicial" }
    var halfTime: String { "Descanso" }
    var secondHalf: String { "Segunda parte" }
    var fullTime: String { "Final del partido" }
    var endItNow: String { "Terminar ya el partido" }
    var noPlayer: String { "Sin nombre" }
    var who: String { "¿Quién?" }
    var countedOnce: String { "Desde dos móviles, contado una vez" }
    var makeScoringLink: String { "Que otro lleve el marcador" }
    var scoringLinkNote: String {
        "Quien tenga este enlace puede llevar el marcador de este partido, ese día y hasta media hora después del final. Solo se muestra ahora."
    }
    var withdrawScoringLinks: String { "Retirar los enlaces de este partido" }
    var linkIsForTheDay: String { "Este enlace funciona el día del partido. Ábrelo de nuevo entonces." }

    func start(ofPeriod number: Int) -> String { "Inicio del periodo \(number)" }
    func end(ofPeriod number: Int) -> String { "Fin del periodo \(number)" }
}
