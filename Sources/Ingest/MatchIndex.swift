import FoundationEssentials
import Sport
import Updates

/// Every known match once, chosen from the updates that report it and filled out from its details.
struct MatchIndex: Sendable {
    /// Those in the day's scores, with the leagues in the owner's order.
    private(set) var listed: [Match] = []
    /// All of them, on any day, by kick-off.
    private(set) var all: [Match] = []
    private(set) var byID: [MatchID: Match] = [:]
    /// The key of the update that each match was taken from.
    private(set) var keys: [MatchID: DataKey] = [:]

    /// The updates that hold matches, in order of precedence: today's scores, and then the others, newest first.
    struct Sources {
        let today: [Update]
        let others: [Update]

        init(in cache: UpdateCache, today span: Range<Date>) {
            // Details that were fetched along with a list are no newer than it.
            func date(_ update: Update) -> Date { update.date - (update.kind == .details ? 30 : 0) }
            let scores = cache.updates(in: .all(.matches))
            let rest =
                scores.filter { !$0.covers(span) } + cache.updates(in: .all(.fixtures))
                + cache.updates(in: .all(.details))
            today = scores.filter { $0.covers(span) }
            others = rest.sorted { date($0) > date($1) }
        }
    }

    init() {}

    init(_ sources: Sources, details: [Match], leagueOrder: [String]) {
        let details = Dictionary(details.map { ($0.id, $0) }) { first, _ in first }
        var matches: [Match] = []
        var listedIDs: Set<MatchID> = []
        for update in sources.today + sources.others {
            for match in update.content.matches {
                if update.kind == .matches { listedIDs.insert(match.id) }
                guard keys[match.id] == nil else { continue }
                keys[match.id] = update.key
                matches.append(details[match.id].map(match.addingDetails) ?? match)
            }
        }
        matches = matches.pairingLegs
        func rank(_ match: Match) -> Int { leagueOrder.firstIndex(of: match.league.id) ?? leagueOrder.count }
        listed = matches.filter { listedIDs.contains($0.id) }.sorted { rank($0) < rank($1) }
        all = matches.sorted { $0.kickoff < $1.kickoff }
        byID = Dictionary(uniqueKeysWithValues: matches.map { ($0.id, $0) })
    }
}
