import Promotions

extension SpanishConsole {
    var promotions: String { "Promociones" }
    var promotionsNote: String { "Una hora feliz, un menú o un evento, en pantalla" }
    var noPromotionsYet: String { "Aún no hay ninguna. Añade una y mírala aquí tal como saldrá en pantalla." }
    var promotionsAreLeftOut: String {
        "Esta pantalla no tiene las promociones en su rotación. Un administrador puede añadirlas en los ajustes."
    }
    var newPromotion: String { "Nueva promoción" }
    var promotionText: String { "Texto" }
    var link: String { "Enlace" }
    var linkHint: String { "Opcional. La pantalla lo muestra como código QR" }
    var firstDate: String { "Primer día" }
    var lastDate: String { "Último día" }
    var days: String { "Días" }
    var scheduleNote: String { "Lo que dejes vacío no pone límite. El horario puede pasar de medianoche." }
    var noSuchWeekday: String { "ninguno cae entre esas fechas" }
    var noneMeansEveryScreen: String { "Si no eliges ninguna, sale en todas" }
    var asOnTheWall: String { "Así se ve en pantalla" }
    var startNow: String { "Activar ya" }
    var stopNow: String { "Parar ya" }
    var backToSchedule: String { "Seguir su horario" }
    var always: String { "Siempre" }

    func notALink(longest: Int) -> String {
        "usa una dirección web como example.org/menu, de hasta \(longest) caracteres"
    }

    func promotionsTake(percent: String) -> String {
        "Las promociones activas se reparten el \(percent) de los turnos de la pantalla. Nunca tapan un gol."
    }

    func starting(on date: String) -> String { "Desde el \(date)" }
    func ending(on date: String) -> String { "Hasta el \(date)" }

    func name(_ state: Promotion.State) -> String {
        switch state {
        case .running: "Activa"
        case .waiting: "En espera"
        case .stopped: "Parada"
        case .over: "Acabada"
        }
    }
}
