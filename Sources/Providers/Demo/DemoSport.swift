import Betting
import Core
import FoundationEssentials
import Polling
import Sport
import Updates

/// The demo's league of one sport besides football. A match starts every half hour, and all follow one script.
struct DemoSport: Provider {
    static let name = APIFootball.name
    /// Above the ids of the football matches.
    static let firstID = 1 << 36
    private static let slotsInADay = Int(.day / DemoContest.secondsBetweenStarts)

    private let script: DemoSportScript
    let league: League
    /// Its place among the sports.
    private let number: Int

    /// Nil for a football league. The invented league takes the id of the real one that was chosen.
    init?(leagueID: String, folder: String) throws {
        guard let sport = Sports.otherSport(ofLeague: leagueID) else { return nil }
        script = try JSONDecoder().decode(
            DemoSportScript.self, from: Data(contentsOf: URL(filePath: "\(folder)/sports/\(sport.id).json")))
        league = League(id: leagueID, name: script.league)
        number = Sports.others.firstIndex { $0 === sport } ?? 0
    }

    func queries(in context: PollContext) -> [Query] {
        func query(_ key: DataKey, _ content: Update.Content) -> Query { Query(key, of: Self.name, answer: content) }
        let slot = Int(context.now.timeIntervalSince1970 / DemoContest.secondsBetweenStarts)
        let today = [slot, slot + 1].map { contest(inSlot: $0, at: context.now) }.filter {
            context.span.contains($0.start)
        }
        var queries = [query(.matches(league: league.id), .matches(today.map(\.match), odds: today.flatMap(\.quotes)))]
        if context.demand.leagues.contains(league.id) {
            let evening = slot - slot % Self.slotsInADay + 38
            let others = [-2, -1, 1, 2, 5].map {
                contest(inSlot: evening + $0 * Self.slotsInADay + $0, at: context.now).match.inBrief
            }
            queries += [
                query(.fixtures(league: league.id), .matches(others)), query(.table(league: league.id), .table(table)),
            ]
        }
        if context.demand.teams.contains(league.id) {
            queries.append(query(.teams(league: league.id), .teams(script.teams)))
        }
        let followed = (context.demand.allMatches + context.demand.legs.map(\.match)).uniqued()
        return queries
            + followed.compactMap { id in
                guard let number = Int(id.rawValue), number / Self.firstID == self.number + 1 else { return nil }
                let match = contest(inSlot: number % Self.firstID, at: context.now).match
                return query(.details(id, league: league.id), .matches([match]))
            }
    }

    private func contest(inSlot slot: Int, at now: Date) -> DemoContest {
        DemoContest(
            id: MatchID(rawValue: "\((number + 1) * Self.firstID + slot)"), slot: slot, of: script, in: league, at: now)
    }

    private var table: LeagueTable {
        let columns = league.sport.tableColumns.map(\.id)
        let rows = zip(script.teams, script.table).enumerated().map { place, entry in
            let figures = Dictionary(zip(columns, entry.1.split(separator: " ").map(String.init))) { first, _ in first }
            let played = ["wins", "losses", "ties", "draws", "overtime_losses"].compactMap {
                figures[$0].flatMap { Int($0) }
            }
            var row = LeagueTable.Row(
                rank: place + 1, team: entry.0, played: played.reduce(0, +), goalDifference: 0,
                points: figures["points"].flatMap { Int($0) } ?? 0)
            row.figures = figures
            return row
        }
        return LeagueTable(league: league, groups: [(nil, rows)])
    }
}
