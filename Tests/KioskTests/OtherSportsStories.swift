import Ingest
import Kiosk
import Sport
import TestSupport
import Testing
import Updates

extension TestKiosk {
    /// Polls each version 15 seconds after the last, and gives the takeovers and the banners in order.
    fileprivate mutating func news(of versions: [Match]) -> [String] {
        var told: [String] = []
        var last: MatchAlert?
        for version in versions {
            receive(.matches, .matches([version]))
            for _ in 0..<15 {
                let isTakeover = kiosk.place.screen == .goal
                let current = isTakeover ? kiosk.featuredGoal : kiosk.banner
                if let current, current != last {
                    told.append((isTakeover ? "TAKEOVER " : "") + name(of: current.event))
                }
                last = current
                wait(1)
            }
        }
        return told
    }

    private func name(of event: MatchEvent) -> String {
        switch event {
        case .scored(let kind, let side, _): "\(kind) \(side)"
        case .leadChange(let side, _): "lead \(side)"
        case .goalDisallowed(let side): "overturned \(side)"
        default: "\(event)"
        }
    }
}

@Suite struct OtherSportsStories {
    /// The same match at each score, with the clock running down.
    private func versions(in league: String, period: Int = 1, of regulation: Int = 4, _ scores: (Int, Int)...)
        -> [Match]
    {
        scores.enumerated().map { index, score in
            .example(
                in: league, periods: Array(repeating: (0, 0), count: period - 1) + [score], of: regulation,
                secondsLeft: 280 - Double(index))
        }
    }

    private func news(of versions: [Match]) throws -> [String] {
        var test = try TestKiosk()
        return test.news(of: versions)
    }

    @Test func aTouchdownTakesTheScreenAndItsKickDoesNot() throws {
        #expect(
            try news(of: versions(in: "football/nfl", (0, 0), (6, 0), (7, 0), (7, 3), (7, 10))) == [
                "TAKEOVER touchdown home", "field_goal away", "TAKEOVER touchdown away",
            ])
    }

    @Test func aTryTakesTheScreen() throws {
        #expect(
            try news(of: versions(in: "rugby/180659", (0, 0), (5, 0), (7, 0), (7, 3), (7, 11))) == [
                "TAKEOVER try home", "kick away", "TAKEOVER try away",
            ])
    }

    @Test func aBasketIsNoNewsUntilItChangesTheLeadLate() throws {
        #expect(try news(of: versions(in: "basketball/nba", period: 2, (50, 49), (50, 52), (58, 52))) == [])
        #expect(
            try news(of: versions(in: "basketball/nba", period: 4, (90, 89), (92, 89), (92, 92), (92, 94), (92, 96)))
                == ["lead away"])
    }

    @Test func aShootOutsExtraGoalIsNoGoal() throws {
        var final = Match.example(
            in: "hockey/nhl", .finished(afterExtraTime: true), periods: [(1, 1), (0, 0), (0, 0), (0, 0), (1, 0)], of: 3)
        final.detail = .penalties
        #expect(
            try news(of: versions(in: "hockey/nhl", of: 3, (1, 0), (1, 1)) + [final]) == [
                "TAKEOVER goal away", "fullTime",
            ])
    }

    @Test func onlyARunThatIsNamedAHomeRunTakesTheScreen() throws {
        var innings = versions(in: "baseball/mlb", of: 9, (0, 0), (0, 1), (0, 3), (0, 4))
        innings[2].scorecard?.lastPlay = ScoringPlay("home_run", for: .away)
        #expect(try news(of: innings) == ["run away", "TAKEOVER home_run away", "run away"])
    }

    @Test(arguments: [
        ([false, false, false], "6", "TAKEOVER home_run away"), ([false, true, false], "6", "run away"),
        ([false, false, false], "5", "run away"),
    ])
    func aHitThatClearsTheBasesIsAHomeRun(bases: [Bool], hits: String, told: String) throws {
        var innings = versions(in: "baseball/mlb", of: 9, (0, 0), (0, 2))
        for (index, (bases, hits)) in [([true, false, false], "5"), (bases, hits)].enumerated() {
            var situation = Situation()
            situation.possession = .away
            situation.bases = bases
            innings[index].scorecard?.situation = situation
            innings[index].statistics = [Statistic(name: "Hits", kind: nil, values: Sides(home: "1", away: hits))]
        }
        #expect(try news(of: innings) == [told])
    }

    @Test func aSetGetsABannerAndTheLastOneOnlyTheEnd() throws {
        func tennis(_ status: MatchStatus, _ sets: [(Int, Int)], won: Int) -> Match {
            .example(in: "tennis/atp", status, periods: sets, of: 3, score: Score(home: won, away: 0))
        }
        let live = MatchStatus.live(minute: nil)
        let match = [
            tennis(live, [(4, 4)], won: 0), tennis(live, [(5, 4)], won: 0), tennis(live, [(6, 4), (0, 0)], won: 1),
            tennis(.fullTime, [(6, 4), (6, 0)], won: 2),
        ]
        #expect(try news(of: match) == ["set home", "fullTime"])
    }

    @Test func aTouchdownThatIsOverturnedSaysSoOnce() throws {
        let match = versions(in: "football/nfl", (0, 0), (6, 0), (0, 0), (6, 0), (0, 0), (0, 0), (0, 0), (0, 0))
        #expect(try news(of: match) == ["TAKEOVER touchdown home", "overturned home"])
    }

    @Test func theTVDelayHoldsATouchdownBack() throws {
        var test = try TestKiosk("scores.delay=40")
        let match = versions(in: "football/nfl", (0, 0), (7, 0))
        #expect(test.news(of: match + [match[1]]) == [])
        #expect(test.news(of: [match[1]]) == ["TAKEOVER touchdown home"])
    }

    @Test func aGameThatIsDelayedStartsWhenTheRainStops() throws {
        let delayed = Match.example(in: "baseball/mlb", .paused) { $0.stoppage = .rain }
        #expect(try news(of: [.example(in: "baseball/mlb", .scheduled), delayed]) == [])
        #expect(try news(of: [delayed, .example(in: "baseball/mlb", periods: [(0, 0)])]) == ["kickoff"])
    }

    @Test func aClockThatStopsIsNotRunOn() throws {
        var test = try TestKiosk()
        var update = Update.example(
            .matches,
            .matches([.example(in: "rugby/180659", .playing(58)), .example("2", .playing(58), kickoff: "14:00")]))
        update.interval = 120
        test.receive(update)
        test.wait(130)
        #expect(test.kiosk.match("1")?.status == .playing(58))
        #expect(test.kiosk.match("2")?.status == .playing(60))
    }

    @Test(
        arguments: [
            (MatchStatus.live(minute: nil), nil, 18, nil), (.halfTime, nil, 40, nil), (.paused, .rain, 200, nil),
            (.live(minute: nil), nil, 25, .stoppedMoving),
        ] as [(MatchStatus, Scorecard.Stoppage?, Int, Fault?)])
    func aLongBreakIsNotAStall(status: MatchStatus, stoppage: Scorecard.Stoppage?, minutes: Int, fault: Fault?) throws {
        var test = try TestKiosk()
        let match = Match.example(in: "baseball/mlb", status, periods: [(1, 0)]) { $0.stoppage = stoppage }
        for _ in 0..<minutes {
            test.receive(.matches, .matches([match]))
            test.wait(60)
        }
        #expect(test.kiosk.data.fault(in: .all(.matches), at: test.kiosk.now)?.fault == fault)
    }

    @Test func aCloseFinishIsFeaturedAfterTheFollowedTeams() throws {
        let close = Match.example(
            in: "basketball/nba", id: "3", periods: [(25, 25), (25, 25), (25, 25), (20, 18)], secondsLeft: 100)
        let others: [Match] = [
            .example("1", .playing(30), kickoff: "13:00", home: "Anvil"), .example("2", .playing(30), kickoff: "13:00"),
        ]
        for (settings, featured) in [([], "3"), (["scores.favourites=Anvil"], "1")] as [([String], MatchID)] {
            var test = try TestKiosk(settings: settings)
            test.receive(.matches, .matches(others + [close]))
            #expect(test.kiosk.featuredMatch?.id == featured)
        }
    }
}
