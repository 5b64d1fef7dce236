/// The limits that differ from one bookmaker to the next.
package struct HouseRules: Equatable, Sendable {
    package var maxWin: Money
    /// A bonus lapses when a leg that stands is priced under this.
    package var bonusMinimum: Price?

    package init(maxWin: Money = Money(cents: 100_000_000), bonusMinimum: Price? = nil) {
        self.maxWin = maxWin
        self.bonusMinimum = bonusMinimum
    }
}

/// A leg reduced to what the arithmetic needs.
package struct PricedLeg: Equatable, Sendable {
    package enum State: String, CaseIterable, Sendable {
        case waiting, won, lost, void
    }

    package let price: Price
    package let state: State

    package init(price: Price, state: State = .waiting) {
        self.price = price
        self.state = state
    }
}

/// What an accumulator costs and returns: stake × prices × (1 + bonus), cut down to the cent once.
///
///     Payout(stake: try Stake(text: "2"), legs: [PricedLeg(price: try Price(text: "1.15"))]).returns  // 2.30
package struct Payout: Equatable, Sendable {
    package let lines: Int
    package let cost: Money
    package let returns: Money
    /// Whether `returns` stopped at the house's largest win.
    package let isCapped: Bool
    package let hasBonusLapsed: Bool
    /// The prices multiplied, rounded to two places for show only.
    package let totalOdds: String

    package init(stake: Stake, legs: [PricedLeg], bonus: Bonus? = nil, rules: HouseRules = HouseRules()) {
        let standing = legs.filter { $0.state != .void }.map(\.price)
        let prices = standing.map(\.multiplier)
        lines = legs.isEmpty ? 0 : 1
        cost = legs.isEmpty ? .zero : stake.amount
        totalOdds = Natural.decimal(prices, places: 2)
        hasBonusLapsed = bonus != nil && standing.contains { $0 < rules.bonusMinimum ?? $0 }

        let boost = hasBonusLapsed ? nil : bonus?.multiplier
        let riding = legs.contains { $0.state == .lost } ? 0 : UInt64(cost.cents)
        let uncapped = Money(cents: Natural(riding).times(prices + [boost ?? Fraction(1)]).int ?? .max)
        isCapped = uncapped > rules.maxWin
        returns = min(uncapped, rules.maxWin)
    }

    package var profit: Money { returns - cost }
}
