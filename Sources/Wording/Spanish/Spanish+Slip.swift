import Betting

extension Spanish {
    var bonus: String { "Bono" }
    var undo: String { "Deshacer" }
    var undone: String { "Queda como estaba" }
    var take: String { "Aceptar" }
    var save: String { "Guardar" }
    var open: String { "Abrir" }
    var asText: String { "Como texto" }
    var scanToFollow: String { "Escanea para seguirlo en directo en el móvil" }
    var betType: String { "Apuesta" }
    var stakePerLine: String { "Por apuesta" }
    var cost: String { "Coste" }
    var returns: String { "Premio" }
    var leastReturn: String { "Premio mínimo" }
    var asItStands: String { "Si acaba así" }
    var evens: String { "1/1" }
    var greatestReturn: String { "Premio máximo" }
    var chooseABet: String { "Combinada o sistema" }
    var slipLost: String { "Boleto perdido" }
    var continueSlip: String { "Seguir" }
    var newSlip: String { "Nuevo boleto" }
    var openASlip: String { "Abrir un boleto guardado" }
    var slipWasLeft: String { "Ya hay un boleto en pantalla" }
    var newSlipSavesIt: String { "Nuevo boleto guarda antes este" }
    var code: String { "Código" }
    var yourCode: String { "Boleto guardado. Su código es" }
    var leftBehind: String { "Dejados en esta pantalla" }
    var noSuchSlip: String { "Ningún boleto tiene ese código" }
    var notSaved: String { "No se ha podido guardar el boleto: sigue aquí" }
    var nothingSaved: String { "Guarda un boleto para tener su código" }
    var howToOpen: String { "Elige Abrir en el boleto y escribe el código. Tienes \(SavedSlip.lifetimeInDays) días" }
    var scanForSlip: String { "Escanea para copiar el boleto como texto" }
    var scoreUnknown: String { "Sin marcador a los 90 min" }

    func slipArchived(as code: SlipCode) -> String { "Boleto anterior guardado con el código \(code)" }
    func opened(_ code: SlipCode) -> String { "Boleto \(code) abierto" }
    func lines(_ count: Int) -> String { count == 1 ? "1 apuesta" : "\(count) apuestas" }

    func name(_ system: BetSystem?, legs: Int) -> String {
        switch system {
        case nil: legs == 1 ? "Simple" : "Combinada"
        case .combinations(1): "Simples"
        case .combinations(let size): "\(size) de \(legs)"
        case .trixie: "Trixie"
        case .patent: "Patent"
        case .yankee: "Yankee"
        case .lucky15: "Lucky 15"
        }
    }

    func name(_ state: LegState) -> String {
        switch state {
        case .waiting: "Pendiente"
        case .winning: "Ganando"
        case .losing: "Perdiendo"
        case .won: "Ganada"
        case .lost: "Perdida"
        case .void: "Nula"
        case .unknown: "Abierta"
        }
    }

    func pricedAsAccumulator(because reason: String) -> String { reason + ": va como combinada" }

    func noBonus(onSomeLines: Bool, price: String, least: String) -> String {
        let heading = onSomeLines ? "Sin bono en algunas apuestas" : "Sin bono"
        return "\(heading): \(price) no llega a \(least)"
    }

    func pricesFrom(bookmakers count: Int) -> String { "Cuotas de \(count) casas distintas" }
    func totalOdds(_ odds: String) -> String { "cuota total \(odds)" }
    func bonus(_ percentage: String) -> String { "bono \(percentage)" }
}
