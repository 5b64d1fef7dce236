import Core
import FoundationEssentials
import Polling
import Sport
import Updates

/// What to ask for a league's matches on other days than today.
extension ESPN {
    /// How many months either side to search for the last result and the next fixture.
    private static let mostMonthsAway = 3
    /// How many months back to search for the start of a cup's knockout rounds.
    private static let mostMonthsOfACup = 12
    /// The days around today that are read where a month is too much.
    private static let nearbyDays = -3...14

    func fixtures(of league: String, in context: PollContext) -> [Query] {
        switch Self.sport(ofLeague: league)?.fixtureList ?? .byMonth {
        case .byMonth: return fixturesByMonth(of: league, in: context)
        case .byDay: return fixturesByDay(of: league, in: context)
        case .byTournament:
            return [
                currentTournaments(
                    .fixtures(league: league), starting: Self.nearby(context.now), every: .hour, in: context)
            ]
        }
    }

    private func fixturesByDay(of league: String, in context: PollContext) -> [Query] {
        let today = eastern.day(at: context.now)
        return Self.nearbyDays.map { offset in
            let key = DataKey.fixtures(league: league, month: Self.spelling(of: today.adding(days: offset)))
            return scoreboardQuery(
                key, every: context.fixturesInterval(for: key, usually: (abs(offset) <= 1 ? 6 : 24) * .hour),
                keeping: \.inBrief)
        }
    }

    /// This month and its neighbours, and further out only where those hold no result or no fixture, or for a bracket.
    private func fixturesByMonth(of league: String, in context: PollContext) -> [Query] {
        let today = eastern.day(at: context.now)
        func key(_ monthsAway: Int) -> DataKey {
            .fixtures(league: league, month: Month(of: today).advanced(by: monthsAway).description)
        }
        func months(towards step: Int, atMost limit: Int, until isFound: (Match) -> Bool) -> [Int] {
            let searched = (0..<limit).prefix { context.known[key($0 * step)]?.contains(where: isFound) == false }
            return (1...max(1, searched.count)).map { $0 * step }
        }
        var offsets = [0] + months(towards: -1, atMost: Self.mostMonthsAway, until: \.status.isFinished)
        offsets += months(towards: 1, atMost: Self.mostMonthsAway) { $0.kickoff > context.now }
        if context.wantsBracket(of: league) {
            offsets += months(towards: -1, atMost: Self.mostMonthsOfACup) { $0.round?.isKnockout != true }
            offsets += months(towards: 1, atMost: Self.mostMonthsOfACup / 2) { $0.round == .final || $0.round == nil }
        }
        return offsets.uniqued().map { offset in
            scoreboardQuery(
                key(offset),
                every: context.fixturesInterval(for: key(offset), usually: (offset == 0 ? 6 : 24) * .hour),
                keeping: \.inBrief)
        }
    }

    func season(_ seasonRange: Demand.SeasonRange, in context: PollContext) -> [Query] {
        seasonRange.months.map { month in
            let key = DataKey.season(league: seasonRange.league, month: month.description)
            let start = eastern.span(of: month.firstDay).lowerBound
            let span = start..<eastern.span(of: month.advanced(by: 1).firstDay).lowerBound
            var query =
                if !listsTournaments(key.part) {
                    scoreboardQuery(key, every: .day, keeping: \.inBrief)
                } else if span.overlaps(Self.nearby(context.now)) {
                    currentTournaments(key, starting: span, every: .day, in: context)
                } else {
                    Query(key, of: Self.name, answer: .matches([]))
                }
            query.span = span
            return query
        }
    }

    // MARK: Tournaments

    func listsTournaments(_ league: String) -> Bool { Self.sport(ofLeague: league)?.fixtureList == .byTournament }

    /// A year of tournaments is tens of thousands of matches, so only those of the ones being played are read.
    static func nearby(_ now: Date) -> Range<Date> {
        now + TimeInterval(nearbyDays.lowerBound) * .day..<now + TimeInterval(nearbyDays.upperBound) * .day
    }

    func currentTournaments(
        _ key: DataKey, starting starts: Range<Date>, every interval: TimeInterval, in context: PollContext
    ) -> Query {
        scoreboardQuery(
            key, dates: Self.spelling(of: eastern.day(at: context.now)), selecting: ContestSelection(starts: starts),
            every: interval, keeping: \.inBrief)
    }
}
