import Football
import FoundationEssentials
import Networking
import Updates

/// apifootball.com, whose free plan allows 180 calls an hour to each action.
///
/// One `get_events` call brings the day's scores for every league in the plan, and the chosen ones are picked out here.
package struct APIFootball: Provider {
    package static let name: String = "apifootball"

    private let url: String
    private let key: String
    /// League ids or names; empty for all in the plan.
    private let choices: [String]
    private let refresh: TimeInterval

    package init(url: String, key: String, leagues: [String], refresh: TimeInterval) {
        self.url = url
        self.key = key
        choices = leagues
        self.refresh = refresh
    }

    package func questions(in situation: Situation) -> [Question] {
        let listing = question(Subject(.leagues), "get_leagues", [], every: .day) {
            Self.catalogue(in: $0, choosing: choices)
        }
        let teams = situation.wishes.teams.map {
            question(Subject(.teams, $0), "get_teams", [("league_id", $0)], every: .day) { Self.teams(in: $0) }
        }
        return [listing] + teams + today(in: situation) + situation.wishes.leagues.flatMap { league($0, in: situation) }
            + details(in: situation)
    }

    private func today(in situation: Situation) -> [Question] {
        // Ids can be used at once; names must wait for the list of leagues.
        guard let leagues = choices.allSatisfy(Self.isID) ? choices : situation.catalogue?.chosen else { return [] }
        if leagues.isEmpty, let miss = situation.catalogue?.misses.first {
            return [
                Question(
                    Subject(.matches), of: Self.name,
                    answer: .failed(.unknownLeague(miss.choice, suggestions: miss.suggestions.map(\.id))))
            ]
        }
        let (span, slowPace) = (situation.span, refresh * 10)
        let known = situation.known[Subject(.matches)]?.map { $0.believed(at: situation.now) }
        var scores = question(
            Subject(.matches), "get_events", Self.days(span), every: pace(of: known, at: situation.now)
        ) {
            try Self.matches(in: $0, leagues: leagues) { span.contains($0.kickoff) }
        }
        scores.filter = Set(leagues + [span.lowerBound.iso8601])
        guard let known, !known.isEmpty else { return [scores] }

        let wantsOdds = situation.wantsClosedOdds || known.contains(where: \.status.isOpen)
        return [scores] + forecasts(for: known, oddsEvery: wantsOdds ? slowPace : nil)
    }

    /// Fast until the day's last result can no longer be corrected.
    private func pace(of known: [Match]?, at now: Date) -> TimeInterval {
        let isBusy = known?.contains {
            $0.status.isOpen || (0..<4 * .hour).contains(now.timeIntervalSince($0.kickoff))
        }
        return isBusy == false ? min(refresh * 12, max(refresh, .hour)) : refresh
    }

    /// Predictions and odds for the day's matches, or with a `part` for that one match.
    private func forecasts(for matches: [Match], part: String = "", oddsEvery oddsInterval: TimeInterval?) -> [Question]
    {
        guard let first = matches.map(\.kickoff).min(), let last = matches.map(\.kickoff).max() else { return [] }
        let ids = Set(matches.map(\.id))
        // These actions take no zone and count their days in Berlin, up to two hours ahead of UTC.
        let query = Self.days(first..<last + 2 * .hour + 1, zoned: false) + (part.isEmpty ? [] : [("match_id", part)])
        var questions = [
            question(Subject(.predictions, part), "get_predictions", query, every: .hour) {
                Self.predictions(in: $0, for: ids)
            }
        ]
        if let oddsInterval {
            questions.append(
                question(Subject(.odds, part), "get_odds", query, every: oddsInterval) { Self.odds(in: $0, for: ids) })
        }
        for index in questions.indices { questions[index].filter = Set(ids.map(\.rawValue)) }
        return questions
    }

    private func league(_ id: String, in situation: Situation) -> [Question] {
        let (filter, today) = ([("league_id", id)], Day(utc: situation.now).utcMidnight)
        let league = situation.catalogue?[id] ?? League(id: id, name: id)
        return [
            question(Subject(.table, id), "get_standings", filter, every: situation.tableInterval(for: id)) {
                Self.standings(in: $0, league: league)
            },

            question(
                Subject(.fixtures, id), "get_events", Self.days(today - 60 * .day..<today + 60 * .day) + filter,
                every: situation.fixturesInterval(for: Subject(.fixtures, id), usually: 6 * .hour)
            ) { rows in
                let reading = try Self.matches(in: rows, leagues: [id])
                return Reading(
                    content: .matches(reading.content.matches.map(\.inBrief)), skippedRows: reading.skippedRows)
            },
        ]
    }

    /// The day's own matches come in full already; any other is asked for by its id.
    private func details(in situation: Situation) -> [Question] {
        guard let id = situation.wishes.match, case let found = situation.match(id), found?.topic != .matches else {
            return []
        }
        let interval = found?.match.isUnderWay(at: situation.now) == true ? max(refresh, 2 * .minute) : .hour
        let match = question(
            Subject(.details, id.rawValue), "get_events", [("match_id", id.rawValue), ("timezone", "UTC")],
            every: interval
        ) {
            try Self.matches(in: $0) { $0.id == id }
        }
        guard let found else { return [match] }
        return [match]
            + forecasts(
                for: [found.match], part: id.rawValue, oddsEvery: found.match.status.isOpen ? refresh * 10 : nil)
    }

    private func question(
        _ subject: Subject, _ action: String, _ query: [(String, String)], every interval: TimeInterval,
        read: @escaping @Sendable ([Fields]) throws -> Reading
    ) -> Question {
        var request = Request(base: url, query: [("action", action)] + query + [("APIkey", key)])
        request.carriesKey = true
        var question = Question(subject, of: Self.name, request, every: interval) {
            try read(Self.rows(of: $0, key: key))
        }
        question.addressSetting = "apifootball.url"
        return question
    }

    /// Times carry no offset, and the server's cache can ignore a change of zone, so it is always UTC.
    private static func days(_ span: Range<Date>, zoned: Bool = true) -> [(String, String)] {
        [("from", Day(utc: span.lowerBound).description), ("to", Day(utc: span.upperBound - 1).description)]
            + (zoned ? [("timezone", "UTC")] : [])
    }

    static func isID(_ choice: String) -> Bool { choice.allSatisfy(\.isNumber) }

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
            if words.hasPrefix("no ") && words.contains("found") || words.contains("not found") { return [] }
            throw .quoting(message, hiding: key)
        }
    }
}
