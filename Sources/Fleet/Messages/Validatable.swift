import Betting
import Club
import Core
import Guide
import Promotions
import Sport

/// A decoded value that can check that it is one that a provider's parser could have produced.
///
/// Decoding bypasses the models' initialisers, and the kiosk counts up to a score and adds to a minute.
protocol Validatable {
    var isValid: Bool { get }
}

extension Optional: Validatable where Wrapped: Validatable {
    var isValid: Bool { self?.isValid ?? true }
}

extension Array: Validatable where Element: Validatable {
    var isValid: Bool { count <= 10_000 && allSatisfy(\.isValid) }
}

extension Sides: Validatable where Value: Validatable {
    var isValid: Bool { home.isValid && away.isValid }
}

/// A count: of goals, minutes or percent.
extension Int: Validatable {
    var isValid: Bool { (0...1000).contains(self) }
}

extension [Int] {
    /// Whether sums and differences of these are safe.
    fileprivate var fitInInt32: Bool { allSatisfy { Int32(exactly: $0) != nil } }
}

extension Minute: Validatable {
    var isValid: Bool { regular.isValid && added.isValid }
}

extension Form: Validatable {
    var isValid: Bool { Form(results) == self }
}

extension Team: Validatable {
    var isValid: Bool { !name.isEmpty && form.isValid && max(colour ?? 0, secondColour ?? 0) <= 0xFF_FFFF }
}

extension Lineup: Validatable {
    var isValid: Bool {
        let isFormationValid = formation.map { Formation(text: $0.description) == $0 } ?? true
        return isFormationValid && substitutions.map(\.minute).isValid
            && starters.count.isValid && bench.count.isValid
    }
}

extension MatchFormat: Validatable {
    var isValid: Bool {
        // Each field is checked before any is multiplied, which could overflow.
        guard [periods, periodLength, halfTimeBreak, extraPeriods, extraPeriodLength].isValid else { return false }
        return periods > 0 && periodLength > 0 && (extraPeriods == 0 || extraPeriodLength > 0) && periodEnds.isValid
    }
}

extension Match: Validatable {
    var isValid: Bool {
        let scores = [score, halfTimeScore, normalTimeScore, shootout, aggregate] + goals.map(\.score) + meetings
        let minutes = [status.minute] + goals.map(\.minute) + cards.map(\.minute)
        return scores.isValid && minutes.isValid && teams.isValid && lineups.isValid && format.isValid
            && [goals.count, cards.count, statistics.count, reviews].isValid && [nil, 1, 2].contains(leg)
            && scorecard.isValid && shots.isValid && closingOdds.isValid
            && [kicks?.home.count, kicks?.away.count].isValid
    }
}

extension Scorecard: Validatable {
    var isValid: Bool {
        let counts = [regulation, period, periods.home.count, periods.away.count, tieBreaks.count]
        let scored = plays + [lastPlay].compactMap { $0 }
        return counts.allSatisfy((0...Self.mostPeriods).contains) && periods.isValid && tieBreaks.isValid
            && seeds.isValid
            && (0...3600).contains(secondsLeft ?? 0) && chances.isValid && plays.count <= Self.mostPlays
            && leaders.count.isValid
            && scored.allSatisfy { $0.score.isValid && $0.period.isValid } && situation?.bases?.count ?? 3 == 3
    }
}

extension Shot: Validatable {
    var isValid: Bool { minute.isValid && isOnThePitch }
}

extension ClosingOdds: Validatable {
    var isValid: Bool {
        let prices = [home, draw, away] + (total.map { [$0.over, $0.under] } ?? [])
        return prices.allSatisfy((1...Double(Price.highest)).contains)
    }
}

extension Quote: Validatable {
    var isValid: Bool {
        (line != nil) == market.hasLine
            && (market != .total || line?.halves ?? 0 > 0)
    }
}

extension Prediction: Validatable {
    var isValid: Bool { [home, draw, away].isValid }
}

extension LeagueTable: Validatable {
    var isValid: Bool {
        groups.allSatisfy { !$0.rows.isEmpty && $0.rows.isValid } && [rules?.win, rules?.draw, rules?.loss].isValid
    }
}

extension LeagueTable.Row: Validatable {
    var isValid: Bool {
        [rank, played, goalDifference, points, deduction ?? 0, goalsScored ?? 0].fitInInt32 && team.isValid
            && form.isValid
    }
}

extension PublicClubData: Validatable {
    var isValid: Bool {
        (ranking + ((levelRankings ?? []) + (topScorers ?? [])).flatMap(\.rows)).allSatisfy {
            [$0.rank, $0.goals, $0.points].fitInInt32
        }
            && posters.compactMap(\.weather).allSatisfy {
                [$0.low, $0.high, $0.chanceOfRain ?? 0, $0.days].fitInInt32
            }
    }
}

extension Promotion: Validatable {
    var isValid: Bool {
        title.count <= Self.longestTitle && text?.count ?? 0 <= Self.longestText
            && link.flatMap(Self.link(from:)) == link
    }
}

extension Guide: Validatable {
    var isValid: Bool {
        listings.count <= Self.mostListings && listings.compactMap(\.match).isValid
            && listings.allSatisfy { $0.showing.places.count <= Showing.mostPlaces }
    }
}
