import Club
import Sport

extension SpanishConsole {
    var aNewTeam: String { "Un equipo nuevo" }
    var ownTeam: String { "Es un equipo del club" }
    var opponent: String { "Rival" }
    var opponents: String { "Rivales" }
    var noTeamsYet: String { "Aún no hay equipos. También se crean al importar el calendario." }
    var teamLevelHint: String { "Sus familias reciben los partidos y sus monitores llevan el marcador" }
    var teamHasNoLevel: String {
        "El equipo no tiene nivel: ninguna familia recibe sus partidos en el calendario ni como aviso."
    }
    var showOnThePublicPage: String { "Permitir en la página pública de la programación" }
    var publicPageHint: String { "Cualquiera podrá leer cuándo juega. Piénsalo bien si son niños" }
    var notOnThePublicPage: String { "No sale en la página pública hasta que un administrador lo permita al equipo" }
    var colour: String { "Color" }
    var secondColour: String { "Segundo color" }
    var noColour: String { "Ninguno" }
    var crestHint: String { "El escudo. Opcional" }
    var teamRemovalWarning: String {
        "El equipo desaparece para siempre, con su plantilla. Si tiene partidos no se puede quitar."
    }
    var squad: String { "Plantilla" }
    var newPlayers: String { "Añadir jugadores" }
    var oneNameALine: String { "Un nombre por línea" }
    var playerAccountHint: String { "Al borrar esa cuenta se quita también al jugador" }
    var playerRemovalWarning: String {
        "El nombre se borra de la plantilla y de todos los partidos. Los goles siguen contando."
    }
    var newCompetition: String { "Nueva competición" }
    var noCompetitions: String {
        "Aún no hay competiciones. Un administrador puede añadir una o importar el calendario."
    }
    var periods: String { "Periodos" }
    var periodLength: String { "Minutos por periodo" }
    var pointsForAWin: String { "Puntos por victoria" }
    var pointsForADraw: String { "Por empate" }
    var pointsForALoss: String { "Por derrota" }
    var tieBreak: String { "En caso de empate a puntos" }
    var whatIsShown: String { "En la pantalla y para las familias" }
    var editTheTable: String { "Editar clasificación" }
    var tableNote: String {
        "Deja una fila vacía para calcularla con los resultados. O escribe las cifras de la liga, con las sanciones ya restadas."
    }
    var played: String { "Jugados" }
    var goalsFor: String { "Goles a favor" }
    var goalsAgainst: String { "Goles en contra" }
    var goalDifference: String { "Diferencia de goles" }
    var deduction: String { "Sanción" }
    var countsMatchesUpTo: String { "Las cifras de la liga cuentan los partidos hasta el" }
    var laterResultsAreAdded: String { "Los resultados posteriores se suman" }

    func name(_ tieBreak: TableRules.TieBreak) -> String {
        switch tieBreak {
        case .goalDifference: "Primero la diferencia de goles"
        case .headToHead: "Primero los enfrentamientos directos"
        case .goalsScored: "Primero los goles a favor"
        }
    }

    func name(_ visibility: Competition.Visibility) -> String {
        switch visibility {
        case .everything: "Resultados y clasificación"
        case .noTable: "La clasificación está oculta"
        case .noScores: "Resultados y clasificación están ocultos"
        }
    }
}
