import Football
import FoundationEssentials
import Networking
import Updates

/// apifootball.com, whose free plan allows 180 calls an hour to each action.
///
/// One `get_events` call covers every league in the plan, and the chosen ones are picked out here.
package struct APIFootball: Provider {
    package static let name: String = "apifootball"

    private let url: String
    private let key: String
    /// Empty for all in the plan.
    private let leagues: [String]
    private let refresh: TimeInterval

    package init(url: String, key: String, leagues: [String], refresh: TimeInterval) {
        self.url = url
        self.key = key
        self.leagues = leagues
        self.refresh = refresh
    }

    package func questions(in situation: Situation) -> [Question] {
        let slowPace = refresh * 10
        let isEmptyDay = situation.known?.matches.isEmpty == true
        var questions = [
            question(.matches, "get_events", situation.scope, every: isEmptyDay ? slowPace : refresh) { rows in
                try Self.matches(in: rows, leagues: leagues, scope: situation.scope)
            }
        ]
        if !leagues.isEmpty {
            questions.append(
                question(.leagues, "get_leagues", nil, every: 86_400) { rows in
                    let offered = Set(rows.compactMap { $0["league_id"] })
                    return Reading(
                        content: .missingLeagues(offered.isEmpty ? [] : leagues.filter { !offered.contains($0) }))
                })
        }
        guard let (knownScope, matches) = situation.known, let first = matches.first else { return questions }

        let ids = Set(matches.map(\.id))
        var scope = knownScope
        // These actions need dates even for one match.
        if case .match = scope { scope = .kickoffs(first.kickoff..<first.kickoff + 1) }
        questions.append(
            question(.predictions, "get_predictions", scope, for: ids, every: 3600) {
                Self.predictions(in: $0, for: ids)
            })
        if situation.wantsClosedOdds || matches.contains(where: { $0.believed(at: situation.now).status.isOpen }) {
            questions.append(
                question(.odds, "get_odds", scope, for: ids, every: slowPace) { Self.odds(in: $0, for: ids) })
        }
        return questions
    }

    private func question(
        _ topic: Topic, _ action: String, _ scope: Situation.Scope?, for matches: Set<MatchID> = [],
        every interval: TimeInterval,
        read: @escaping @Sendable ([Fields]) throws -> Reading
    ) -> Question {
        // Times carry no offset, and the server's cache can ignore a change of zone, so it is always UTC.
        let zone = topic == .matches ? [("timezone", "UTC")] : []
        let filter = scope.map { Self.parameters(for: $0, inUTC: topic == .matches) } ?? []
        var request = Request(base: url, query: [("action", action)] + filter + zone + [("APIkey", key)])
        request.carriesKey = true
        return Question(
            topic: topic, provider: Self.name, request: .success(request), interval: interval,
            addressSetting: "apifootball.url", matches: matches
        ) { try read(Self.rows(of: $0, key: key)) }
    }

    private static func parameters(for scope: Situation.Scope, inUTC: Bool) -> [(String, String)] {
        switch scope {
        case .match(let id):
            return [("match_id", id.rawValue)]
        case .kickoffs(let span):
            // Actions that take no zone count their days in Berlin, up to two hours ahead of UTC.
            let last = span.upperBound - 1 + (inUTC ? 0 : 2 * 3600)
            return [("from", Day(utc: span.lowerBound).description), ("to", Day(utc: last).description)]
        }
    }

    /// Errors come as HTTP 200 with an object, and only its message tells an empty day from a wrong key.
    static func rows(of reply: Reply, key: String) throws(Fault) -> [Fields] {
        switch try reply.json() {
        case .list(let rows):
            return rows
        case .object(let error):
            guard error["error"] != nil, let message = error.prose("message") else {
                throw reply.statusFault ?? .unreadable
            }
            let words = message.lowercased()
            if words.hasPrefix("authenti") { throw .keyRefused(setting: "apifootball.key") }
            if error["error"] == "1005" { throw .notInPlan }
            if let fault = reply.statusFault, fault != .httpError(status: 404) { throw fault }
            if words.hasPrefix("no ") && words.contains("found") { return [] }
            throw .quoting(message, hiding: key)
        }
    }
}
