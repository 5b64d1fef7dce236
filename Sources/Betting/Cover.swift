/// The stakes on a slip's other outcomes that make its worst case best. The slip's own stake counts as spent.
///
/// To be paid at least T whatever happens takes ⌈T / price⌉ on each other outcome, so the task is to find the T, up to
/// the slip's return, that leaves the most after those stakes. Unrounded, that is T(1 − Σ 1/price), which is greatest at
/// one end; rounding can move the best a little below the top. The search steps down from there, and stops once even the
/// unrounded figure could not beat what it has found.
package struct Cover: Equatable, Sendable {
    package static let mostOutcomes: Int = 30
    package static let largestReturn: Money = Money(cents: 10_000_000_000)

    /// One for each price; all zero where covering only makes things worse.
    package let stakes: [Money]
    package let profitIfSlipWins: Money
    package let profitsIfCoverWins: [Money]

    package init(stake: Stake, returns: Money, against prices: [Price]) throws(BettingError) {
        guard (1...Self.mostOutcomes).contains(prices.count) else { throw .tooManyOutcomes }
        guard returns > .zero, returns <= Self.largestReturn else { throw .returnOutOfRange }

        func stakes(paying target: Int) -> [Int] {
            prices.map { price in
                let (owed, perCent) = (
                    UInt128(target) * UInt128(price.multiplier.denominator), UInt128(price.multiplier.numerator)
                )
                return Int((owed + perCent - 1) / perCent)
            }
        }
        let keptShare = 1 - prices.map(\.impliedChance).reduce(0, +)
        var (best, target) = ((target: 0, left: 0), returns.cents)
        // Floats only decide when to stop, with slack for their error; every sum of money is exact.
        while target > 0, Double(target) * keptShare + 0.001 >= Double(best.left + 1) {
            let left = target - stakes(paying: target).reduce(0, +)
            if left > best.left { best = (target, left) }
            target -= 1
        }

        let chosen = stakes(paying: best.target)
        let outlay = Money(cents: stake.amount.cents + chosen.reduce(0, +))
        self.stakes = chosen.map(Money.init(cents:))
        profitIfSlipWins = returns - outlay
        profitsIfCoverWins = zip(chosen, prices).map {
            Money(cents: Natural(UInt64($0)).times([$1.multiplier]).int ?? .max) - outlay
        }
    }

    package var worst: Money { profitsIfCoverWins.reduce(profitIfSlipWins, min) }
}
