import Core
import FoundationEssentials
import Networking
import Polling
import Sport
import Updates

/// What to ask for the day's scores and prices.
///
/// A date's list has every match but no scorers. The live list has the scorers, and drops a match as it ends. So in
/// play the live list is laid over what is known, and a date's is fetched again only when a match may be over.
extension APISports {
    private static let earliestEnd: TimeInterval = 105 * .minute
    /// One that has not begun by then may have been called off.
    private static let latestStart: TimeInterval = 15 * .minute
    /// Scores that are polled less often than this are marked as delayed.
    private static let longestLiveInterval: TimeInterval = 2 * .minute

    func today(of leagues: [String], in context: PollContext) -> [Query] {
        [scores(of: leagues, in: context)] + (context.known[.matches()].map { prices(for: $0, in: context) } ?? [])
    }

    func quotaToLeave(in context: PollContext) -> Int { budget(in: context).quotaToLeave }

    /// Where it is asked only for prices, the free plan has none in play, and so needs no scores.
    private func followsPlay(in context: PollContext) -> Bool {
        context.demand.wantsLiveScores || context.wantsClosedOdds || !isScarce(in: context)
    }

    private func budget(in context: PollContext) -> DailyBudget {
        DailyBudget(
            context.quota ?? Self.freePlan.unspent, matches: followsPlay(in: context) ? context.known[.matches()] : [],
            requests: isScarce(in: context) ? 1 : 2, refresh: pace.refresh, at: context.now)
    }

    private func scores(of leagues: [String], in context: PollContext) -> Query {
        let now = context.now
        let span = context.span
        let filter = Set(leagues + [span.upperBound.iso8601])
        let known = context.known(.matches(), under: filter)
        let underWay = followsPlay(in: context) ? known?.filter { $0.isUnderWay(at: now) } ?? [] : []
        let mayBeOver = underWay.filter {
            $0.kickoff + ($0.status == .scheduled ? Self.latestStart : Self.earliestEnd) <= now
        }
        let everyDay = sequence(first: Day(utc: span.lowerBound)) { $0.adding(days: 1) }.prefix {
            $0.utcMidnight < span.upperBound
        }
        let days = underWay.isEmpty ? Array(everyDay) : mayBeOver.map { Day(utc: $0.kickoff) }.uniqued()
        let wantsLive =
            context.known[.matches()] == nil && followsPlay(in: context)
            || !underWay.isEmpty && (days.isEmpty || !isScarce(in: context))
        // With one league, the parameter is refused unless it is "all".
        let codes = leagues.compactMap(Self.leagueCodes.code(of:))
        let live = codes.count > 1 && !codes.contains(Self.all) ? codes.joined(separator: "-") : Self.all
        let requests =
            days.map { request("fixtures", [("date", $0.description)]) }
            + (wantsLive ? [request("fixtures", [("live", live)])] : [])

        let pace = pace.isChosen ? pace.refresh : budget(in: context).interval
        let isDelayed = pace > Self.longestLiveInterval
        let kept = underWay.isEmpty ? [] : known ?? []
        let earlier = Dictionary((known ?? []).map { ($0.id, $0) }) { first, _ in first }
        let mayResume =
            known?.contains { $0.status == .suspended && $0.detail == nil && now < $0.kickoff + 4 * .hour } == true
        let idle: TimeInterval = mayResume ? 15 * .minute : isScarce(in: context) ? 8 * .hour : 30 * .minute
        var query = query(.matches(), requests, every: known == nil || !underWay.isEmpty ? pace : idle) { replies in
            let read = try replies.map { try Self.matches(in: $0, of: leagues) }
            let matches = read.reduce(kept) { $0.updated(from: $1.content.matches) }.map { match in
                var match = earlier[match.id].map { match.keepingIncidents(of: $0) } ?? match
                match.isDelayed = isDelayed && match.status.isInPlay
                return match
            }
            return ParsedReply(content: .matches(matches), skippedRows: read.map(\.skippedRows).reduce(0, +))
        }
        query.filter = filter
        query.leagues = leagues
        query.variesRequests = true
        query.shortestInterval = underWay.isEmpty ? 0 : pace
        return query
    }

    /// A match's prices are a request each, so only the next few are asked for.
    private func prices(for known: [Match], in context: PollContext) -> [Query] {
        let isScarce = isScarce(in: context)
        let today = known.filter { context.span.contains($0.kickoff) }
        let wanted = today.filter { context.wantsClosedOdds || $0.status == .scheduled && $0.kickoff > context.now }
            .sorted { ($0.kickoff, $0.id.rawValue) < ($1.kickoff, $1.id.rawValue) }.prefix(isScarce ? 5 : 30)
        let requests = wanted.map { request("odds", [("fixture", $0.id.rawValue)]) }
        var before = query(.odds(), requests, every: isScarce ? 4 * .hour : .hour) {
            ParsedReply(content: .odds(Self.quotes(in: Array($0.joined()))))
        }
        before.variesRequests = true
        before.filter = requests.isEmpty ? [] : [context.span.upperBound.iso8601]

        // On the free plan they would be hours old, unless a command wants them now.
        let inPlay = today.filter { $0.status.isInPlay && (!isScarce || context.wantsClosedOdds) }
        guard !inPlay.isEmpty else { return [before] }
        var live = query(.liveOdds, [request("odds/live")], every: max(pace.refresh, .minute)) {
            ParsedReply(content: .odds(Self.liveQuotes(in: $0[0], on: inPlay)))
        }
        live.filter = Set(inPlay.map { "\($0.id.rawValue) \($0.score?.home ?? 0) \($0.score?.away ?? 0)" })
        return [before, live]
    }
}
