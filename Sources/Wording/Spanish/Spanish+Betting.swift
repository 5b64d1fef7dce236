import Betting

extension Spanish {
    var slip: String { "Boleto" }
    var yourSlip: String { "Tu boleto" }
    var totalOdds: String { "Cuota total" }
    var stake: String { "Importe" }
    var clear: String { "Vaciar" }
    var remove: String { "Quitar" }
    var emptySlip: String { "Toca una cuota para añadirla" }
    var slipCleared: String { "Boleto vaciado" }
    var noOdds: String { "No hay cuotas que mostrar" }
    var allMatchesOver: String { "Hoy no quedan partidos por jugar" }
    var noPricesYet: String {
        "Ninguna casa da cuotas para lo que queda hoy. Las prepartido cierran con el pitido inicial"
    }
    var noBetPlaced: String { "18+ · No se apuesta" }
    var calculatorOnly: String { "18+ · Solo una calculadora: aquí no se apuesta" }
    var bestPrices: String { "Mejores cuotas" }
    var best: String { "Mejor" }
    var suspended: String { "Bloqueada" }
    var stalePrices: String { "Cuotas desfasadas" }
    var pricesClosed: String { "Cerradas al empezar" }
    var marketNotPriced: String { "Sin cuotas en este mercado" }
    var inPlay: String { "En vivo" }
    var yourPick: String { "Tu pronóstico" }
    var cover: String { "Cubrir" }
    var coverLastLeg: String { "Cubrir último evento" }
    var coverByHand: String { "Calcular la cobertura" }
    var fromSlip: String { "Del boleto" }
    var yourStake: String { "Tu importe" }
    var slipReturns: String { "Tu boleto paga" }
    var coverOdds: String { "Cuota de cobertura" }
    var secondOutcome: String { "Otro resultado" }
    var uncovered: String { "Sin cubrir" }
    var coverStake: String { "Importe a cubrir" }
    var bestCoverStake: String { "Mejor cobertura" }
    var sureProfit: String { "Ganas, pase lo que pase" }
    var leastAndGreatest: String { "Ganancia mínima … máxima" }
    var slipWins: String { "Gana tu boleto" }
    var coverWins: String { "Gana la cobertura" }
    var noLoss: String { "No pierdes nada" }
    var everyCoverLoses: String { "Aun cubierto puedes perder" }
    var typeCoverOdds: String { "Toca Cuota de cobertura y escríbela" }

    var fractionOfACent: String { "Un importe admite hasta dos decimales" }
    var tooManyOutcomes: String { "Se cubren de 1 a \(Cover.mostOutcomes) resultados más" }
    var priceNotOffered: String { "Esa cuota ya no se ofrece" }
    var tooManyLegs: String { "Un boleto admite hasta \(Slip.mostLegs) eventos" }
    var yes: String { "Sí" }
    var no: String { "No" }
    var eitherTeamWins: String { "Gana uno de los dos" }
    var bothTeamsScore: String { "Ambos marcan" }
    var notBothTeamsScore: String { "No marcan ambos" }
    var everyLegIsSettled: String { "No quedan eventos abiertos" }

    func winnings(isCapped: Bool) -> String { isCapped ? "Limitado al premio máximo" : "Ganancia posible" }
    func picks(_ count: Int) -> String { count == 1 ? "1 evento" : "\(count) eventos" }
    func shown(_ rows: String, of count: Int) -> String { "\(rows) de \(count)" }
    func added(_ pick: String) -> String { "Añadido: " + pick }
    func removed(_ pick: String) -> String { "Quitado: " + pick }
    func replaced(_ old: String, with new: String) -> String { "Cambiado \(old) por \(new)" }
    func notAnAmount(_ text: String) -> String { "'\(text)' no es un importe como 10,50" }

    func ambiguousAmount(_ text: String, asThousands thousands: String, asUnits units: String) -> String {
        "'\(text)' es ambiguo: escribe \(thousands) o \(units)"
    }

    func stakeOutOfRange(least: String, most: String) -> String { "El importe va de \(least) a \(most)" }
    func notAPrice(_ text: String) -> String { "'\(text)' no es una cuota como 1,85, 5/2, +150 o -110" }

    func priceOutOfRange(_ text: String, most: String) -> String {
        "La cuota '\(text)' debe superar 1 sin pasar de \(most)"
    }

    func americanPriceTooSmall(_ text: String) -> String {
        "'\(text)' lleva signo, así que es una cuota americana: empiezan en +100 o -100"
    }

    func badBonus(_ text: String) -> String {
        "El bono '\(text)' debe ser un porcentaje de 0 a \(Bonus.highestPercent)"
    }

    func notASystem(_ text: String, choices: String) -> String { "'\(text)' no es un sistema: \(choices)" }
    func systemNeeds(legs count: String) -> String { "Este sistema pide \(count) eventos" }
    func returnOutOfRange(most: String) -> String { "El premio debe superar 0 sin pasar de \(most)" }
    func margin(_ percentage: String) -> String { "Margen " + percentage }
    func bookmakers(_ count: Int) -> String { count == 1 ? "1 casa" : "\(count) casas" }

    func name(_ market: Market) -> String {
        switch market {
        case .result: "Resultado"
        case .winner: "Ganador"
        case .handicap: "Hándicap"
        case .doubleChance: "Doble oport."
        case .total: "Más/Menos"
        case .bothScore: "Ambos marcan"
        }
    }

    func shortName(_ market: Market) -> String {
        switch market {
        case .result: "1 X 2"
        case .winner: "Ganador"
        case .handicap: "Hándicap"
        case .doubleChance: "Doble"
        case .total: "+/−"
        case .bothScore: "Ambos"
        }
    }

    func over(_ line: String) -> String { "Más \(line)" }
    func under(_ line: String) -> String { "Menos \(line)" }
    func winOrDraw(_ team: String) -> String { team + " o empate" }

    /// A button has no room for the "de" that the full phrase needs: `Más de 2,5 goles`.
    func totalGoals(_ overOrUnder: String) -> String {
        overOrUnder.split(separator: " ").joined(separator: " de ") + (overOrUnder.hasSuffix(" 1") ? " gol" : " goles")
    }

    func supposing(otherLegs count: Int) -> String {
        count == 1 ? "Si ganas el otro pendiente" : "Si ganas los otros \(count) pendientes"
    }

    func bothVoid(at line: MarketLine, leaving profit: String) -> String {
        (line.description == "1" ? "Con 1 gol justo" : "Con \(line) goles justos") + " se anulan ambas: " + profit
    }

    func noPrice(against pick: String) -> String { "No hay cuota ahora contra " + pick }
}
