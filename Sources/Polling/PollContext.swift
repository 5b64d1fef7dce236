import Betting
import Club
import FoundationEssentials
import Sport
import Updates

/// What a provider plans from: what is wanted, and what earlier replies held.
package struct PollContext: Sendable {
    package var now: Date
    /// The kick-offs whose scores are wanted.
    package var span: Range<Date>
    package var demand: Demand = Demand()
    /// The kinds of data that are asked for. A query of any other is dropped.
    package var kinds: Set<DataKind> = Set(DataKind.allCases)
    /// Nil for a provider with no `plan`.
    package var quota: Quota?
    /// Whether prices are wanted for matches that are over.
    package var wantsClosedOdds: Bool = false
    /// The matches in the last good reply for each key.
    package var known: [DataKey: [Match]] = [:]
    package var catalogue: LeagueCatalogue?
    /// Why each key's last request failed.
    package private(set) var faults: [DataKey: Fault] = [:]
    /// By the name that was searched for.
    package var towns: [String: [Town]] = [:]
    /// The keys whose reply has at some time been too large.
    package private(set) var oversized: Set<DataKey> = []
    /// The `filter` of the query that gave each key's last good reply.
    var filters: [DataKey: Set<String>] = [:]
    /// How many more polls a key needs before a step back in its last replies is believed.
    var pollsToConfirm: [DataKey: Int] = [:]

    /// What is known of a match, preferring the scores, which are the freshest.
    package func match(_ id: MatchID) -> (match: Match, kind: DataKind)? {
        for kind in [DataKind.matches, .fixtures, .details] {
            if let match = matches(on: kind).first(where: { $0.id == id }) {
                return (match.withStaleStatusCleared(at: now), kind)
            }
        }
        return nil
    }

    /// The matches that are known for a key, unless they were read under another filter.
    package func known(_ key: DataKey, under filter: Set<String>) -> [Match]? {
        filters[key] == filter ? known[key] : nil
    }

    package func matches(on kind: DataKind) -> [Match] { known.filter { $0.key.kind == kind }.flatMap(\.value) }

    /// How often to ask for a list of fixtures: often while it is the only source for a match that is under way.
    package func fixturesInterval(for key: DataKey, usually interval: TimeInterval) -> TimeInterval {
        let underWay = known[key]?.filter { $0.isUnderWay(at: now) } ?? []
        return underWay.contains { match($0.id)?.kind != .matches } ? 2 * .minute : interval
    }

    /// Whether a league's fixtures are wanted for the whole of its knockout rounds, and not only around the present.
    package func wantsBracket(of league: String) -> Bool {
        demand.wantsBrackets
            || known.contains { key, matches in
                key.kind == .fixtures && key.part == league && matches.contains { $0.round?.isKnockout == true }
            }
    }

    /// The open legs whose matches are not in today's scores.
    package var legsOnOtherDays: [Leg] {
        let today = demand.legs.isEmpty ? [] : matches(on: .matches)
        return demand.legs.filter { !$0.isListed(in: today) }
    }

    /// How often to ask for a day's scores, by the most pressing of its matches; nil if it has none.
    package func scoresInterval(for known: [Match], refresh: TimeInterval, idle: TimeInterval) -> TimeInterval? {
        let matches = known.map { $0.withStaleStatusCleared(at: now) }.filter {
            span.contains($0.kickoff) || $0.status.isInPlay && $0.kickoff < now
        }
        let intervals = matches.map { match in
            let untilKickoff = match.kickoff.timeIntervalSince(now)
            switch match.status {
            case .scheduled: return untilKickoff < 10 * .minute ? refresh : max(refresh, 10 * .minute)
            case .suspended, .unknown: return untilKickoff > -Match.longestPlay ? max(refresh, 2 * .minute) : idle
            // Scorers are sometimes corrected after the whistle.
            case .finished: return untilKickoff > -3 * .hour ? max(refresh, 5 * .minute) : idle
            case .postponed, .cancelled: return idle
            case .live, .halfTime, .paused, .shootout: return refresh
            }
        }
        return intervals.min()
    }

    /// How often to ask about some legs' matches: often in play, and seldom once they are long overdue.
    package func followUpInterval(for legs: [Leg]) -> TimeInterval {
        legs.map { leg in
            let known = match(leg.match)?.match ?? leg.match(among: matches(on: .fixtures))
            if known?.isUnderWay(at: now) == true { return 2 * .minute }
            let age = now.timeIntervalSince(known?.kickoff ?? leg.kickoff)
            if age > 7 * .day { return .day }
            return age < 0 && demand.wantsLegPrices ? 5 * .minute : .hour
        }
        .min() ?? .day
    }

    /// How often to ask for a league's table: often while its results are coming in.
    package func tableInterval(for league: String) -> TimeInterval {
        let isMatchday = matches(on: .matches).contains {
            $0.league.id == league && (0..<4 * .hour).contains(now.timeIntervalSince($0.kickoff))
        }
        return isMatchday ? 10 * .minute : 6 * .hour
    }

    mutating func forget(_ key: DataKey) {
        known[key] = nil
        faults[key] = nil
        filters[key] = nil
        pollsToConfirm[key] = nil
        oversized.remove(key)
    }

    mutating func record(_ content: Update.Content, for key: DataKey) {
        faults[key] = content.fault
        if content.fault == .tooLarge { oversized.insert(key) }
        if content.fault == nil, let left = pollsToConfirm[key] { pollsToConfirm[key] = left > 1 ? left - 1 : nil }
        switch (key, content) {
        case (_, .leagues(let new)):
            catalogue = new
        case (.towns(let name), .towns(let found)):
            towns[name] = found
        case (_, .matches(let matches, _)):
            let held = known[key] ?? []
            let today = held.filter { span.contains($0.kickoff) }
            if matches.isEmpty, EmptyReply.isDoubted(replacing: .matches(held), of: key.kind, today: today) { return }
            if Self.hasStepBack(in: matches, from: held) { pollsToConfirm[key] = Match.pollsToBelieveStepBack - 1 }
            known[key] = matches
        default:
            break
        }
    }

    private static func hasStepBack(in matches: [Match], from held: [Match]) -> Bool {
        let earlier = Dictionary(held.lazy.filter { $0.status != .scheduled }.map { ($0.id, $0) }) { first, _ in first }
        return matches.contains { match in
            earlier[match.id].map { match.isStepBack(from: $0.withSides(asIn: match)) } ?? false
        }
    }
}
