import Core
import Foundation
import Networking
import Sport
import TestSupport

/// Every provider's service for some invented matches, whose true scores are known. A request's host says which is asked.
struct InventedServices {
    struct Fixture {
        let kickoff: Date
        var league = "ger.1"
        var teams = Sides(home: "Oakhollow", away: "Fenmouth")
        var goals: [(minute: Int, side: Side)] = []
        var frozenAt = Date.distantFuture

        /// There is no half time.
        func minute(at now: Date) -> Int { Int((min(now, frozenAt).timeIntervalSince(kickoff) / 60).rounded(.down)) }
        func goals(at now: Date) -> [(minute: Int, side: Side)] { goals.filter { $0.minute <= minute(at: now) } }
        func score(at now: Date) -> Score { Score { side in goals(at: now).count { $0.side == side } } }
        func state(at now: Date) -> Int { minute(at: now) < 0 ? 0 : minute(at: now) < 110 ? 1 : 2 }
    }

    enum Trouble {
        case down, hanging, empty, reversed
        case frozen(at: Date)
        /// Only the first match.
        case firstMatchFrozen(at: Date)
        case lagging(TimeInterval)
        /// It never hears of the first goal.
        case missingAGoal
        case callingFenmouth(String)
    }

    var fixtures: [Fixture]
    var troubles: [String: Trouble] = [:]
    /// Only football-data.org's matches then have one.
    var hasHalfTime = false

    /// Nil for a request that is never answered.
    func answer(_ request: Request, at now: Date) throws -> Reply? {
        let host = request.host ?? ""
        var time = now
        var listed = Array(fixtures.enumerated())
        switch troubles[host] {
        case .down: return Reply(status: 503, body: Data())
        case .hanging: return nil
        case .empty: listed = []
        case .frozen(let moment): time = moment
        case .firstMatchFrozen(let moment): listed[0].element.frozenAt = moment
        case .lagging(let seconds): time = now - seconds
        case .missingAGoal: for index in listed.indices { listed[index].element.goals.removeFirst() }
        case .callingFenmouth(let name): for index in listed.indices { listed[index].element.teams.away = name }
        case .reversed:
            for (index, fixture) in listed {
                listed[index].element.teams = fixture.teams.swapped
                listed[index].element.goals = fixture.goals.map { ($0.minute, $0.side.opposite) }
            }
        case nil: break
        }
        let body: Any =
            switch host {
            case "espn": espn(request, listed, at: time)
            case "footballdata": footballData(request, listed, at: time)
            case "apisports": apiSports(request, listed, at: time)
            case "openligadb": openLigaDB(request, listed, at: time)
            default: oddsAPI(request, listed, at: time)
            }
        return Reply(body: try JSONSerialization.data(withJSONObject: body, options: .sortedKeys))
    }

    private typealias Listed = [(offset: Int, element: Fixture)]

    private func espn(_ request: Request, _ listed: Listed, at now: Date) -> Any {
        let day = request[query: "dates"] ?? "none"
        let wanted = listed.filter {
            request.url.contains($1.league)
                && Day(utc: $1.kickoff - 4 * .hour).description.filter(\.isNumber).hasPrefix(day)
        }
        let events = wanted.map { number, fixture -> [String: Any] in
            let state = ["pre", "in", "post"][fixture.state(at: now)]
            let competition: [String: Any] = [
                "date": fixture.kickoff.iso8601,
                "status": [
                    "displayClock": "\(fixture.minute(at: now) + 1)'",
                    "type": ["state": state, "completed": state == "post"],
                ],
                "competitors": Side.allCases.map { side -> [String: Any] in
                    let team = ["id": "\(number)\(side == .home ? 1 : 2)", "displayName": fixture.teams[side]]
                    return ["homeAway": side.rawValue, "score": fixture.score(at: now)[side], "team": team]
                },
                "details": fixture.goals(at: now).map { goal -> [String: Any] in
                    [
                        "scoringPlay": true, "team": ["id": "\(number)\(goal.side == .home ? 1 : 2)"],
                        "clock": ["displayValue": "\(goal.minute)'"],
                        "athletesInvolved": [["displayName": "Ivo Marsh"]],
                    ]
                },
            ]
            return ["id": number + 1, "competitions": [competition]]
        }
        return ["events": events]
    }

    /// Its ids run the other way, so each is another match's at ESPN.
    private func footballData(_ request: Request, _ listed: Listed, at now: Date) -> Any {
        let codes = ["ger.1": "BL1", "eng.1": "PL"]
        if request.url.hasSuffix("competitions") { return ["competitions": codes.values.sorted().map { ["code": $0] }] }
        if request.url.hasSuffix("standings") { return ["standings": [] as [Any]] }
        let days = (request[query: "dateFrom"] ?? "0")..<(request[query: "dateTo"] ?? "9")
        let wanted = listed.filter {
            days.contains(Day(utc: $1.kickoff).description) && request.url.contains(codes[$1.league] ?? "none")
        }
        let matches = wanted.map { number, fixture -> [String: Any] in
            let score = fixture.score(at: now)
            return [
                "id": fixtures.count - number, "utcDate": (fixture.kickoff + .minute).iso8601,
                "competition": ["code": codes[fixture.league]],
                "status": hasHalfTime && (45..<60).contains(fixture.minute(at: now))
                    ? "PAUSED" : ["TIMED", "IN_PLAY", "FINISHED"][fixture.state(at: now)],
                "homeTeam": ["id": "\(number)2", "name": fixture.teams.home + " FC"],
                "awayTeam": ["id": "\(number)1", "name": "AFC " + fixture.teams.away],
                "score": ["fullTime": ["home": score.home, "away": score.away]],
            ]
        }
        return ["matches": matches]
    }

    private func apiSports(_ request: Request, _ listed: Listed, at now: Date) -> Any {
        if request[query: "season"] != nil { return ["errors": ["plan": "Not this season."], "response": [] as [Any]] }
        let wanted = listed.filter { number, fixture in
            request[query: "date"] == Day(utc: fixture.kickoff).description || request[query: "id"] == "\(700 + number)"
                || request[query: "live"] != nil && fixture.state(at: now) == 1
        }
        let rows = wanted.map { number, fixture -> [String: Any] in
            let score = fixture.score(at: now)
            let status: [String: Any] = [
                "short": ["NS", "2H", "FT"][fixture.state(at: now)], "elapsed": fixture.minute(at: now) + 1,
            ]
            let events = fixture.goals(at: now).map { goal -> [String: Any] in
                [
                    "type": "Goal", "time": ["elapsed": goal.minute + 1], "team": ["id": goal.side.rawValue],
                    "player": ["name": "I. Marsh"],
                ]
            }
            return [
                "fixture": ["id": 700 + number, "date": fixture.kickoff.iso8601, "status": status],
                "league": ["id": fixture.league == "ger.1" ? 78 : 39],
                "teams": [
                    "home": ["id": "home", "name": fixture.teams.home + " Town"],
                    "away": ["id": "away", "name": fixture.teams.away],
                ],
                "goals": ["home": score.home, "away": score.away],
                "events": request[query: "date"] == nil ? events : [],
            ]
        }
        return ["errors": [] as [Any], "response": rows]
    }

    private func openLigaDB(_ request: Request, _ listed: Listed, at now: Date) -> Any {
        let path = request.url.split(separator: "/").dropFirst(2)
        let rows = listed.filter { $1.league == "ger.1" && path.first == "getmatchdata" }.compactMap {
            number, fixture -> [String: Any]? in
            let round = Day(utc: fixture.kickoff).dayOfMonth
            guard path.count == 3 || path.last == "\(round)" else { return nil }
            let score = fixture.score(at: now)
            let result = ["resultTypeID": 2, "pointsTeam1": score.home, "pointsTeam2": score.away]
            return [
                "matchID": 900 + number, "leagueShortcut": "bl1", "matchDateTimeUTC": fixture.kickoff.iso8601,
                "group": ["groupName": "\(round). Spieltag", "groupOrderID": round],
                "matchIsFinished": fixture.state(at: now) == 2,
                "team1": ["teamName": "1. FC " + fixture.teams.home],
                "team2": ["teamName": "SV \(fixture.teams.away) 04"],
                "matchResults": fixture.state(at: now) == 0 ? [] : [result],
            ]
        }
        return rows
    }

    private func oddsAPI(_ request: Request, _ listed: Listed, at now: Date) -> Any {
        let wanted = listed.filter {
            request.url.contains($1.league == "ger.1" ? "bundesliga" : "epl") && $1.state(at: now) < 2
                && $1.kickoff < now + 7 * .day
        }
        return wanted.map { number, fixture -> [String: Any] in
            let prices = [
                ("Oakhollow", fixture.state(at: now) == 0 ? "2.00" : "1.10"), (fixture.teams.away, "4.00"),
                ("Fenmouth", "4.00"), ("Draw", "3.00"),
            ]
            let market: [String: Any] = [
                "key": "h2h", "last_update": now.iso8601, "outcomes": prices.map { ["name": $0, "price": $1] },
            ]
            return [
                "id": "x\(number)", "commence_time": (fixture.kickoff + 51).iso8601, "home_team": fixture.teams.home,
                "away_team": fixture.teams.away, "bookmakers": [["title": "Birch", "markets": [market]]],
            ]
        }
    }
}
