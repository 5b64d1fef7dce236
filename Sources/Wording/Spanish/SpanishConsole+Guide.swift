extension SpanishConsole {
    var guide: String { "Programación" }
    var guideNote: String { "Qué ponemos, y en qué televisor" }
    var guideIsLeftOut: String {
        "Esta pantalla no tiene la programación en su rotación. Se puede añadir en Pantallas."
    }
    var addAMatch: String { "Añadir partido" }
    var addAnEvent: String { "Añadir evento" }
    var eventKindHint: String { "Por ejemplo Boxeo, o Noche de concurso" }
    var isTooFarAhead: String { "falta más de un año" }
    var everyMatchOf: String { "Todos los partidos de estos equipos" }
    var forCustomers: String { "Para los clientes" }
    var forCustomersNote: String { "Una página, un calendario y una hoja para imprimir" }
    var someListingsClash: String { "Hay coincidencias. Están marcadas abajo." }
    var television: String { "Televisor" }
    var anotherTelevision: String { "Otro televisor" }
    var televisionHint: String { "Por ejemplo Pantalla grande. No necesita quiosco" }
    var channel: String { "Canal" }
    var showWithSound: String { "Con sonido" }
    var sheetToPrint: String { "Hoja para imprimir" }
    var print: String { "Imprimir" }

    func atMost(places: Int) -> String { "elige como mucho \(places)" }
    func guideHolds(_ most: Int) -> String { "La programación solo incluye los próximos \(most) eventos." }
    func clash(with other: String, on place: String) -> String { "Coincide con \(other) en \(place)" }
    func soundClash(with other: String) -> String { "\(other) tiene sonido a la misma hora" }
}
