import Club

extension SpanishConsole {
    var importFixtures: String { "Importar el calendario" }
    var importFixturesDetail: String { "De una hoja de cálculo o del calendario de la liga" }
    var importFixturesNote: String {
        "Una hoja CSV con fecha, hora, local, visitante, competición y si quieres el resultado, o un archivo iCalendar. No se quita nada y verás los cambios antes de guardarlos."
    }
    var importTheTable: String { "Importar la clasificación de la liga" }
    var importTableNote: String {
        "Una hoja con las columnas equipo, jugados y puntos, y si quieres los goles. Sustituye las cifras introducidas antes."
    }
    var pastedCells: String { "O pega celdas de una hoja de cálculo" }
    var calendarAddress: String { "O la dirección del calendario de la liga" }
    var calendarAddressHint: String { "Se vuelve a leer cada día" }
    var readDaily: String { "Calendarios leídos a diario" }
    var columns: String { "Columnas" }
    var chooseTheColumns: String { "Los encabezados no dicen qué es cada columna. Elígelas abajo." }
    var bothTeams: String { "Los dos equipos" }
    var showAgain: String { "Actualizar la vista previa" }
    var answerTheQuestions: String { "No se ha guardado nada. Responde antes a las preguntas." }
    var previewChanged: String {
        "Algo ha cambiado desde la vista previa y no se ha guardado nada. Ahora los cambios son estos."
    }
    var someRowsAreUnreadable: String { "Algunas filas no se pueden leer. Corrige la hoja o déjalas fuera." }
    var leaveThoseOut: String { "Dejar fuera esas filas" }
    var nothingToChange: String { "No hay nada que cambiar." }
    var newRows: String { "Nuevos" }
    var movedRows: String { "Movidos" }
    var changedRows: String { "Modificados" }
    var unchangedRows: String { "Sin cambios" }
    var newTeams: String { "Equipos nuevos" }
    var newCompetitions: String { "Competiciones nuevas" }
    var newOwnTeam: String { "Nuestro equipo" }
    var competitionHint: String { "Déjalo vacío para usar la de la hoja" }
    var orderOfNames: String { "Qué va primero en los nombres" }
    var firstNameFirst: String { "El nombre" }
    var surnameFirst: String { "Los apellidos" }
    var roundDown: String { "Hacia abajo" }
    var roundUp: String { "Hacia arriba" }
    var dayFirst: String { "Día, luego mes" }
    var monthFirst: String { "Mes, luego día" }

    func unusedColumns(_ names: String) -> String { "Columnas que no se usan: \(names)" }
    func skippedRows(_ lines: String) -> String { "Filas que se dejan fuera porque no añaden nada:\n\(lines)" }
    func isNotWhole(_ figure: String) -> String { "Las cifras como \(figure) hay que redondearlas" }
    func whichLevelIs(_ name: String) -> String { "¿Qué nivel es «\(name)»?" }
    func whichTeamIs(_ name: String) -> String { "¿Qué equipo es «\(name)»?" }
    func isItTheSameTeam(_ name: String, in competition: String) -> String {
        "En \(competition), ¿«\(name)» es la misma plantilla u otro equipo del club?"
    }

    func describe(_ problem: SheetProblem) -> String {
        switch problem {
        case .notText: "no es texto; guarda la hoja como CSV"
        case .notACalendar: "no es un calendario completo; una dirección empieza por https:// o webcal://"
        case .noRows: "no tiene nada que importar"
        case .tooManyRows(let most): "tiene más de \(most) filas"
        case .missingColumns: "ninguna fila tiene los encabezados fecha, local y visitante"
        case .ambiguousDate(let cell, let row):
            "la fecha «\(cell)» de la fila \(row) puede empezar por el día o por el mes, y las demás no lo aclaran"
        case .strayCells(let row): "la fila \(row) tiene más celdas que encabezados"
        case .noName(let row): "la fila \(row) no tiene nombre"
        case .longName(let most, let row): "un nombre de la fila \(row) pasa de \(most) caracteres"
        case .repeatedName(let name, let row): "la fila \(row) repite \(name)"
        case .notACount(let cell, let range, let row):
            "la fila \(row) tiene «\(cell)»; \(wholeNumber(in: range)), solo con cifras"
        case .notADate(let cell, let row): "la fila \(row) tiene la fecha «\(cell)»; \(notADate)"
        case .notATime(let cell, let row): "la fila \(row) tiene la hora «\(cell)»; \(notATime)"
        case .notAScore(let cell, let row): "la fila \(row) tiene el resultado «\(cell)»; \(notAScore)"
        case .notTwoTeams(let cell, let row): "la fila \(row) no nombra dos equipos: «\(cell)»"
        case .otherLevel(let name, let row): "\(name), en la fila \(row), no es de uno de tus niveles"
        case .unknownZone(let name): "su zona horaria «\(name)» es desconocida"
        }
    }
}
