import Betting
import Core
import FoundationEssentials
import Sport
import TestSupport
import Testing

@Suite struct OtherSportsTests {
    private func leg(_ pick: Pick, _ market: Market, _ line: String? = nil, on match: Match) throws -> Leg {
        let selection = Selection(pick, in: market, line: line.flatMap { MarketLine(text: $0, within: MarketLine.any) })
        let leg = Leg(
            match: match.id, teams: Sides { match.teams[$0].name }, league: match.league, kickoff: match.kickoff,
            selection: selection, price: try Price(text: "2"), bookmaker: "Birch")
        return leg.settled(by: .example(match, at: at("17:00")), at: at("17:00"))
    }

    private func innings(_ count: Int, first: (Int, Int), status: MatchStatus = .fullTime, homeBatted: Bool = true)
        -> Match
    {
        .example(in: "baseball/mlb", status, periods: [first] + Array(repeating: (0, 0), count: count - 1), of: 9) {
            if !homeBatted { $0.periods.home.removeLast() }
        }
    }

    @Test(
        arguments: [
            (Pick.home, Market.winner, nil, LegState.lost), (.away, .winner, nil, .won),
            (.home, .handicap, "5.5", .won), (.home, .handicap, "+5", .void), (.home, .handicap, "4.5", .lost),
            (.away, .handicap, "4.5", .won), (.away, .handicap, "5", .void), (.away, .handicap, "-0.5", .won),
            (.over, .total, "210.5", .won), (.under, .total, "210.5", .lost), (.over, .total, "217", .void),
        ] as [(Pick, Market, String?, LegState)])
    func overtimeCountsAndAResultOnTheLineIsVoid(pick: Pick, market: Market, line: String?, state: LegState) throws {
        let periods = Array(repeating: (25, 25), count: 4) + [(6, 11)]
        let match = Match.example(in: "basketball/nba", .finished(afterExtraTime: true), periods: periods)
        #expect(try leg(pick, market, line, on: match).state == state)
    }

    @Test func aTieVoidsTheWinner() throws {
        let match = Match.example(
            in: "football/nfl", .finished(afterExtraTime: true), periods: Array(repeating: (3, 3), count: 5))
        #expect(try leg(.home, .winner, on: match).state == .void)
    }

    @Test func aShootOutIsOneGoal() throws {
        var match = Match.example(
            in: "hockey/nhl", .finished(afterExtraTime: true), periods: [(1, 1), (1, 1), (0, 0), (0, 0), (1, 0)], of: 3)
        match.detail = .penalties
        #expect(try leg(.home, .winner, on: match).state == .won)
        #expect(try leg(.over, .total, "4.5", on: match).state == .won)
    }

    @Test func rugbySettlesOnRegulationTime() throws {
        var match = Match.example(in: "rugby/180659", .finished(afterExtraTime: true), score: Score(home: 27, away: 23))
        #expect(try leg(.draw, .result, on: match).state == .unknown)
        match.normalTimeScore = Score(home: 20, away: 20)
        #expect(try leg(.draw, .result, on: match).state == .won)
        #expect(try leg(.under, .total, "45.5", on: match).state == .won)
    }

    @Test func rugbyPlaysOnPast80Minutes() throws {
        let match = Match.example(in: "rugby/180659", .playing(83), periods: [(10, 7), (3, 3)], of: 2)
        #expect(try leg(.home, .result, on: match).state == .winning)
    }

    @Test func aShortenedBallGameSettlesOnlyTheWinner() throws {
        #expect(try leg(.home, .winner, on: innings(7, first: (3, 1))).state == .won)
        #expect(try leg(.home, .handicap, "-1.5", on: innings(7, first: (3, 1))).state == .void)
        #expect(try leg(.under, .total, "8.5", on: innings(7, first: (3, 1))).state == .void)
        #expect(try leg(.over, .total, "8.5", on: innings(7, first: (9, 1))).houseRule == .shortenedMatch)
        #expect(try leg(.home, .winner, on: innings(4, first: (3, 1))).state == .void)
    }

    @Test func halfAnInningLessWillDoWhenTheHomeSideLeads() throws {
        #expect(try leg(.home, .winner, on: innings(5, first: (3, 1), homeBatted: false)).state == .won)
        #expect(try leg(.away, .winner, on: innings(5, first: (1, 3), homeBatted: false)).state == .void)
        #expect(try leg(.home, .handicap, "-1.5", on: innings(9, first: (3, 1), homeBatted: false)).state == .won)
    }

    @Test(arguments: [(240, LegState.won), (400, .void)])
    func anAbandonedGameStandsWithFiveMinutesLeft(secondsLeft: Double, state: LegState) throws {
        var match = Match.example(
            in: "football/nfl", .suspended, periods: [(7, 0), (0, 0), (0, 0), (0, 0)], secondsLeft: secondsLeft)
        match.detail = .abandoned
        #expect(try leg(.home, .winner, on: match).state == state)
    }

    @Test func aSuspendedGameStaysOpenAndSaysWhy() throws {
        let open = try leg(.home, .winner, on: innings(7, first: (3, 1), status: .suspended))
        #expect(open.state == .unknown)
        #expect(open.settled(by: nil, at: at("23:00")).houseRule == .suspension)
        #expect(open.settled(by: .example(innings(9, first: (3, 1))), at: at("23:00")).houseRule == nil)
    }

    @Test func aRetirementLeavesOpenWhatWasUndecided() throws {
        var match = Match.example(
            in: "tennis/atp", .fullTime, periods: [(7, 6), (2, 3)], of: 3, score: Score(home: 1, away: 0)
        ) { $0.stoppage = .retirement }
        match.declaredWinner = .away
        #expect(try leg(.away, .winner, on: match).houseRule == .retirement)
        #expect(try leg(.over, .total, "22.5", on: match).houseRule == .retirement)
        #expect(try leg(.over, .total, "17.5", on: match).state == .won)
        match.detail = .awarded
        #expect(try leg(.away, .winner, on: match).state == .void)
    }

    @Test func tennisTotalsAndHandicapsAreInGames() throws {
        let match = Match.example(
            in: "tennis/atp", .fullTime, periods: [(7, 6), (0, 6), (7, 5)], of: 3, score: Score(home: 2, away: 1))
        #expect(try leg(.home, .winner, on: match).state == .won)
        #expect(try leg(.away, .handicap, "2.5", on: match).state == .won)
        #expect(try leg(.over, .total, "31", on: match).state == .void)
    }

    @Test func aHandicapFollowsItsTeamWhenTheSidesAreSwapped() throws {
        let match = Match.example(in: "basketball/nba", .scheduled)
        let moved = try leg(.home, .handicap, "-3.5", on: match).settled(by: .example(match.swapped), at: at("13:00"))
        #expect(moved.selection == Selection(.away, in: .handicap, line: MarketLine(halves: 7)))
        #expect(moved.selection.handicap?.description == "-3.5")
    }

    @Test func sportsMixInOneAccumulator() throws {
        let football = Match.example("9", .fullTime, goals: [.home])
        let legs = [
            try Leg.example(.home, on: football).settled(by: .example(football), at: at("21:00")),
            try leg(.home, .winner, on: innings(9, first: (3, 1))),
            try leg(
                .home, .handicap, "-2",
                on: .example(in: "hockey/nhl", .fullTime, id: "2", periods: [(2, 0), (0, 0), (0, 0)], of: 3)),
        ]
        #expect(
            Slip(legs: legs, stake: try Stake(text: "10")).payout(under: HouseRules()).returns.description == "40.00")
    }
}
