import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// OpenLigaDB: mainly German football, entered by volunteers. It needs no key, and has no clock, cards or prices.
struct OpenLigaDB: SeasonProvider {
    static let name: String = "OpenLigaDB"
    /// Its users make up the other codes, such as `em2024`. One with no digit is more likely a misspelt name.
    static let leagueCodes = LeagueCodes(
        codes: ["ger.1": "bl1", "ger.2": "bl2", "ger.3": "bl3", "ger.dfb_pokal": "dfb"],
        isOwnCode: { code in
            code.first?.isLetter == true && code.contains(where: \.isNumber)
                && code.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        })
    static let freePlan = FreePlan(of: "openligadb", limit: 5000, per: .day, headers: .init())
    /// A match is marked as finished, and its score is corrected, by hand.
    private static let longestWatch: TimeInterval = 3 * .hour

    private let url: String
    private let catalogue: LeagueCatalogue
    private let pace: ScoresPace
    let plan: FreePlan?
    let credit: String? = "Data: OpenLigaDB, Open Database License 1.0"

    init(url: String, leagues: [String], pace: ScoresPace) {
        self.url = url
        self.pace = pace
        catalogue = Self.catalogue(choosing: leagues)
        var plan = Self.freePlan
        plan.isEnforced = pace.overspending(plan.unspent, of: Self.name, requests: leagues.count) == nil
        self.plan = plan
    }

    static func catalogue(choosing choices: [String]) -> LeagueCatalogue {
        let own = choices.compactMap(leagueCodes.id(chosenBy:)).filter(leagueCodes.isOwnCode)
        return leagueCodes.catalogue(of: leagueCodes.leagues + own.map { League(id: $0, name: $0) }, choices: choices)
    }

    func catalogue(in context: PollContext) -> Query { Query(.leagues, of: Self.name, answer: .leagues(catalogue)) }

    func chosen(in context: PollContext) -> [String]? { catalogue.chosen }

    func quotaToLeave(in context: PollContext) -> Int { budget(in: context).quotaToLeave }

    func today(of leagues: [String], in context: PollContext) -> [Query] {
        let refresh = pace.isChosen ? pace.refresh : budget(in: context).interval
        return leagues.compactMap { id in
            Self.leagueCodes.code(of: id).map { scores(of: id, code: $0, refresh: refresh, in: context) }
        }
    }

    /// "This round" leaves out a match that was put off from another, so the day is found in the whole season. While
    /// matches are on, only their rounds are asked for.
    private func scores(of league: String, code: String, refresh: TimeInterval, in context: PollContext) -> Query {
        let key = DataKey.matches(league: league)
        let span = context.span
        let now = context.now
        let filter: Set<String> = [span.upperBound.iso8601]
        let known = context.known(key, under: filter)
        let watched = known?.filter(isWatched(at: now)) ?? []
        let season = seasonPath(code, at: span.middle)
        let paths = watched.map { match in
            if case .numbered(let round) = match.round, Self.leagueCodes.codes[league] != nil {
                "\(season)/\(round)"
            } else {
                "getmatchdata/\(match.id.rawValue.percentEncoded)"
            }
        }
        let requests = (paths.isEmpty ? [season] : paths.uniqued()).map { Request(base: url, path: $0) }
        let kept = watched.isEmpty ? [] : known ?? []
        let idle: TimeInterval = known?.isEmpty == false ? .hour : 6 * .hour
        let interval =
            known == nil ? refresh : context.scoresInterval(for: watched, refresh: refresh, idle: idle) ?? idle
        var query = Query(key, of: Self.name, allOf: requests, every: interval) { replies in
            let read = try Self.matches(in: replies, at: now)
            let matches = kept.updated(from: read.content.matches).filter { span.contains($0.kickoff) }
            return ParsedReply(content: .matches(matches, odds: []), skippedRows: read.skippedRows)
        }
        query.filter = filter
        query.variesRequests = true
        query.shortestInterval = refresh
        return query
    }

    private func isWatched(at now: Date) -> (Match) -> Bool {
        { $0.isUnderWay(at: now) || $0.status.isFinished && now < $0.kickoff + Self.longestWatch }
    }

    private func budget(in context: PollContext) -> DailyBudget {
        let matches = context.matches(on: .matches)
        let paths = matches.filter(isWatched(at: context.now)).map { match in
            if case .numbered = match.round { match.league.id } else { match.id.rawValue }
        }
        return DailyBudget(
            context.quota ?? Self.freePlan.unspent, matches: matches, requests: Set(paths).count, refresh: pace.refresh,
            at: context.now)
    }

    func season(_ code: String, of league: League, at span: Range<Date>?, as key: DataKey, in context: PollContext)
        -> Query
    {
        let request = Request(base: url, path: seasonPath(code, at: span?.middle ?? context.now))
        return Query(key, of: Self.name, request, every: 6 * .hour) { [now = context.now] in
            try Self.matches(in: [$0], at: now)
        }
    }

    func table(_ code: String, of league: League, in context: PollContext) -> Query {
        let key = DataKey.table(league: league.id)
        // It would add up a cup's matches as if they were a league's.
        guard code != "dfb" else {
            return Query(key, of: Self.name, answer: .table(LeagueTable(league: league, groups: [])))
        }
        let playing = context.matches(on: .matches).first { $0.league.id == league.id }?.season
        let year = playing ?? "\(context.now.seasonYear)"
        let request = Request(base: url, path: "getbltable/\(code.percentEncoded)/\(year.percentEncoded)")
        return Query(key, of: Self.name, request, every: context.tableInterval(for: league.id)) {
            try Self.standings(in: $0, of: league)
        }
    }

    /// The day's own matches come with all that there is.
    func details(of id: MatchID, in context: PollContext) -> Query? {
        guard context.match(id)?.kind != .matches, id.rawValue.allSatisfy(\.isNumber) else { return nil }
        let request = Request(base: url, path: "getmatchdata/\(id.rawValue.percentEncoded)")
        return Query(.details(id), of: Self.name, request, every: .hour) { [now = context.now] in
            try Self.matches(in: [$0], at: now)
        }
    }

    /// Nothing says which year another code's season has, so for those it is the present round.
    private func seasonPath(_ code: String, at date: Date) -> String {
        "getmatchdata/\(code.percentEncoded)"
            + (Self.leagueCodes.codes.values.contains(code) ? "/\(date.seasonYear)" : "")
    }
}
