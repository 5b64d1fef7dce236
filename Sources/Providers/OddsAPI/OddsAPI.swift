import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// The Odds API, version 4. It has prices and no scores, so its matches serve only to find another provider's.
///
/// The free plan is 500 credits a month, and a league's prices cost two. A day's share is spread over the time until its
/// last kick-off. Prices in play are asked for only where the share keeps them fresh.
struct OddsAPI: Provider {
    static let name: String = "The Odds API"
    static let keySettingName = "oddsapi.key"
    static let leagueCodes = LeagueCodes(
        codes: [
            "ita.1": "italy_serie_a", "ita.2": "italy_serie_b", "ita.coppa_italia": "italy_coppa_italia",
            "eng.1": "epl",
            "eng.2": "efl_champ", "eng.3": "england_league1", "eng.fa": "fa_cup", "eng.league_cup": "england_efl_cup",
            "esp.1": "spain_la_liga", "esp.2": "spain_segunda_division", "esp.copa_del_rey": "spain_copa_del_rey",
            "ger.1": "germany_bundesliga", "ger.2": "germany_bundesliga2", "ger.3": "germany_liga3",
            "ger.dfb_pokal": "germany_dfb_pokal", "fra.1": "france_ligue_one", "fra.2": "france_ligue_two",
            "ned.1": "netherlands_eredivisie", "por.1": "portugal_primeira_liga", "sco.1": "spl", "usa.1": "usa_mls",
            "bra.1": "brazil_campeonato", "uefa.champions": "uefa_champs_league", "uefa.europa": "uefa_europa_league",
            "uefa.europa.conf": "uefa_europa_conference_league", "uefa.nations": "uefa_nations_league",
            "uefa.euro": "uefa_european_championship", "conmebol.america": "conmebol_copa_america",
            "conmebol.libertadores": "conmebol_copa_libertadores", "fifa.world": "fifa_world_cup",
        ].mapValues { "soccer_" + $0 })
    /// A request costs its markets times its regions.
    private static let markets = ["h2h", "totals"]
    private static let shortestBeforeKickoff: TimeInterval = 5 * .minute
    private static let intervalsInPlay: ClosedRange<TimeInterval> = 60...120

    private let url: String
    private let key: String
    private let region: String
    private let catalogue: LeagueCatalogue
    let plan: FreePlan?

    init(url: String, key: String, region: String, leagues: [String]) {
        self.url = url
        self.key = key
        self.region = region
        catalogue = Self.leagueCodes.catalogue(of: Self.leagueCodes.leagues, choices: leagues)
        var plan = FreePlan(
            of: "oddsapi \(key.fingerprint)", limit: 500, per: .month,
            headers: .init(used: "x-requests-used", left: "x-requests-remaining"))
        plan.countsErrors = false
        self.plan = plan
    }

    func queries(in context: PollContext) -> [Query] {
        // The list of sports is free, and tells whether the key works and what is left.
        var listing = query(.leagues, "sports", [], every: .day) { [catalogue] _ in
            ParsedReply(content: .leagues(catalogue))
        }
        listing.cost = 0
        let leagues = (context.demand.scoreLeagues ?? catalogue.chosen).filter { Self.leagueCodes.code(of: $0) != nil }
        return [listing] + leagues.compactMap { prices(of: $0, oneOf: leagues.count, in: context) }
    }

    private func prices(of id: String, oneOf leagueCount: Int, in context: PollContext) -> Query? {
        guard let code = Self.leagueCodes.code(of: id), let league = catalogue[id] else { return nil }
        let key = DataKey.matches(league: id)
        let parameters = [
            ("regions", region), ("markets", Self.markets.joined(separator: ",")), ("oddsFormat", "decimal"),
        ]
        let interval = interval(for: context.known[key] ?? [], oneOf: leagueCount, in: context)
        var query = query(key, "sports/\(code)/odds", parameters, every: interval) {
            [now = context.now, wantsOld = context.wantsClosedOdds] in
            try Self.events(in: $0, of: league, at: now, keepingOld: wantsOld)
        }
        query.cost = Self.markets.count
        query.isReadEachTime = true
        query.shortestInterval = Self.intervalsInPlay.lowerBound
        return query
    }

    private func interval(for known: [Match], oneOf leagueCount: Int, in context: PollContext) -> TimeInterval {
        let now = context.now
        let untilNextShare = (Day(utc: now).utcMidnight + .day + .minute).timeIntervalSince(now)
        let rounds = Double((context.quota?.leftToday ?? 0) / (leagueCount * Self.markets.count))
        guard rounds >= 1 else { return untilNextShare }
        let kickoffs = known.map(\.kickoff).filter { context.span.contains($0) }
        guard let last = kickoffs.max() else { return 6 * .hour }
        let inPlay = (last + 2 * .hour).timeIntervalSince(now) / rounds
        if kickoffs.contains(where: { $0 <= now }), inPlay > 0, inPlay <= Self.intervalsInPlay.upperBound {
            return max(Self.intervalsInPlay.lowerBound, inPlay)
        }
        let untilLast = last.timeIntervalSince(now)
        return last > now ? max(Self.shortestBeforeKickoff, untilLast / rounds) : max(6 * .hour, untilNextShare)
    }

    /// The key goes in the address, which is never logged.
    private func query(
        _ key: DataKey, _ path: String, _ parameters: [(String, String)], every interval: TimeInterval,
        read: @escaping @Sendable ([JSONObject]) throws -> ParsedReply
    ) -> Query {
        var request = Request(base: url, path: "v4/\(path)", query: parameters + [("apiKey", self.key)])
        request.carriesKey = true
        request.wantedHeaders = plan?.headers.names ?? []
        var query = Query(key, of: Self.name, request, every: interval) { try read(Self.rows(of: $0, key: self.key)) }
        query.addressSetting = "oddsapi.url"
        return query
    }

    static func rows(of reply: Reply, key: String) throws(Fault) -> [JSONObject] {
        switch try reply.json() {
        case .list(let rows):
            return rows
        case .object(let error):
            switch error["error_code"] {
            case "INVALID_KEY", "MISSING_KEY", "DEACTIVATED_KEY": throw .keyRefused(setting: keySettingName)
            case "OUT_OF_USAGE_CREDITS", "EXCEEDED_FREQ_LIMIT": throw .rateLimited
            default: throw error.prose("message").map { .quoting($0, hiding: key) } ?? reply.statusFault ?? .unreadable
            }
        }
    }
}
