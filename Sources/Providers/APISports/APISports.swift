import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// API-Football, of api-sports.io. It has nothing to do with apifootball.com.
///
/// The free plan has 100 requests a day and refuses the present season, so the scores are asked for by date, which
/// brings every league at once.
struct APISports: SeasonProvider {
    typealias Parameters = [(String, String)]

    static let name: String = "API-Football"
    static let keySettingName = "apisports.key"
    /// The choice of every league.
    static let all = "all"
    static let leagueCodes = LeagueCodes(
        codes: [
            "ita.1": "135", "ita.2": "136", "ita.coppa_italia": "137", "ita.super_cup": "547", "eng.1": "39",
            "eng.2": "40", "eng.3": "41", "eng.fa": "45", "eng.league_cup": "48", "esp.1": "140", "esp.2": "141",
            "esp.copa_del_rey": "143", "ger.1": "78", "ger.2": "79", "ger.3": "80", "ger.dfb_pokal": "81",
            "fra.1": "61", "fra.2": "62", "ned.1": "88", "por.1": "94", "sco.1": "179", "usa.1": "253", "bra.1": "71",
            "uefa.champions": "2", "uefa.europa": "3", "uefa.europa.conf": "848", "uefa.nations": "5",
            "uefa.euro": "4", "conmebol.america": "9", "conmebol.libertadores": "13", "fifa.world": "1",
        ], isOwnCode: { $0 == all || !$0.isEmpty && $0.allSatisfy(\.isNumber) })
    static let freePlan = FreePlan(
        of: "apisports", limit: 100, per: .day, perMinute: 10,
        headers: .init(
            limit: "x-ratelimit-requests-limit", left: "x-ratelimit-requests-remaining",
            leftThisMinute: "X-RateLimit-Remaining"))
    /// Their seasons are calendar years.
    private static let summerLeagues: Set<String> = [
        "usa.1", "bra.1", "uefa.euro", "conmebol.america", "conmebol.libertadores", "fifa.world",
    ]

    private let url: String
    private let key: String
    private let choices: [String]
    let pace: ScoresPace
    let plan: FreePlan?

    init(url: String, key: String, leagues: [String], pace: ScoresPace) {
        self.url = url
        self.key = key
        self.pace = pace
        choices = leagues
        plan = pace.plan(Self.freePlan, of: Self.name, key: key)
    }

    /// The list of a thousand leagues is fetched only to search it, or for a name that is not a common league's.
    func catalogue(in context: PollContext) -> Query {
        let codes = Self.leagueCodes
        guard context.kinds == [.leagues] || hasUnknownChoice else {
            let catalogue = codes.catalogue(of: codes.leagues, isComplete: false, choices: choices)
            return Query(.leagues, of: Self.name, answer: .leagues(catalogue))
        }
        return query(.leagues, [request("leagues", [("current", "true")])], every: .day) { [choices] rows in
            let listed = rows[0].compactMap { row in
                row.object("league").flatMap { Self.league(in: $0, country: row.object("country")?.prose("name")) }
            }
            let leagues = (codes.leagues + listed).uniqued(by: \.id)
            return ParsedReply(content: .leagues(codes.catalogue(of: leagues, isComplete: false, choices: choices)))
        }
    }

    func chosen(in context: PollContext) -> [String]? {
        context.catalogue?.chosen ?? (hasUnknownChoice && context.faults[.leagues] == nil ? nil : knownChoices)
    }

    private var knownChoices: [String] { choices.compactMap(Self.leagueCodes.id(chosenBy:)) }
    private var hasUnknownChoice: Bool { knownChoices.count < choices.count }

    func season(_ code: String, of league: League, at span: Range<Date>?, as key: DataKey, in context: PollContext)
        -> Query
    {
        seasonQuery(key, "fixtures", code, of: league, at: span?.middle, every: 6 * .hour, in: context) {
            try Self.matches(in: $0)
        }
    }

    func table(_ code: String, of league: League, in context: PollContext) -> Query {
        let interval = isScarce(in: context) ? 6 * .hour : context.tableInterval(for: league.id)
        return seasonQuery(
            .table(league: league.id), "standings", code, of: league, at: nil, every: interval, in: context
        ) {
            Self.standings(in: $0, of: league)
        }
    }

    /// By date, which the free plan allows for yesterday and tomorrow.
    func legMatches(_ code: String, of league: League, on day: Day, in context: PollContext) -> Query {
        let key = DataKey.legMatches(league: league.id, day: day.description)
        var query = query(key, [request("fixtures", [("date", day.description)])], every: .hour) {
            try Self.matches(in: $0[0], of: [league.id])
        }
        if isScarce(in: context) { query.shortestInterval = .hour }
        return query
    }

    func details(of id: MatchID, in context: PollContext) -> Query? {
        guard id.rawValue.allSatisfy(\.isNumber) else { return nil }
        let match = context.match(id)?.match
        let isNear = match.map { $0.status.isOpen && $0.kickoff < context.now + .hour } ?? false
        let whenNear = isScarce(in: context) ? 30 * .minute : max(pace.refresh, .minute)
        var query = query(
            .details(id), [request("fixtures", [("id", id.rawValue)])], every: isNear ? whenNear : 6 * .hour
        ) {
            try Self.matches(in: $0[0])
        }
        query.filter = match?.status.isFinished == true ? ["finished"] : []
        return query
    }

    func isScarce(in context: PollContext) -> Bool { context.quota?.isFreePlan ?? true }

    /// Once the free plan has refused a season, it is not asked for again.
    private func seasonQuery(
        _ key: DataKey, _ path: String, _ code: String, of league: League, at date: Date?, every interval: TimeInterval,
        in context: PollContext, read: @escaping @Sendable ([JSONObject]) throws -> ParsedReply
    ) -> Query {
        let wasRefused = context.faults.contains { [.table, .fixtures, .teams].contains($0.kind) && $1 == .notInPlan }
        if code == Self.all || wasRefused && isScarce(in: context) {
            return Query(key, of: Self.name, answer: .failed(.notInPlan))
        }
        let playing = date == nil ? context.matches(on: .matches).first { $0.league.id == league.id }?.season : nil
        let day = date ?? context.now
        let year = Self.summerLeagues.contains(league.id) ? Day(utc: day).year : day.seasonYear
        var query = query(key, [request(path, [("league", code), ("season", playing ?? "\(year)")])], every: interval) {
            try read($0[0])
        }
        if isScarce(in: context) { query.shortestInterval = .hour }
        return query
    }

    func request(_ path: String, _ parameters: Parameters = []) -> Request {
        var request = Request(base: url, path: path, query: parameters)
        request.headers["x-apisports-key"] = key
        request.carriesKey = true
        request.wantedHeaders = Self.freePlan.headers.names
        return request
    }

    /// `read` is given each reply's rows.
    func query(
        _ key: DataKey, _ requests: [Request], every interval: TimeInterval,
        read: @escaping @Sendable ([[JSONObject]]) throws -> ParsedReply
    ) -> Query {
        var query = Query(key, of: Self.name, allOf: requests, every: interval) { replies in
            try read(replies.map { try Self.rows(of: $0, key: self.key) })
        }
        query.addressSetting = "apisports.url"
        query.isRationed = true
        return query
    }

    /// Errors come as HTTP 200, with an object in place of the empty list `errors`.
    static func rows(of reply: Reply, key: String) throws(Fault) -> [JSONObject] {
        guard case .object(let root) = try reply.json() else { throw .unreadable }
        let errors =
            root.value([String: String].self, "errors") ?? root.value([[String: String]].self, "errors")?.first ?? [:]
        if errors["token"] != nil { throw .keyRefused(setting: keySettingName) }
        if errors["rateLimit"] ?? errors["requests"] != nil { throw .rateLimited }
        if errors["plan"] != nil { throw .notInPlan }
        if let message = errors.min(by: { $0.key < $1.key })?.value {
            throw .quoting(message.oneLine ?? "error", hiding: key)
        }
        if let fault = reply.statusFault { throw fault }
        guard root.wholeList("errors")?.isEmpty ?? (root.value([String: String].self, "errors") != nil),
            let rows = root.wholeList("response") ?? root.object("response").map({ [$0] })
        else { throw .unreadable }
        return rows
    }
}

extension APISports {
    /// Asks for the account's status, which costs nothing.
    struct KeyCheck: Provider {
        private let provider: APISports

        init(of provider: APISports) { self.provider = provider }

        var plan: FreePlan? { provider.plan }

        func queries(in context: PollContext) -> [Query] {
            var query = provider.query(.leagues, [provider.request("status")], every: .day) { _ in
                ParsedReply(content: .unchanged)
            }
            query.cost = 0
            return [query]
        }
    }
}
