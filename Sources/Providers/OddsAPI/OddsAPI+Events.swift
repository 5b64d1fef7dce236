import Betting
import Core
import FoundationEssentials
import Polling
import Sport
import Updates

extension OddsAPI {
    private static let marketsByKey: [String: Market] = ["h2h": .result, "totals": .total]
    /// A bookmaker whose prices in play are older than this has stopped sending them.
    private static let oldestInPlay: TimeInterval = 2 * .minute

    /// A match that has begun stays listed with prices in play, and nothing but the times says so.
    static func events(in rows: [JSONObject], of league: League, at now: Date, keepingOld: Bool = false) throws(Fault)
        -> ParsedReply
    {
        var quotes: [Quote] = []
        let read = try rows.matches { row in
            guard let id = row["id"], let kickoff = row["commence_time"].flatMap(Date.init(iso8601:)),
                let home = row.prose("home_team"), let away = row.prose("away_team")
            else { return nil }
            let match = Match(
                id: MatchID(rawValue: id), league: league, kickoff: kickoff,
                teams: Sides(home: Team(name: home), away: Team(name: away)),
                status: kickoff <= now ? .live(minute: nil) : .scheduled)
            quotes += row.list("bookmakers").flatMap {
                self.quotes(of: $0, on: match, inPlaySince: keepingOld ? .distantPast : now - oldestInPlay)
            }
            return match
        }
        return ParsedReply(content: .matches(read.matches, odds: quotes), skippedRows: read.skipped)
    }

    private static func quotes(of bookmaker: JSONObject, on match: Match, inPlaySince oldest: Date) -> [Quote] {
        guard let name = bookmaker.prose("title") ?? bookmaker["key"] else { return [] }
        let picks: [String: Pick] = ["Draw": .draw, "Over": .over, "Under": .under]
        return bookmaker.list("markets").flatMap { entry -> [Quote] in
            guard let market = entry["key"].flatMap({ marketsByKey[$0] }) else { return [] }
            let updated = (entry["last_update"] ?? bookmaker["last_update"]).flatMap(Date.init(iso8601:))
            let isInPlay = updated.map { $0 >= match.kickoff } ?? match.status.isInPlay
            // Prices that have not moved since before kick-off may be of either kind.
            guard isInPlay ? updated ?? oldest >= oldest : !match.status.isInPlay else { return [] }
            let listed = entry.list("outcomes").compactMap { outcome -> ListedPrice? in
                let name = outcome.prose("name") ?? ""
                let pick = name == match.teams.home.name ? .home : name == match.teams.away.name ? .away : picks[name]
                return pick.flatMap { ListedPrice($0, line: outcome["point"], price: outcome["price"]) }
            }
            return listed.quotes(in: market, on: match.id, from: name, isInPlay: isInPlay)
        }
    }
}
