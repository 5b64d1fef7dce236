import Betting

/// The keypad.
extension Kiosk {
    /// The field that a key would go to; nil on a screen that takes no typing.
    package var activeField: Field? {
        desk.entry?.field ?? [.slip: .stake, .open: .code, .cover: .coverStake][place.screen]
    }

    mutating func beginTyping(_ field: Field) {
        if place.screen == .cover, desk.coverForm == nil { desk.coverForm = coverSheet.form }
        desk.entry = Entry(field, slip: slip, form: desk.coverForm)
    }

    mutating func type(_ key: KeypadKey) throws(BettingError) {
        if activeField == nil { openSlip() }
        if desk.entry == nil, let field = activeField { beginTyping(field) }
        guard var entry = desk.entry else { return }
        entry.press(key)
        (desk.slip.stake, desk.slip.bonus) = (entry.replaced.slip.stake, entry.replaced.slip.bonus)
        (desk.coverForm, desk.marker, entry.problem) = (entry.replaced.form, nil, nil)
        do { try fill(entry) } catch { entry.problem = error }
        desk.entry = entry
        if let problem = entry.problem, !entry.isOnTheWay { throw problem }
        if case .refused = feedback { posted = nil }
        if feedback == .noSuchSlip { posted = nil }
    }

    /// Ends the typing; a figure that will not do is refused, and the old one stands.
    mutating func finishTyping() {
        if let problem = exchange(&desk.entry, with: nil)?.problem { post(.refused(problem)) }
    }

    mutating func confirm() {
        guard activeField == .code else { return finishTyping() }
        guard let code = SlipCode(text: desk.entry?.text ?? "") else { return take(fetched: nil) }
        effects.append(.fetchSlip(code))
    }

    private mutating func fill(_ entry: Entry) throws(BettingError) {
        let amount = entry.isOnTheWay ? "0" : entry.text
        switch entry.field {
        case .code:
            break
        case .stake:
            desk.slip.stake = try Stake(text: amount)
        case .bonus:
            desk.slip.bonus = entry.isOnTheWay ? nil : try Bonus(percent: entry.figure)
        case .coverStake:
            desk.coverForm?.cost = try Stake(text: amount).amount
        case .coverReturns:
            let returns = try Money(text: amount)
            guard returns > .zero, returns <= Cover.largestReturn else { throw .returnOutOfRange }
            desk.coverForm?.returns = returns
        case .coverPrice(let index):
            desk.coverForm?.prices[index] = entry.text.isEmpty ? nil : try Price(text: entry.figure)
        }
    }
}
