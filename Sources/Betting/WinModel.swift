import Glibc
import Sport

/// The chances of each result over normal time, from the last prices before kick-off and what has happened since.
///
///     WinModel(odds).byMinute(goals: [(.home, Minute(12))], redCards: [])[30].home
///
/// The prices give the goals that each side is expected to score. In each minute a side then scores at a rate that also
/// depends on the time, the lead and the red cards. Working back from the final whistle gives the chances for any lead.
/// `Scripts/fit_chances.py` has the same model, and fits its numbers.
package struct WinModel: Sendable {
    /// A side's rate of scoring is e to the sum of those that apply. The late ones grow towards the end.
    struct Weights {
        let constant, ownGoals, otherGoals: Double
        let time, secondHalf, justStarted, firstStoppage, secondStoppage: Double
        let drawishWhenLevel, oneUp, oneUpLate, moreUp, moreUpLate, oneDown, oneDownLate, moreDown, moreDownLate: Double
        let menDown, menUp: Double
    }

    package typealias Event = (side: Side, minute: Minute)
    /// Home, draw and away.
    private typealias Results = SIMD3<Double>

    package static let minutes: Int = MatchFormat.football.endOfNormalTime
    private static let largestLead = 7
    private static let leads = -largestLead...largestLead

    private let expected: ExpectedGoals

    package init(_ odds: ClosingOdds) { expected = ExpectedGoals(odds) }

    /// For minutes 0 to 89, each knowing the events up to and in it. Stoppage time is part of the minute before it.
    package func byMinute(goals: [Event], redCards: [Event]) -> [WinChances] {
        var tables: [Int: [[Results]]] = [:]
        return (0..<Self.minutes).map { minute in
            func difference(in events: [Event]) -> Int {
                events.filter { max(1, $0.minute.regular) <= minute }.map { $0.side == .home ? 1 : -1 }.reduce(0, +)
            }
            let menDown = difference(in: redCards)
            let table = tables[menDown] ?? table(menDown: menDown)
            tables[menDown] = table
            return Self.chances(in: table[minute], lead: difference(in: goals))
        }
    }

    package func chances(at minute: Minute, score: Score, redCards: Sides<Int>) -> WinChances {
        let menDown = redCards.home - redCards.away
        // Nobody knows how much stoppage time there will be. With the 90th minute it is about seven.
        let share = Double(max(1, 6 - (minute.added ?? 0))) / 7
        let byLead =
            minute.regular < Self.minutes
            ? table(menDown: menDown)[minute.regular]
            : stepBack(from: Self.atTheEnd, through: Self.minutes, menDown: menDown, share: share)
        return Self.chances(in: byLead, lead: score.home - score.away)
    }

    private static var atTheEnd: [Results] { leads.map { Results($0 > 0 ? 1 : 0, $0 == 0 ? 1 : 0, $0 < 0 ? 1 : 0) } }

    private static func index(ofLead lead: Int) -> Int { min(max(lead, -largestLead), largestLead) + largestLead }

    /// The rates alone make a lead too safe, so the chances are raised to a power and tilted against the leader.
    private static func chances(in byLead: [Results], lead: Int) -> WinChances {
        let plain = byLead[index(ofLead: lead)]
        let tilt = exp(leaderTilt * Double(lead.signum()))
        let raised = Results(pow(plain.x, power) * tilt, pow(plain.y, power), pow(plain.z, power) / tilt)
        return WinChances(home: raised.x / raised.sum(), draw: raised.y / raised.sum(), away: raised.z / raised.sum())
    }

    /// By the minutes played, and then by the home side's lead. `menDown` is its red cards less the other side's.
    private func table(menDown: Int) -> [[Results]] {
        var table = [Self.atTheEnd]
        for minute in (1...Self.minutes).reversed() {
            table.append(stepBack(from: table[table.count - 1], through: minute, menDown: menDown))
        }
        return table.reversed()
    }

    private func stepBack(from after: [Results], through minute: Int, menDown: Int, share: Double = 1) -> [Results] {
        /// The chances of no goal, of one, and of more, which count as two.
        func scoring(_ side: Side, lead: Int, menDown: Int) -> SIMD3<Double> {
            let rate = share * rate(of: side, in: minute, lead: lead, menDown: menDown)
            let none = exp(-rate)
            return SIMD3(none, none * rate, max(0, 1 - none - none * rate))
        }
        return Self.leads.map { lead in
            let home = scoring(.home, lead: lead, menDown: menDown)
            let away = scoring(.away, lead: -lead, menDown: -menDown)
            var results = Results.zero
            for scored in home.indices {
                for conceded in away.indices {
                    results += home[scored] * away[conceded] * after[Self.index(ofLead: lead + scored - conceded)]
                }
            }
            return results
        }
    }

    /// `lead` and `menDown` are the side's own.
    private func rate(of side: Side, in minute: Int, lead: Int, menDown: Int) -> Double {
        let weights = Self.weights
        let format = MatchFormat.football
        let time = Double(minute) / Double(Self.minutes)
        let late = time * time * time * time
        var sum = weights.constant + weights.time * time
        sum += weights.ownGoals * expected.logGoals[side] + weights.otherGoals * expected.logGoals[side.opposite]
        if minute > format.halfTime { sum += weights.secondHalf }
        if minute == 1 || minute == format.startOfSecondHalf { sum += weights.justStarted }
        if minute == format.halfTime { sum += weights.firstStoppage }
        if minute == Self.minutes { sum += weights.secondStoppage }
        switch lead {
        case 0: sum += weights.drawishWhenLevel * expected.drawishness
        case 1: sum += weights.oneUp + weights.oneUpLate * late
        case -1: sum += weights.oneDown + weights.oneDownLate * late
        case 2...: sum += weights.moreUp + weights.moreUpLate * late
        default: sum += weights.moreDown + weights.moreDownLate * late
        }
        return exp(sum + (menDown > 0 ? weights.menDown : weights.menUp) * Double(min(2, abs(menDown))))
    }
}

/// Three shares that sum to 1.
package struct WinChances: Equatable, Sendable {
    package let home: Double
    package let draw: Double
    package let away: Double

    /// Home, draw and away, in whole percents that sum to 100.
    package var percents: [Int] { Chances.percents([home, draw, away]) }
}
