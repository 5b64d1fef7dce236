import Betting
import Club
import Football

/// A value that can say whether a provider's reader could have made it.
///
/// Decoding goes round the models' initialisers, and the kiosk counts up to a score and adds to a minute.
protocol Plausible {
    var isPlausible: Bool { get }
}

extension Optional: Plausible where Wrapped: Plausible {
    var isPlausible: Bool { self?.isPlausible ?? true }
}

extension Array: Plausible where Element: Plausible {
    var isPlausible: Bool { count <= 10_000 && allSatisfy(\.isPlausible) }
}

extension Sides: Plausible where Value: Plausible {
    var isPlausible: Bool { home.isPlausible && away.isPlausible }
}

/// A count: of goals, minutes or percent.
extension Int: Plausible {
    var isPlausible: Bool { (0...1000).contains(self) }
}

extension [Int] {
    /// Whether sums and differences of these are safe.
    fileprivate var areModest: Bool { allSatisfy { Int32(exactly: $0) != nil } }
}

extension Minute: Plausible {
    var isPlausible: Bool { regular.isPlausible && added.isPlausible }
}

extension Form: Plausible {
    var isPlausible: Bool { Form(results) == self }
}

extension Team: Plausible {
    var isPlausible: Bool { !name.isEmpty && form.isPlausible && colour ?? 0 <= 0xFF_FFFF }
}

extension Lineup: Plausible {
    var isPlausible: Bool {
        formation.map { Formation(text: $0.description) == $0 } ?? true && substitutions.map(\.minute).isPlausible
            && starters.count.isPlausible && bench.count.isPlausible
    }
}

extension Match: Plausible {
    var isPlausible: Bool {
        let scores = [score, halfTimeScore, normalTimeScore, shootout] + goals.map(\.score)
        let minutes = [status.minute] + goals.map(\.minute) + cards.map(\.minute)
        return scores.isPlausible && minutes.isPlausible && teams.isPlausible && lineups.isPlausible
            && [goals.count, cards.count, statistics.count].isPlausible
    }
}

extension Quote: Plausible {
    var isPlausible: Bool { prices.keys.allSatisfy(market.picks.contains) && (line != nil) == (market == .total) }
}

extension Prediction: Plausible {
    var isPlausible: Bool { [home, draw, away].isPlausible }
}

extension LeagueTable: Plausible {
    var isPlausible: Bool { groups.allSatisfy { !$0.rows.isEmpty && $0.rows.isPlausible } }
}

extension LeagueTable.Row: Plausible {
    var isPlausible: Bool { [rank, played, goalDifference, points].areModest && team.isPlausible && form.isPlausible }
}

extension ClubBoard: Plausible {
    var isPlausible: Bool {
        ranking.allSatisfy { [$0.rank, $0.goals, $0.points].areModest }
            && activities.compactMap(\.weather).allSatisfy {
                [$0.low, $0.high, $0.chanceOfRain ?? 0, $0.days].areModest
            }
    }
}
