import Core
import FoundationEssentials
import Sport
import Updates

/// Which part of the leagues' seasons to fetch next. It reads no clock and does no I/O.
///
/// A season is covered from eleven months back to eleven ahead. The months around the present, and the tables, are due
/// daily and the others weekly. A result is looked for every half hour from when its match should be over.
struct SeasonPlan {
    enum Part: Hashable, CustomStringConvertible {
        case months(Demand.SeasonRange)
        /// All that a hub has: the fixtures around the present, which add up to the season as it goes.
        case fixtures(league: String)
        case table(league: String)

        var league: String {
            switch self {
            case .months(let range): range.league
            case .fixtures(let league), .table(let league): league
            }
        }

        /// It is stored, with the date of the part's last fetch.
        var description: String {
            switch self {
            case .months(let range): "\(league) \(range.months.lowerBound)"
            case .fixtures: "\(league) fixtures"
            case .table: "\(league) table"
            }
        }
    }

    let leagues: [String]
    /// Nil for a source that gives only the fixtures around the present.
    let monthsPerRequest: Int?
    /// By each part's description.
    let fetched: [String: Date]
    /// The stored matches of the last few hours.
    let recent: [Match]

    /// The most pressing first.
    func dueParts(at now: Date) -> [Part] {
        let matches = matchParts(around: Month(of: Day(utc: now)))
        let all = matches.prefix(leagues.count) + leagues.map(Part.table) + matches.dropFirst(leagues.count)
        return all.filter { part in
            fetched[part.description].map { abs(now.timeIntervalSince($0)) >= interval(for: part, at: now) } ?? true
        }
    }

    /// Every league's present months first, and then outwards.
    private func matchParts(around present: Month) -> [Part] {
        guard let monthsPerRequest else { return leagues.map(Part.fixtures) }
        let starts = (-11...11).sorted { (abs($0), $0) < (abs($1), $1) }.map(present.advanced(by:))
            .map { $0.advanced(by: -($0.number % monthsPerRequest)) }.uniqued()
        return starts.flatMap { start in
            leagues.map {
                .months(Demand.SeasonRange(league: $0, months: start..<start.advanced(by: monthsPerRequest)))
            }
        }
    }

    private func interval(for part: Part, at now: Date) -> TimeInterval {
        let shouldBeOver = recent.filter {
            $0.league.id == part.league && $0.kickoff + $0.sport.timing.usualLength <= now
        }
        let awaited = shouldBeOver.filter(\.status.isOpen)
        switch part {
        case .table:
            return shouldBeOver.isEmpty ? .day : 2 * .hour
        case .fixtures:
            return awaited.isEmpty ? .day : 30 * .minute
        case .months(let range):
            // A provider's month can begin some hours after UTC's.
            let awaitedMonths = awaited.flatMap { [$0.kickoff, $0.kickoff - 6 * .hour] }.map { Month(of: Day(utc: $0)) }
            if awaitedMonths.contains(where: range.months.contains) { return 30 * .minute }
            let present = Month(of: Day(utc: now))
            return range.months.overlaps(present.advanced(by: -1)..<present.advanced(by: 3)) ? .day : 7 * .day
        }
    }
}
