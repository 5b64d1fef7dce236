import Club

extension SpanishConsole {
    var name: String { "Nombre" }
    var goal: String { "gol" }
    var point: String { "punto" }
    var you: String { "Tú" }
    var emptyRanking: String { "Aún no hay nadie en el ranking." }
    var thisSeason: String { "Esta temporada" }
    var otherSeasons: String { "Otras temporadas" }
    var touchline: String { "En la banda" }
    var touchlineNote: String { "Botones +1 para goles y puntos" }
    var addToRanking: String { "Añadir al ranking" }
    var removeFromRanking: String { "Quitar del ranking" }
    var noAccount: String { "Ninguna" }
    var linkedAccountHint: String { "Resalta la fila a su titular y rellena el nombre si está vacío" }
    var importCSV: String { "Importar CSV" }
    var exportCSV: String { "Exportar CSV" }
    var file: String { "Archivo" }
    var importNote: String {
        "Un archivo CSV con las columnas nombre, goles y puntos. Los nombres nuevos se añaden, los que ya están toman las cifras del archivo y no se quita a nadie. Verás los cambios antes de guardarlos."
    }
    var newInRanking: String { "Nuevo" }
    var rankingChanged: String {
        "El ranking acaba de cambiar, así que no se ha guardado nada. Ahora los cambios son estos."
    }

    func importSummary(read: Int, changes: Int) -> String { "Filas leídas: \(read). Por añadir o cambiar: \(changes)." }

    func tally(_ player: RankedPlayer) -> String {
        let goals = player.goals == 1 ? "gol" : "goles"
        let points = player.points == 1 ? "punto" : "puntos"
        return "\(player.goals) \(goals), \(player.points) \(points)"
    }

    func describe(_ problem: SheetProblem) -> String {
        switch problem {
        case .notText: "no es texto; guarda la hoja como CSV"
        case .noHeader: "ninguna fila tiene los encabezados nombre, y goles o puntos"
        case .noRows: "no hay nadie bajo los encabezados"
        case .tooManyRows: "tiene más de \(Ranking.mostPlayers) personas"
        case .strayCells(let row): "la fila \(row) tiene más celdas que encabezados"
        case .noName(let row): "la fila \(row) no tiene nombre"
        case .longName(let row): "el nombre de la fila \(row) pasa de \(RankedPlayer.longestName) caracteres"
        case .repeatedName(let name, let row): "la fila \(row) repite \(name)"
        case .notACount(let cell, let row):
            "la fila \(row) tiene «\(cell)»; " + wholeNumber(in: RankedPlayer.scores) + ", solo con cifras"
        }
    }
}
