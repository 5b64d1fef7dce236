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
        "Una hoja con las columnas nombre, goles y puntos, y si quieres nivel. Los nombres nuevos se añaden, los conocidos toman las cifras de la hoja y no se quita a nadie. Verás los cambios antes de guardarlos."
    }
    var firstName: String { "Nombre de pila" }
    var surname: String { "Apellidos" }
    var oneLevel: String { "Nivel" }
    var noLevel: String { "Sin nivel" }
    var wholeClub: String { "Todo el club" }
    var tapsWaiting: String { "Sin señal. Toques guardados en este móvil, por enviar:" }

    func tally(_ player: RankedPlayer) -> String {
        let goals = player.goals == 1 ? "gol" : "goles"
        let points = player.points == 1 ? "punto" : "puntos"
        return "\(player.goals) \(goals), \(player.points) \(points)"
    }

    func onTheWall(as name: String) -> String { "En la pantalla: \(name)" }
}
