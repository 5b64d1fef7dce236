import Betting
import Football

extension Kiosk {
    /// What the slip returns; nil while the stake being typed is not yet one.
    package var payout: Payout? {
        if let stakeEntry, stakeEntry.stake == nil { return nil }
        return slip.payout(under: options.rules)
    }

    /// The prices that can be picked for a match.
    package func offer(on match: Match) -> Quote? {
        match.status.isOpen && options.allows(.odds) ? board.quotes[match.id] : nil
    }

    /// The prices on a match's own screen, which are never part of the rotation unless the owner allows odds on the wall.
    package var featuredOffer: Quote? {
        options.bettingMode == .wall || isInUse ? featuredMatch.flatMap(offer(on:)) : nil
    }

    mutating func changeSlip(_ command: Command) {
        do {
            switch command {
            case .pick(let id, _, let pick):
                guard let match = match(id), let leg = offer(on: match).flatMap({ Leg(pick, on: match, at: $0) }) else {
                    return
                }
                post(.changed(try slip.toggle(leg)))
                firstLegInView = slip.legs.firstIndex { $0.match == id } ?? firstLegInView
            case .openSlip:
                openSlip()
                finishTyping()
            case .removeLeg(let index):
                if let change = slip.removeLeg(at: index) { post(.changed(change)) }
            case .scrollLegs(let first):
                firstLegInView = first
            case .type(let key):
                openSlip()
                try type(key)
            case .clearSlip:
                stakeEntry = nil
                slip = Slip()
                post(.cleared)
            default:
                break
            }
        } catch {
            post(.refused(error))
        }
        firstLegInView = max(0, min(firstLegInView, slip.legs.count - 1))
    }

    /// Ends the typing of a stake; one that is not a stake is refused, and the old one stands.
    mutating func finishTyping() {
        if let problem = exchange(&stakeEntry, with: nil)?.problem { post(.refused(problem)) }
    }

    private mutating func openSlip() {
        guard place.screen != .slip else { return }
        firstLegInView = 0
        open(.slip, page: place.screen == .odds ? place.page : 0)
    }

    private mutating func type(_ key: StakeKey) throws(BettingError) {
        var entry = stakeEntry ?? StakeEntry(replacing: slip.stake)
        entry.press(key)
        stakeEntry = entry
        slip.stake = entry.stake ?? entry.replaced
        if let problem = entry.problem, !entry.isOnlyBegun { throw problem }
        if case .refused = feedback { posted = nil }
    }
}
