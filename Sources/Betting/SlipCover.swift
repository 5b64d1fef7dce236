/// How to cover a slip's last open leg at the best prices on offer.
package struct SlipCover: Equatable, Sendable {
    package enum Obstacle: Error, Equatable, Sendable {
        case noOpenLeg
        case slipHasLost
        case noPrice(Leg)
    }

    /// A bet against the leg.
    package struct Bet: Equatable, Sendable {
        package let selection: Selection
        package let price: Price
        package let bookmaker: String
    }

    package let leg: Leg
    package let bets: [Bet]
    /// How many other legs are open. The figures suppose that they win.
    package let otherOpenLegs: Int
    package let payout: Payout
    package let returnsIfLegLoses: Money
    /// The profit if the result lands on a whole line, which voids leg and cover alike.
    package let profitIfVoid: Money?

    package init(of slip: Slip, under rules: HouseRules, offer: (Leg) -> MatchOdds) throws(Obstacle) {
        payout = slip.payout(under: rules)
        guard slip.legs.isEmpty || payout.returns > .zero else { throw .slipHasLost }
        guard let leg = slip.openLegs.reversed().max(by: { $0.kickoff < $1.kickoff }) else { throw .noOpenLeg }
        let odds = offer(leg)
        let ways = leg.selection.opposites.compactMap { selections in
            let bets = selections.compactMap { selection in
                odds.best(for: selection).map { Bet(selection: selection, price: $1, bookmaker: $0.bookmaker) }
            }
            return bets.count == selections.count ? bets : nil
        }
        func book(_ bets: [Bet]) -> Double { bets.map(\.price.impliedChance).reduce(0, +) }
        guard !odds.isStale, let cheapest = ways.min(by: { book($0) < book($1) }) else { throw .noPrice(leg) }
        self.leg = leg
        bets = cheapest
        otherOpenLegs = slip.openLegs.count - 1
        returnsIfLegLoses = slip.payout(under: rules, supposing: [leg.match: .lost]).returns
        profitIfVoid =
            leg.selection.line?.isWhole == true ? slip.payout(under: rules, supposing: [leg.match: .void]).profit : nil
    }
}
