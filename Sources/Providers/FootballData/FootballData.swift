import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// football-data.org, version 4. Its only limit is so many requests a minute, and its free plan's scores are delayed.
struct FootballData: SeasonProvider {
    static let name: String = "football-data.org"
    static let keySettingName = "footballdata.key"
    static let leagueCodes = LeagueCodes(codes: [
        "ita.1": "SA", "ita.2": "SB", "ita.coppa_italia": "CIT", "eng.1": "PL", "eng.2": "ELC", "eng.3": "EL1",
        "eng.fa": "FAC", "eng.league_cup": "FLC", "esp.1": "PD", "esp.2": "SD", "esp.copa_del_rey": "CDR",
        "ger.1": "BL1", "ger.2": "BL2", "ger.3": "BL3", "ger.dfb_pokal": "DFB", "fra.1": "FL1", "fra.2": "FL2",
        "ned.1": "DED", "por.1": "PPL", "sco.1": "SPL", "usa.1": "MLS", "bra.1": "BSA", "uefa.champions": "CL",
        "uefa.europa": "EL", "uefa.europa.conf": "UCL", "uefa.euro": "EC", "conmebol.america": "CA",
        "conmebol.libertadores": "CLI", "fifa.world": "WC",
    ])
    static let freePlan = FreePlan(
        of: "footballdata", limit: 10, per: .minute, headers: .init(leftThisMinute: "X-Requests-Available-Minute"))
    /// Their ties have two legs, and a second leg does not say how the first ended.
    private static let twoLegged: Set<String> = ["CL", "EL", "UCL", "CLI"]

    private let url: String
    private let key: String
    private let choices: [String]
    private let pace: ScoresPace
    let plan: FreePlan?
    let credit: String? = "Football data provided by the Football-Data.org API"

    init(url: String, key: String, leagues: [String], pace: ScoresPace) {
        self.url = url
        self.key = key
        self.pace = pace
        choices = leagues
        plan = pace.plan(Self.freePlan, of: Self.name, key: key)
    }

    /// With a key, the list holds only what its plan has.
    func catalogue(in context: PollContext) -> Query {
        query(.leagues, [request("competitions")], every: .day) { [choices] replies in
            let leagues = try Self.rows("competitions", of: replies[0], key: key).compactMap(Self.league(in:))
            return ParsedReply(content: .leagues(Self.leagueCodes.catalogue(of: leagues, choices: choices)))
        }
    }

    /// One league outside the plan could fail the request for all, so the scores wait for the list.
    func chosen(in context: PollContext) -> [String]? {
        if let catalogue = context.catalogue { return catalogue.chosen }
        let isAwaited = context.kinds.contains(.leagues) && context.faults[.leagues] == nil
        return isAwaited ? nil : choices.compactMap(Self.leagueCodes.id(chosenBy:))
    }

    func today(of leagues: [String], in context: PollContext) -> [Query] {
        let span = context.span
        let codes = leagues.compactMap { code(of: $0, in: context) }
        var scores = request("matches", [("competitions", codes.joined(separator: ","))] + Self.days(span))
        for part in ["Goals", "Bookings", "Lineups", "Subs"] { scores.headers["X-Unfold-\(part)"] = "true" }
        let hasSecondLeg = context.known[.matches()]?.contains { $0.leg == 2 } ?? true
        let earlier = codes.filter { hasSecondLeg && Self.twoLegged.contains($0) }.map {
            request("competitions/\($0)/matches", Self.days(span.lowerBound - 30 * .day..<span.lowerBound))
        }
        let interval = context.known[.matches()].map {
            context.scoresInterval(for: $0, refresh: pace.refresh, idle: .hour) ?? .hour
        }
        let wasFree = context.quota?.isFreePlan ?? true
        var query = query(.matches(), [scores] + earlier, every: interval ?? pace.refresh) {
            [now = context.now] replies in
            let today = try Self.matches(in: replies[0], key: key, at: now)
            let firstLegs = replies.dropFirst().flatMap {
                (try? Self.matches(in: $0, key: key, at: now))?.content.matches ?? []
            }
            let isFree = wasFree && !Self.tellsOfLargerPlan(replies[0])
            let matches = firstLegs.updated(from: today.content.matches).pairingLegs.compactMap { match -> Match? in
                var match = match
                match.isDelayed = isFree && match.status.isInPlay
                return span.contains(match.kickoff) && leagues.contains(match.league.id) ? match : nil
            }
            let ids = Set(matches.map(\.id))
            return ParsedReply(
                content: .matches(matches, odds: today.content.quotes?.filter { ids.contains($0.match) }),
                skippedRows: today.skippedRows)
        }
        for request in earlier { query.requestIntervals[request] = 6 * .hour }
        query.filter = [span.lowerBound.iso8601, "\(wasFree)"]
        query.leagues = leagues
        return [query]
    }

    func season(_ code: String, of league: League, at span: Range<Date>?, as key: DataKey, in context: PollContext)
        -> Query
    {
        let request = request("competitions/\(code.percentEncoded)/matches", span.map(Self.days) ?? [])
        return query(key, [request], every: 6 * .hour) { [now = context.now] in
            try Self.matches(in: $0[0], key: self.key, at: now)
        }
    }

    func table(_ code: String, of league: League, in context: PollContext) -> Query {
        let request = request("competitions/\(code.percentEncoded)/standings")
        return query(.table(league: league.id), [request], every: context.tableInterval(for: league.id)) {
            try Self.standings(in: $0[0], of: league, key: key)
        }
    }

    /// The day's own matches come with all that the plan has.
    func details(of id: MatchID, in context: PollContext) -> Query? {
        let found = context.match(id)
        guard found?.kind != .matches, id.rawValue.allSatisfy(\.isNumber) else { return nil }
        let interval: TimeInterval = found?.match.isUnderWay(at: context.now) == true ? 2 * .minute : .hour
        return query(.details(id), [request("matches/\(id.rawValue.percentEncoded)")], every: interval) {
            [now = context.now] in
            try Self.matches(in: [Self.root(of: $0[0], key: key)], at: now)
        }
    }

    private func request(_ path: String, _ parameters: [(String, String)] = []) -> Request {
        var request = Request(base: url, path: "v4/\(path)", query: parameters)
        request.headers["X-Auth-Token"] = key
        request.carriesKey = true
        request.wantedHeaders = Self.freePlan.headers.names
        return request
    }

    private func query(
        _ key: DataKey, _ requests: [Request], every interval: TimeInterval,
        read: @escaping @Sendable ([Reply]) throws -> ParsedReply
    ) -> Query {
        var query = Query(key, of: Self.name, allOf: requests, every: interval, read: read)
        query.addressSetting = "footballdata.url"
        return query
    }

    /// Whether the last day is included is not documented, so it is one after the last that is wanted.
    private static func days(_ span: Range<Date>) -> [(String, String)] {
        [
            ("dateFrom", Day(utc: span.lowerBound).description),
            ("dateTo", Day(utc: span.upperBound - 1).adding(days: 1).description),
        ]
    }

    private static func tellsOfLargerPlan(_ reply: Reply) -> Bool {
        reply.headers.values.contains { Int($0) ?? 0 >= freePlan.unspent.limit }
    }

    static func rows(_ name: String, of reply: Reply, key: String) throws(Fault) -> [JSONObject] {
        guard let rows = try root(of: reply, key: key).wholeList(name) else { throw .unreadable }
        return rows
    }

    /// A wrong key is HTTP 400, and a competition outside the plan 403.
    static func root(of reply: Reply, key: String) throws(Fault) -> JSONObject {
        guard case .object(let root) = try reply.json() else { throw .unreadable }
        let code = root.integer("errorCode") ?? root.integer("error") ?? reply.status
        guard code >= 300 || reply.statusFault != nil else { return root }
        let message = root.prose("message")
        if code == 429 { throw .rateLimited }
        if code == 401 || ["token", "disabled"].contains(where: (message ?? "").lowercased().contains) {
            throw .keyRefused(setting: keySettingName)
        }
        if code == 403 { throw .notInPlan }
        guard let message, code == 400 else { throw .httpError(status: code) }
        throw .quoting(message, hiding: key)
    }
}
