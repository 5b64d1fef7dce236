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
    /// Whether prices go on moving after kick-off. Only the demo's do, and the format has no way to say so.
    var hasLivePrices = false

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
            + situation.wishes.allMatches.flatMap { details(of: $0, in: situation) } + followUps(in: situation)
            + [situation.wishes.stretch.map(season)].compactMap { $0 }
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
        let span = situation.span
        let known = situation.known[Subject(.matches)]?.map { $0.believed(at: situation.now) }
        var scores = question(
            Subject(.matches), "get_events", Self.days(span), every: pace(of: known, at: situation.now)
        ) {
            try Self.matches(in: $0, leagues: leagues) { span.contains($0.kickoff) }
        }
        scores.filter = Set(leagues + [span.lowerBound.iso8601])
        guard let known, !known.isEmpty else { return [scores] }

        let wantsOdds = situation.wantsClosedOdds || known.contains(where: \.status.isOpen)
        return [scores] + predictions(for: known, about: Subject(.predictions))
            + odds(for: wantsOdds ? known : [], about: Subject(.odds))
    }

    /// Fast until the day's last result can no longer be corrected.
    private func pace(of known: [Match]?, at now: Date) -> TimeInterval {
        let isBusy = known?.contains {
            $0.status.isOpen || (0..<4 * .hour).contains(now.timeIntervalSince($0.kickoff))
        }
        return isBusy == false ? min(refresh * 12, max(refresh, .hour)) : refresh
    }

    private func predictions(for matches: [Match], about subject: Subject) -> [Question] {
        let ids = Set(matches.map(\.id))
        return forecast(subject, "get_predictions", for: matches, every: .hour) { Self.predictions(in: $0, for: ids) }
    }

    private func odds(for matches: [Match], about subject: Subject) -> [Question] {
        let (ids, inPlay) = (
            Set(matches.map(\.id)), Set(matches.filter { hasLivePrices && $0.status.isInPlay }.map(\.id))
        )
        return forecast(subject, "get_odds", for: matches, every: refresh * (hasLivePrices ? 1 : 10)) {
            Self.odds(in: $0, for: ids, inPlay: inPlay)
        }
    }

    /// A question about some matches' days, or about the one match that the subject names; none for no matches.
    private func forecast(
        _ subject: Subject, _ action: String, for matches: [Match], every interval: TimeInterval,
        read: @escaping @Sendable ([Fields]) -> Reading
    ) -> [Question] {
        guard let first = matches.map(\.kickoff).min(), let last = matches.map(\.kickoff).max() else { return [] }
        // These actions take no zone and count their days in Berlin, up to two hours ahead of UTC.
        let days = Self.days(first..<last + 2 * .hour + 1, zoned: false)
        let only = subject.part == matches[0].id.rawValue ? [("match_id", subject.part)] : []
        var question = question(subject, action, days + only, every: interval, read: read)
        question.filter = Set(matches.map { "\($0.id.rawValue) \(hasLivePrices && $0.status.isInPlay)" })
        return [question]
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
            ) { try Self.matches(in: $0, leagues: [id]).inBrief },
        ]
    }

    private func season(_ stretch: Wishes.Stretch) -> Question {
        let span = stretch.months.lowerBound.firstDay.utcMidnight..<stretch.months.upperBound.firstDay.utcMidnight
        var question = question(
            Subject(.season, stretch.league, period: stretch.months.lowerBound.description), "get_events",
            Self.days(span) + [("league_id", stretch.league)], every: .day
        ) { try Self.matches(in: $0, leagues: [stretch.league]) { span.contains($0.kickoff) }.inBrief }
        question.span = span
        return question
    }

    /// The day's own matches come in full already; any other is asked for by its id.
    private func details(of id: MatchID, in situation: Situation) -> [Question] {
        guard case let found = situation.match(id), found?.topic != .matches else {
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
        return [match] + predictions(for: [found.match], about: Subject(.predictions, id.rawValue))
            + odds(for: [found.match].filter(\.status.isOpen), about: Subject(.odds, id.rawValue))
    }

    /// One call a day of stray legs, which spares the allowance; a match that has left its day is asked for by its id.
    private func followUps(in situation: Situation) -> [Question] {
        let days = Dictionary(grouping: situation.strayLegs.filter { Self.isID($0.league.id) }) { Day(utc: $0.kickoff) }
        return days.flatMap { day, legs in
            let (subject, ids) = (Subject(.fixtures, "legs", period: day.description), Set(legs.map(\.match)))
            var scores = question(
                subject, "get_events", Self.days(day.utcMidnight..<day.utcMidnight + .day),
                every: situation.followUpInterval(for: legs)
            ) { try Self.matches(in: $0) { match in legs.contains { $0.match == match.id || $0.isOnTwin(match) } } }
            scores.filter = Set(ids.map(\.rawValue))
            guard let listed = situation.known[subject] else { return [scores] }
            let priced = situation.wishes.wantsLegPrices ? listed.filter { $0.status == .scheduled } : []
            let moved = ids.subtracting(listed.map(\.id))
            return [scores] + odds(for: priced, about: Subject(.odds, "legs", period: subject.period))
                + moved.flatMap { details(of: $0, in: situation).prefix(1) }
        }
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

extension Reading {
    fileprivate var inBrief: Reading {
        Reading(content: .matches(content.matches.map(\.inBrief)), skippedRows: skippedRows)
    }
}
