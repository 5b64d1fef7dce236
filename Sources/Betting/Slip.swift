import Football
import FoundationEssentials

/// One pick on a slip. It keeps what it needs to be read after its match has left the board.
package struct Leg: Equatable, Sendable {
    package let match: MatchID
    package let teams: Sides<String>
    package let league: League
    package let kickoff: Date
    package let market: Market
    package let pick: Pick
    package let price: Price
    package let bookmaker: String

    package init(
        match: MatchID, teams: Sides<String>, league: League, kickoff: Date,
        market: Market, pick: Pick, price: Price, bookmaker: String
    ) {
        self.match = match
        self.teams = teams
        self.league = league
        self.kickoff = kickoff
        self.market = market
        self.pick = pick
        self.price = price
        self.bookmaker = bookmaker
    }

    /// Nil when the quote has no price for the pick.
    package init?(_ pick: Pick, on match: Match, at quote: Quote) {
        guard let price = quote.prices[pick] else { return nil }
        self.init(
            match: match.id, teams: Sides { match.teams[$0].name }, league: match.league, kickoff: match.kickoff,
            market: quote.market, pick: pick, price: price, bookmaker: quote.bookmaker)
    }
}

/// An accumulator in the making: a stake, and at most one leg for each match.
package struct Slip: Equatable, Sendable {
    package enum Change: Equatable, Sendable {
        case added(Leg)
        case removed(Leg)
        case replaced(Leg, with: Leg)
    }

    package static let mostLegs: Int = 30

    package private(set) var legs: [Leg]
    package var stake: Stake

    package init(legs: [Leg] = [], stake: Stake = .usual) {
        self.legs = legs
        self.stake = stake
    }

    package func leg(on match: MatchID) -> Leg? { legs.first { $0.match == match } }

    /// Adds the leg, takes it off if it is already on, or puts it in place of another pick on its match.
    package mutating func toggle(_ leg: Leg) throws(BettingError) -> Change {
        guard let index = legs.firstIndex(where: { $0.match == leg.match }) else {
            guard legs.count < Self.mostLegs else { throw .tooManyLegs }
            legs.append(leg)
            return .added(leg)
        }
        let old = legs[index]
        if (old.market, old.pick) == (leg.market, leg.pick) { return .removed(legs.remove(at: index)) }
        legs[index] = leg
        return .replaced(old, with: leg)
    }

    package mutating func removeLeg(at index: Int) -> Change? {
        legs.indices.contains(index) ? .removed(legs.remove(at: index)) : nil
    }

    /// What the slip returns if every leg wins.
    package func payout(under rules: HouseRules) -> Payout {
        Payout(stake: stake, legs: legs.map { PricedLeg(price: $0.price) }, rules: rules)
    }
}
