import Glibc
import Sport

/// What a match's prices expect of it, read as two Poisson counts of goals.
///
/// The total's prices give the sum of the two means, and the gap between the sides' chances divides it.
struct ExpectedGoals {
    private static let totals = 1.2...6.0
    private static let mostGoals = 15

    /// The logarithm of each side's mean.
    let logGoals: Sides<Double>
    /// The logarithm of how much likelier the prices make a draw than those counts do.
    let drawishness: Double

    init(_ odds: ClosingOdds) {
        let result = Chances.fair(implied: [1 / odds.home, 1 / odds.draw, 1 / odds.away])
        let gap = result[0] - result[2]
        let total = odds.total.map(Self.total(pricedAt:)) ?? Self.total(guessedFromDraw: result[1], gap: gap)
        let share = Self.bisect(0.02...0.98) { Self.gapAndDraw(home: total * $0, away: total * (1 - $0)).gap < gap }
        let means = Sides(home: total * share, away: total * (1 - share))
        logGoals = Sides { log(means[$0]) }
        // No real prices come near these limits.
        drawishness = min(1, max(-1, log(result[1] / Self.gapAndDraw(home: means.home, away: means.away).draw)))
    }

    /// On a whole line the stake comes back, so only the other totals count.
    private static func total(pricedAt prices: ClosingOdds.Total) -> Double {
        let wanted = Chances.fair(implied: [1 / prices.over, 1 / prices.under])[1]
        return bisect(totals) { total in
            let chances = poisson(total).enumerated()
            let under = chances.filter { Double($0.offset) < prices.line }.map(\.element).reduce(0, +)
            let onTheLine = chances.first { Double($0.offset) == prices.line }?.element ?? 0
            return under / (1 - onTheLine) > wanted
        }
    }

    private static func total(guessedFromDraw draw: Double, gap: Double) -> Double {
        let terms = [1, log(min(draw, 0.36)), pow(gap, 2), pow(gap, 4)]
        return min(max(zip(terms, WinModel.totalWeights).map(*).reduce(0, +), totals.lowerBound), totals.upperBound)
    }

    /// The home side's chance less the away side's, and the chance of a draw.
    private static func gapAndDraw(home: Double, away: Double) -> (gap: Double, draw: Double) {
        let conceding = poisson(away)
        var gap = 0.0
        var draw = 0.0
        for (scored, chance) in poisson(home).enumerated() {
            for (conceded, other) in conceding.enumerated() {
                gap += chance * other * Double((scored - conceded).signum())
            }
            draw += chance * conceding[scored]
        }
        return (gap, draw)
    }

    private static func poisson(_ mean: Double) -> [Double] {
        (1...mostGoals).reduce(into: [exp(-mean)]) { $0.append($0[$1 - 1] * mean / Double($1)) }
    }

    private static func bisect(_ range: ClosedRange<Double>, isTooLow: (Double) -> Bool) -> Double {
        var low = range.lowerBound
        var high = range.upperBound
        for _ in 1...30 {
            let middle = (low + high) / 2
            if isTooLow(middle) { low = middle } else { high = middle }
        }
        return low
    }
}
