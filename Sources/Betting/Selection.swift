import Sport

/// A pick in a market, with its line if the market has one.
///
///     Selection(.over, line: .usual).wins(at: Score(home: 2, away: 1))  // true
package struct Selection: Hashable, Sendable {
    package let market: Market
    package let pick: Pick
    package let line: MarketLine?

    package init(_ pick: Pick, in market: Market? = nil, line: MarketLine? = nil) {
        self.market = market ?? pick.market
        self.pick = pick
        self.line = self.market.hasLine ? line ?? .usual : nil
    }

    /// For a handicap, what is added to the score of the side that was picked.
    package var handicap: MarketLine? { market != .handicap ? nil : pick == .home ? line : line?.negated }

    /// The side that it is on, in a market that has only the two.
    package var side: Side? { market.isBetweenSides ? (pick == .home ? .home : .away) : nil }

    /// Nil when the result lands on the line, or is level with no draw to bet on.
    package func wins(at score: Score) -> Bool? {
        if let side {
            let aheadBy = 2 * (score[side] - score[side.opposite]) + (handicap?.halves ?? 0)
            return aheadBy == 0 ? nil : aheadBy > 0
        }
        let overBy = 2 * (score.home + score.away) - (line?.halves ?? 0)
        switch pick {
        case .home: return score.home > score.away
        case .draw: return score.home == score.away
        case .away: return score.home < score.away
        case .homeOrDraw: return score.home >= score.away
        case .homeOrAway: return score.home != score.away
        case .drawOrAway: return score.home <= score.away
        case .over: return overBy == 0 ? nil : overBy > 0
        case .under: return overBy == 0 ? nil : overBy < 0
        case .yes: return min(score.home, score.away) > 0
        case .no: return min(score.home, score.away) == 0
        }
    }

    /// Whether it loses however the match goes on from a score, since goals only add up.
    func hasLost(at score: Score) -> Bool { (pick == .under || pick == .no) && wins(at: score) == false }

    /// Whether no more play could change how it comes out.
    func isDecided(at score: Score) -> Bool { market == .total && Selection(.under, line: line).hasLost(at: score) }

    /// The same selection, for a match whose sides are swapped.
    var swapped: Selection {
        let others: [Pick: Pick] = [.home: .away, .away: .home, .homeOrDraw: .drawOrAway, .drawOrAway: .homeOrDraw]
        return Selection(others[pick] ?? pick, in: market, line: market == .handicap ? line?.negated : line)
    }

    /// The ways to back everything else: in each, exactly one selection wins when this one loses.
    package var opposites: [[Selection]] {
        if let side { return [[Selection(side == .home ? .away : .home, in: market, line: line)]] }
        let ways: [[Pick]] =
            switch pick {
            case .home: [[.drawOrAway], [.draw, .away]]
            case .draw: [[.homeOrAway], [.home, .away]]
            case .away: [[.homeOrDraw], [.home, .draw]]
            case .homeOrDraw: [[.away]]
            case .homeOrAway: [[.draw]]
            case .drawOrAway: [[.home]]
            case .over: [[.under]]
            case .under: [[.over]]
            case .yes: [[.no]]
            case .no: [[.yes]]
            }
        return ways.map { $0.map { Selection($0, line: line) } }
    }
}
