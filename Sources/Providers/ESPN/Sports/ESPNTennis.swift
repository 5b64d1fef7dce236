import Core
import Sport

/// An event is a tournament, whose own status says nothing of its matches.
struct ESPNTennis: ESPNSport {
    private static let competitions: [String: String] = [
        "mens-singles": "Men’s singles", "womens-singles": "Women’s singles", "mens-doubles": "Men’s doubles",
        "womens-doubles": "Women’s doubles", "mixed-doubles": "Mixed doubles",
    ]

    var sportID: String { "tennis" }
    var countsDown: Bool { false }
    var numbersTeamsByLeague: Bool { false }
    var fixtureList: FixtureList { .byTournament }

    func usualPeriods(in league: String) -> Int { 3 }

    func contests(in event: JSONObject, of league: League) -> [ESPNContest] {
        let tournament = League(id: league.id, name: event.prose("name") ?? league.name)
        return event.list("groupings").flatMap { grouping in
            grouping.list("competitions").map { ESPNContest($0, of: event, in: tournament, sport: self) }
        }
    }

    /// A player, or a pair. One who is still to be decided has a negative id.
    func team(from competitor: JSONObject) -> Team? {
        let player = competitor.object("athlete")
        guard let name = (player ?? competitor.object("roster"))?.prose("displayName") else { return nil }
        guard competitor["id"]?.hasPrefix("-") != true else { return .undecided }
        // Only the short name tells which word is the surname.
        let shortName = player?.prose("shortName") ?? competitor.object("roster")?.prose("shortDisplayName")
        let surnames = (shortName ?? name).split(separator: " / ").map { String($0).surname }
        var team = Team(id: competitor["id"], name: name, crest: player?.object("flag")?.link("href"))
        team.givenShortName = player?.prose("shortName") ?? surnames.joined(separator: " / ")
        team.abbreviation = surnames.first?.prefix(3).uppercased()
        return team
    }

    func complete(_ match: inout Match, from contest: ESPNContest) {
        let type = contest.fields.object("type")?["slug"] ?? ""
        let round = contest.fields.object("round")?.prose("displayName") ?? ""
        // The format says five sets for every match.
        let isBestOfFive = type == "mens-singles" && contest.event.flag("major") && !round.contains("Qualif")
        match.round = Round(name: round)
        match.stadium = contest.fields.object("venue")?.prose("court") ?? match.stadium
        match.scorecard?.regulation = isBestOfFive ? 5 : 3
        match.scorecard?.competition = Self.competitions[type]
        match.scorecard?.seeds = Sides {
            contest.competitors[$0]?.object("curatedRank")?.count("current").flatMap {
                (1...40).contains($0) ? $0 : nil
            }
        }
        if match.status.isFinished {
            match.status = .finished(afterExtraTime: false)
            match.declaredWinner = Side.allCases.first { contest.competitors[$0]?.flag("winner") == true }
        }
        if ["RETIRED", "DEFAULT"].contains(where: contest.statusName.contains) {
            match.scorecard?.stoppage = .retirement
        }
        guard match.detail != .awarded, match.scorecard?.period ?? 0 > 0 else { return }
        match.detail = match.detail == .abandoned ? .abandoned : nil
        addSets(from: contest, to: &match)
        if match.status.isInPlay,
            let server = Side.allCases.first(where: { contest.competitors[$0]?.flag("possession") == true })
        {
            var situation = Situation()
            situation.possession = server
            match.scorecard?.situation = situation
        }
    }

    /// The last set before a retirement has no winner marked, even if it was played out.
    private func addSets(from contest: ESPNContest, to match: inout Match) {
        let sets = zip(contest.linescores(of: .home), contest.linescores(of: .away)).map { Sides(home: $0, away: $1) }
        let winners = sets.enumerated().map { index, set -> Side? in
            if let marked = Side.allCases.first(where: { set[$0].flag("winner") }) { return marked }
            let games = Score { set[$0].count("value") ?? 0 }
            guard let leader = games.leader else { return nil }
            let isPlayedOut = games[leader] == 7 || games[leader] == 6 && games[leader.opposite] <= 4
            return isPlayedOut || index < sets.count - 1 ? leader : nil
        }
        match.score = Score { side in winners.count { $0 == side } }
        match.isTimeKnown = true
        match.scorecard?.tieBreaks = sets.map { set in
            set.home.count("tiebreak").flatMap { home in set.away.count("tiebreak").map { Score(home: home, away: $0) }
            }
        }
    }
}
