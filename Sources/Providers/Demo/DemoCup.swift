import Core
import FoundationEssentials
import Polling
import Sport
import Updates

/// The demo's cup, at its semi-finals. One second leg is played again each time that the script starts over.
struct DemoCup: Provider {
    /// Above the leagues' ids, which count kick-offs.
    private static let firstID = 1 << 32

    let script: DemoScript

    private var cup: DemoScript.Cup { script.cup }
    private var league: League { League(id: cup.league.id, name: cup.league.name) }

    func queries(in context: PollContext) -> [Query] {
        func query(_ key: DataKey, _ content: Update.Content) -> Query {
            Query(key, of: APIFootball.name, answer: content)
        }
        let live = liveMatch(at: context.now)
        let today = [live].compactMap { $0 }.filter { context.span.contains($0.kickoff) }
        var queries = [query(.matches(league: league.id), .matches(today))]
        if context.demand.leagues.contains(league.id) {
            let fixtures = cup.fixtures.enumerated().map { match(of: $1, number: $0, at: context.now) }
            queries.append(query(.fixtures(league: league.id), .matches(fixtures)))
        }
        if context.demand.teams.contains(league.id) {
            queries.append(query(.teams(league: league.id), .teams(cup.league.clubs.map { Team(name: $0) })))
        }
        return queries
    }

    private func match(of fixture: DemoScript.Cup.Fixture, number: Int, at now: Date) -> Match {
        let teams = Sides { side in
            if let clubs = fixture.clubs { return script.withKit(Team(name: cup.league.clubs[wrapping: clubs[side]])) }
            var team = Team(name: "Semi-final \(side == .home ? 1 : 2) winner")
            team.isPlaceholder = true
            return team
        }
        let day = Day(utc: now).adding(days: fixture.days)
        var match = Match(
            id: MatchID(rawValue: "\(2 * Self.firstID + number)"), league: league,
            kickoff: Date(utc: day, at: TimeOfDay(hour: 19)), teams: teams,
            status: fixture.score == nil ? .scheduled : .finished(afterExtraTime: fixture.extraTime == true))
        match.round = fixture.round
        match.leg = fixture.leg
        match.score = fixture.score
        match.shootout = fixture.shootout
        match.aggregate = aggregate(of: match)
        return match
    }

    private func liveMatch(at now: Date) -> Match? {
        let scripted = DemoMatch(cupOf: script, at: now)
        guard var match = APIFootball.demoMatch(scripted, id: Self.firstID + scripted.slot) else { return nil }
        match.round = .semiFinal
        match.leg = 2
        match.aggregate = aggregate(of: match)
        if match.status.isFinished {
            // A kick every other minute, the home side first.
            let taken = scripted.minutesSinceTheEnd / 2
            let kicks = Sides { Array(cup.kicks[$0].prefix((taken + ($0 == .home ? 1 : 0)) / 2)) }
            match.kicks = kicks
            match.shootout = Score { kicks[$0].count { $0 } }
            match.normalTimeScore = match.score
            if kicks != cup.kicks { match.status = .shootout }
        }
        return script.completed(match, from: scripted)
    }

    private func aggregate(of match: Match) -> Score? {
        let first = cup.fixtures.first {
            $0.leg == 1 && $0.clubs.map { cup.league.clubs[wrapping: $0.away] } == match.teams.home.name
                && $0.round == match.round
        }
        guard match.leg == 2, let earlier = first?.score?.swapped else { return nil }
        return Score { earlier[$0] + (match.score?[$0] ?? 0) }
    }
}
