import Betting

extension English {
    var bonus: String { "Bonus" }
    var undo: String { "Undo" }
    var undone: String { "Put back as it was" }
    var take: String { "Take" }
    var save: String { "Save" }
    var open: String { "Open" }
    var asText: String { "As text" }
    var scanToFollow: String { "Scan to follow it live on your phone" }
    var betType: String { "Bet" }
    var stakePerLine: String { "Per line" }
    var cost: String { "Cost" }
    var returns: String { "Returns" }
    var leastReturn: String { "Least return" }
    var asItStands: String { "As it stands" }
    var evens: String { "Evens" }
    var greatestReturn: String { "Greatest return" }
    var chooseABet: String { "Accumulator or system" }
    var slipLost: String { "This slip has lost" }
    var continueSlip: String { "Continue" }
    var newSlip: String { "New slip" }
    var openASlip: String { "Open a saved slip" }
    var slipWasLeft: String { "There is a slip on this screen" }
    var newSlipSavesIt: String { "New slip saves this one first" }
    var code: String { "Code" }
    var yourCode: String { "Your slip is saved. Its code is" }
    var leftBehind: String { "Left on this screen" }
    var noSuchSlip: String { "No slip has that code" }
    var notSaved: String { "The slip could not be saved, so it stays here" }
    var nothingSaved: String { "Save a slip to get its code" }
    var howToOpen: String { "Choose Open on the slip and type the code, within \(SavedSlip.lifetimeInDays) days" }
    var scanForSlip: String { "Scan to copy the slip as text" }
    var scoreUnknown: String { "90-minute score not known" }

    func slipArchived(as code: SlipCode) -> String { "The last slip is saved as \(code)" }
    func opened(_ code: SlipCode) -> String { "Opened slip \(code)" }
    func lines(_ count: Int) -> String { count == 1 ? "1 line" : "\(count) lines" }

    func name(_ system: BetSystem?, legs: Int) -> String {
        switch system {
        case nil: legs == 1 ? "Single" : "Accumulator"
        case .combinations(1): "Singles"
        case .combinations(let size): "\(size) of \(legs)"
        case .trixie: "Trixie"
        case .patent: "Patent"
        case .yankee: "Yankee"
        case .lucky15: "Lucky 15"
        }
    }

    func name(_ state: LegState) -> String {
        switch state {
        case .waiting: "Waiting"
        case .winning: "Winning"
        case .losing: "Losing"
        case .won: "Won"
        case .lost: "Lost"
        case .void: "Void"
        case .unknown: "Open"
        }
    }

    func pricedAsAccumulator(because reason: String) -> String { reason + ": priced as an accumulator" }

    func noBonus(onSomeLines: Bool, price: String, least: String) -> String {
        let heading = onSomeLines ? "No bonus on some lines" : "No bonus"
        return "\(heading): \(price) is under \(least)"
    }

    func pricesFrom(bookmakers count: Int) -> String { "Prices from \(count) different bookmakers" }
    func totalOdds(_ odds: String) -> String { "total odds \(odds)" }
    func bonus(_ percentage: String) -> String { "bonus \(percentage)" }
}
