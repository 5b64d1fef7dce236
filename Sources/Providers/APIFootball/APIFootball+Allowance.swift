import Core
import FoundationEssentials
import Polling
import Updates

extension APIFootball {
    /// Keeps the calls within the free plan, which allows 180 an hour to each action.
    struct Allowance {
        static let perHour = 180
        /// Of `get_events`, by a poller of their own.
        static let seasonsPerHour = 25
        /// What is left after these is for the calls that are made once, as when a match is opened.
        private static let eventsPerHour = 140.0
        /// Up to 60 are made at once, so this many more fit in the same hour.
        private static let oddsPerHour = 110.0
        /// However the scores are set, the rest of `get_events` keeps this many calls.
        private static let leastEventsPerHour = 20.0

        /// `scores.refresh`, if the owner has set it.
        let chosenRefresh: TimeInterval?
        let leagueCount: Int

        /// Nil unless the chosen refresh, with every league in play, makes more calls than the plan allows.
        var overspending: Overspending? {
            guard let chosenRefresh else { return nil }
            let leagues = max(1, leagueCount)
            let calls = Int(Double(leagues) * .hour / chosenRefresh)
            guard calls > Self.perHour - Int(Self.leastEventsPerHour) else { return nil }
            return Overspending(
                provider: APIFootball.name, calls: calls + Int(Self.leastEventsPerHour), allowed: Self.perHour,
                period: .hour)
        }

        /// The same queries, as much slower as they need to be. An owner who overspends is taken to have a larger plan.
        func paced(_ queries: [Query]) -> [Query] {
            guard overspending == nil else { return queries }
            var queries = queries
            let scores = queries.indices.filter { queries[$0].key.kind == .matches }
            let others = queries.indices.filter { [.details, .fixtures].contains(queries[$0].key.kind) }
            if chosenRefresh == nil {
                queries.slow(scores + others, toCallsPerHour: Self.eventsPerHour)
            } else {
                let left = max(Self.leastEventsPerHour, Self.eventsPerHour - queries.callsPerHour(of: scores))
                queries.slow(others, toCallsPerHour: left)
            }
            let odds = queries.indices.filter { queries[$0].key.kind == .odds }
            queries.slow(odds, toCallsPerHour: Self.oddsPerHour)
            for index in odds where queries[index].requests.count > 1 {
                queries[index].shortestInterval = Double(queries[index].requests.count) * .hour / Self.oddsPerHour
            }
            return queries
        }
    }
}

extension [Query] {
    fileprivate func callsPerHour(of indices: [Int]) -> Double {
        indices.map { self[$0].requestsPerHour }.reduce(0, +)
    }

    /// Lengthens the intervals of some queries in proportion.
    fileprivate mutating func slow(_ indices: [Int], toCallsPerHour limit: Double) {
        let factor = callsPerHour(of: indices) / limit
        guard factor > 1 else { return }
        for index in indices {
            self[index].interval = (self[index].interval * factor).rounded(.up)
            self[index].requestIntervals = self[index].requestIntervals.mapValues { ($0 * factor).rounded(.up) }
        }
    }
}
