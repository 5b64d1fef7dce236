import Betting
import Football

/// Carrying out what is asked of the desk.
extension Kiosk {
    package var slip: Slip { desk.slip }

    /// What the slip returns; nil while the figure being typed is not yet one.
    package var payout: Payout? { desk.entry?.problem == nil ? slip.payout(under: options.rules) : nil }

    /// Whether the slip has a place in the footer. On an untouched wall it has one until its last match day is over.
    package var isSlipOnShow: Bool {
        guard options.allows(.slip), !slip.legs.isEmpty else { return false }
        let today = options.calendar.span(of: options.calendar.day(at: now.date))
        return isInUse || options.bettingMode == .wall && slip.legs.contains { $0.kickoff >= today.lowerBound }
    }

    mutating func serve(_ command: DeskCommand) {
        guard options.allows(.slip), !offersChoiceOfSlips(before: command) else { return }
        desk.lastUsed = desk.isLeft ? desk.lastUsed : now.date
        if case .type = command {} else if command != .confirm { finishTyping() }
        do { try carryOut(command) } catch { post(.refused(error)) }
        desk.firstLegInView = max(0, min(desk.firstLegInView, slip.legs.count - 1))
        settleSlip()
    }

    /// Brings each leg up to what is known of its match.
    mutating func settleSlip() {
        guard options.allows(.slip) else { return }
        desk.slip = board.settle(slip, at: now.date)
    }

    mutating func removeLeg(at index: Int) {
        let before = slip
        guard let change = desk.slip.removeLeg(at: index) else { return }
        desk.beforeRemoval = before
        post(.changed(change))
    }

    mutating func openSlip() {
        guard place.screen != .slip else { return }
        desk.firstLegInView = 0
        open(.slip, page: place.screen == .odds ? place.page : 0)
    }

    private mutating func carryOut(_ command: DeskCommand) throws(BettingError) {
        switch command {
        case .showMarket(let market): desk.market = market
        case .stepLine(let step): stepLine(by: step)
        case .compare(let id): compare(id)
        case .pick(let id, let selection, let source): try pick(selection, on: id, from: source)
        case .open(.slip): openSlip()
        case .open(let screen): open(screen)
        case .changeLeg(let index):
            guard let leg = slip.legs.dropFirst(index).first else { return }
            (desk.market, desk.line) = (leg.selection.market, leg.selection.line ?? desk.line)
            compare(leg.match)
        case .removeLeg(let index): removeLeg(at: index)
        case .takeNewPrice(let index): try takeNewPrice(forLegAt: index)
        case .scrollLegs(let first): desk.firstLegInView = first
        case .clear:
            if !slip.legs.isEmpty { desk.beforeRemoval = slip }
            desk.slip = Slip()
            post(.cleared)
        case .undo: undo()
        case .setStake(let stake): desk.slip.stake = stake
        case .setSystem(let system):
            desk.slip.system = system
            if place.screen == .systems { goBack() }
        case .edit(let field): beginTyping(field)
        case .type(let key): try type(key)
        case .confirm: confirm()
        case .save: putSlipAway(isUnclaimed: false)
        case .openSaved(let code): effects.append(.fetchSlip(code))
        case .continueSlip, .startNewSlip: resume(keepingSlip: command == .continueSlip)
        case .coverTheSlip: (desk.coverForm, desk.marker) = (nil, nil)
        case .moveMarker(let share): moveMarker(to: share)
        case .stepMarker(let step): stepMarker(by: step)
        }
    }

    /// A stake chosen since a leg was removed stays; one that went with a cleared slip comes back.
    private mutating func undo() {
        guard let before = exchange(&desk.beforeRemoval, with: nil) else { return }
        desk.slip =
            slip == Slip() ? before : Slip(legs: before.legs, stake: slip.stake, bonus: slip.bonus, system: slip.system)
        post(.undone)
    }
}
