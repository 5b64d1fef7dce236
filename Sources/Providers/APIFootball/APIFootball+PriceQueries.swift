import Core
import FoundationEssentials
import Polling
import Sport
import Updates

/// What to ask for prices and predictions. `get_odds` takes a match or days, but no league.
extension APIFootball {
    /// How many matches' prices are asked for one by one.
    private static let mostSingleMatches = 60
    /// Some 350 matches with every bookmaker. Many have few prices or none, so only asking tells whether a day fits.
    private static let largestDay = 16 << 20

    /// Empty if there are no matches.
    func predictions(for matches: [Match], about key: DataKey) -> [Query] {
        guard !matches.isEmpty else { return [] }
        let ids = Set(matches.map(\.id))
        let filters: [Parameters] =
            if key != .predictions() {
                [[("match_id", key.part)]]
            } else if asksForWholePlan {
                [[]]
            } else {
                Set(matches.map(\.league.id)).sorted().map { [("league_id", $0)] }
            }
        var query = query(key, "get_predictions", each: filters.map { Self.days(of: matches) + $0 }, every: .hour) {
            Self.predictions(in: $0, for: ids)
        }
        query.filter = Set(ids.map(\.rawValue))
        return [query]
    }

    /// Empty if there are no matches.
    func odds(for matches: [Match], about key: DataKey, in context: PollContext) -> [Query] {
        let ids = Set(matches.map(\.id))
        let inPlay = Set(matches.filter { hasLivePrices && $0.status.isInPlay }.map(\.id))
        let wanted = matches.filter { context.wantsClosedOdds || $0.status.isOpen }
        guard !wanted.isEmpty else { return [] }
        let showsWholePlan = key == .odds() && asksForWholePlan
        let hasTooManyForSingles = wanted.count > Self.mostSingleMatches
        let asksForDays = (showsWholePlan || hasTooManyForSingles) && !context.oversized.contains(key)
        let calls = asksForDays ? [Self.days(of: matches)] : Self.singleCalls(for: wanted)
        var query = query(
            key, "get_odds", each: calls, every: refresh * (hasLivePrices ? 1 : 10),
            sizeLimit: asksForDays ? Self.largestDay : nil
        ) {
            Self.odds(in: $0, for: ids, inPlay: inPlay)
        }
        query.filter = Set(ids.map { "\($0.rawValue) \(inPlay.contains($0))" })
        return [query]
    }

    private static func singleCalls(for matches: [Match]) -> [Parameters] {
        let earliestFirst = matches.sorted { ($0.kickoff, $0.id.rawValue) < ($1.kickoff, $1.id.rawValue) }
        return earliestFirst.prefix(mostSingleMatches).map { days(of: [$0]) + [("match_id", $0.id.rawValue)] }
    }

    /// These actions take no zone and count their days in Berlin, up to two hours ahead of UTC.
    private static func days(of matches: [Match]) -> Parameters {
        let kickoffs = matches.map(\.kickoff)
        guard let first = kickoffs.min(), let last = kickoffs.max() else { return [] }
        return days(first..<last + 2 * .hour + 1, zoned: false)
    }
}
