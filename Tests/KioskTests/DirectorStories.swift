import Betting
import Football
import Kiosk
import TestSupport
import Testing
import Updates

extension Tale {
    /// The kiosk has seen match 1, Forge against Quay, goalless at 3 minutes.
    fileprivate static func watchingAMatch(_ settings: String...) throws -> Tale {
        var tale = try Tale(settings: settings)
        tale.poll(.playing(3))
        return tale
    }

    fileprivate mutating func poll(_ status: MatchStatus, _ goals: Side..., change: (inout Match) -> Void = { _ in }) {
        var match = Match.example("1", status, kickoff: "14:57", home: "Forge", away: "Quay", goals: goals)
        change(&match)
        receive(.matches, .matches([match]))
    }

    /// Each takeover and banner over the next seconds, in order.
    fileprivate mutating func announcements(over seconds: Int = 30) -> [String] {
        var told: [String] = []
        var last: String?
        for _ in 0..<seconds {
            let takeover = kiosk.place.screen == .goal ? kiosk.featuredGoal.map { "TAKEOVER \($0.summary)" } : nil
            let current = takeover ?? kiosk.banner?.summary
            if let current, current != last { told.append(current) }
            last = current
            wait(1)
        }
        return told
    }
}

extension Announcement {
    fileprivate var summary: String {
        if case .goal(_, let score) = happening { return "\(score.home)-\(score.away)" }
        return String("\(happening)".prefix { $0 != "(" })
    }
}

@Suite struct GoalStories {
    @Test func aGoalTakesTheScreenAndThenItsMatchIsShown() throws {
        var tale = try Tale.watchingAMatch("goals.sound=yes")
        tale.poll(.playing(4), .home)
        #expect(tale.showing == "goal" && tale.effects.contains(.cheer))
        tale.wait(7)
        #expect(tale.showing == "match" && tale.kiosk.featuredMatch?.id == "1")
    }

    @Test func nothingIsAnnouncedAtFirstSightOrAfterARestart() throws {
        var tale = try Tale()
        tale.send(.restored(.example(.matches, .matches([.example("1", .playing(3), kickoff: "14:57")]))))
        tale.poll(.playing(4), .home)
        #expect(tale.announcements() == [])
    }

    @Test(arguments: [(9, ["TAKEOVER 1-1"]), (30, [])])
    func afterAnOutageOnlyAGoalThatHasJustHappenedIsNews(minute: Int, told: [String]) throws {
        var tale = try Tale.watchingAMatch()
        tale.receive(.matches, .failed(.unreachable))
        tale.wait(400)
        tale.poll(.playing(minute), .home, .away)
        #expect(tale.announcements() == told)
    }

    @Test func twoGoalsInOnePollAreBothShownInOrderAndAThirdGetsABanner() throws {
        var tale = try Tale.watchingAMatch()
        tale.poll(.playing(12), .away, .home, .home)
        #expect(tale.announcements() == ["TAKEOVER 0-1", "TAKEOVER 1-1", "2-1"])
    }

    @Test func takeoversFillAtMostFifteenSecondsOfAnyMinute() throws {
        var tale = try Tale.watchingAMatch()
        let seconds = (1...300).map { second in
            tale.poll(.playing(50)) { $0.score = Score(home: second / 9, away: 0) }
            tale.wait(1)
            return tale.showing == "goal"
        }
        let busiest = (0...240).map { seconds[$0..<$0 + 60].count { $0 } }.max() ?? 0
        #expect((7...15).contains(busiest))
    }

    @Test func aGoalThatArrivesWithFullTimeStillCounts() throws {
        var tale = try Tale.watchingAMatch()
        tale.poll(.fullTime, .home)
        #expect(tale.announcements() == ["TAKEOVER 1-0", "fullTime"])
    }

    @Test func aScoreThatFallsIsAGoalDisallowed() throws {
        var tale = try Tale()
        tale.poll(.playing(5), .home)
        tale.poll(.playing(6))
        #expect(tale.announcements() == ["goalDisallowed"])
    }

    @Test func aPollThatHasLostTheMatchReplaysNothingAndHidesNothing() throws {
        let sendingOff = { (match: inout Match) in
            match.cards = [Card(side: .away, minute: Minute(2), player: nil, colour: .red)]
        }
        var tale = try Tale()
        tale.poll(.playing(50), .home, change: sendingOff)
        tale.poll(.scheduled)
        tale.poll(.playing(50), .home)
        tale.poll(.playing(51), .home, .away, change: sendingOff)
        #expect(tale.announcements() == ["TAKEOVER 1-1"])
    }

    @Test func aDisallowedGoalEndsItsOwnCelebrationAndNoOther() throws {
        var tale = try Tale.watchingAMatch()
        tale.poll(.playing(8), .away, .home)
        tale.poll(.playing(9), .home)
        #expect(tale.announcements() == ["TAKEOVER 1-1", "goalDisallowed"])
    }

    @Test func aShortOutageSwallowsNothingThatCouldBeFresh() throws {
        var tale = try Tale.watchingAMatch()
        tale.receive(.matches, .failed(.timedOut))
        tale.wait(60)
        tale.poll(.fullTime, .home) { $0.goals = [] }
        #expect(tale.announcements() == ["TAKEOVER 1-0", "fullTime"])
    }

    @Test(arguments: [(0.0, ["TAKEOVER 1-0"]), (150.0, [])])
    func aGoalJustAfterTheWhistleCountsAndALaterOneIsACorrection(seconds: Double, told: [String]) throws {
        var tale = try Tale.watchingAMatch()
        tale.poll(.fullTime)
        tale.wait(seconds)
        tale.receive(.matches, .unchanged)
        tale.wait(10)
        tale.poll(.fullTime, .home)
        #expect(tale.announcements() == told)
    }

    @Test func afterAGoalTheLapGoesOnFromWhereItWas() throws {
        var tale = try Tale.watchingAMatch("display.screens=match,news,notices", "venue.notices=Quiz")
        tale.receive(.news, .stories([.example("Headline")]))
        #expect(tale.watch(1) == ["news"])
        tale.poll(.playing(4), .home)
        tale.wait(7)
        #expect(tale.showing == "match" && tale.watch(1) == ["notices"])
    }

    @Test func aGoalWithNoScorerYetShowsAtOnceAndOnlyOnce() throws {
        var tale = try Tale.watchingAMatch()
        tale.poll(.playing(4), .home) { $0.goals = [] }
        #expect(tale.announcements() == ["TAKEOVER 1-0"])
        tale.poll(.playing(5), .home)
        #expect(tale.announcements() == [])
    }

    @Test func kickoffsAndRedCardsGetBanners() throws {
        var tale = try Tale()
        tale.poll(.scheduled)
        tale.poll(.playing(1))
        tale.poll(.playing(2)) { $0.cards = [Card(side: .away, minute: Minute(2), player: nil, colour: .red)] }
        #expect(tale.announcements() == ["kickoff", "redCard"])
    }

    @Test func somebodyUsingTheScreenGetsABannerAndATouchEndsATakeover() throws {
        var tale = try Tale.watchingAMatch()
        tale.poll(.playing(4), .home)
        tale.send(.touched)
        #expect(tale.showing == "match")
        tale.poll(.playing(8), .home, .home)
        #expect(tale.announcements() == ["2-0"])
    }

    @Test(arguments: [
        ("scores.favourites=quay", ["TAKEOVER 1-1", "1-0"]), ("goals.celebrate=none", ["1-0", "1-1"]),
        ("scores.favourites=", ["TAKEOVER 1-0", "TAKEOVER 1-1"]),
    ])
    func followedTeamsTakeTheScreenAndOthersGetABanner(setting: String, told: [String]) throws {
        var tale = try Tale.watchingAMatch(setting)
        tale.poll(.playing(8), .home, .away)
        #expect(tale.announcements() == told)
    }
}

@Suite struct DelayStories {
    @Test func nothingIsShownStoredOrCheeredBeforeItsTime() throws {
        var tale = try Tale.watchingAMatch("scores.delay=40")
        tale.wait(40)
        let stored = tale.effects.count
        tale.poll(.playing(4), .home)
        tale.receive(.odds, .odds([.example("1")]))
        tale.receive(.news, .stories([.example("Forge score")]))
        tale.wait(39)
        #expect(tale.kiosk.rows.matches.map(\.score) == [Score(home: 0, away: 0)] && tale.effects.count == stored)
        #expect(tale.kiosk.board.allQuotes.isEmpty && tale.kiosk.rows.stories.isEmpty && tale.showing != "goal")
        tale.wait(1)
        #expect(tale.showing == "goal" && tale.effects.count == stored + 3 && tale.kiosk.rows.stories.count == 1)
    }

    @Test func itIsAdjustedWhileWatchingWithinItsLimits() throws {
        var tale = try Tale.watchingAMatch("scores.delay=5")
        tale.ask(.adjustDelay(seconds: -5), .adjustDelay(seconds: -5))
        #expect(tale.kiosk.delay == 0 && tale.kiosk.rows.matches.count == 1 && !tale.kiosk.isInUse)
        tale.ask(.adjustDelay(seconds: 500))
        #expect(tale.kiosk.delay == 300)

        var locked = try Tale("display.locked=yes")
        locked.ask(.adjustDelay(seconds: 5))
        #expect(locked.kiosk.delay == 0)
    }
}

@Suite struct ClockStories {
    @Test(arguments: [(43, "44"), (45, "45+1")])
    func theMinuteRunsOnBetweenPollsAndStopsWhenTheDataIsStale(from: Int, to: String) throws {
        var tale = try Tale()
        tale.poll(.playing(from))
        tale.wait(59)
        #expect(tale.kiosk.rows.matches[0].status == .playing(from))
        tale.wait(1)
        #expect(tale.kiosk.rows.matches[0].status.minute?.description == to)
        tale.wait(600)
        #expect(tale.kiosk.rows.matches[0].status.minute?.description == to)
    }

    @Test func outsideTheHoursItSleepsAndATouchWakesItForAMinute() throws {
        var tale = try Tale("venue.hours=17:00-02:00", from: "2026-03-15T01:59Z")
        #expect(!tale.kiosk.isAsleep)
        tale.wait(60)
        #expect(tale.kiosk.isAsleep && tale.kiosk.wishes.isAsleep && tale.kiosk.nextDeadline == 120)
        tale.send(.touched)
        #expect(!tale.kiosk.wishes.isAsleep)
        tale.wait(60)
        #expect(tale.kiosk.isAsleep)
        tale.wait(15 * 3600 - 60)
        #expect(!tale.kiosk.isAsleep)
    }
}
