import Betting
import Core
import FoundationEssentials
import Ingest
import Sport
import TestSupport
import Testing
import Updates

@Suite struct FailoverStories {
    private let match = InventedServices.Fixture(kickoff: at("15:00"), goals: [(10, .home), (30, .away), (50, .home)])
    private let goals: [MatchEvent] = [
        .goal(.home, score: Score(home: 1, away: 0)), .goal(.away, score: Score(home: 1, away: 1)),
        .goal(.home, score: Score(home: 2, away: 1)),
    ]

    /// At 15:12, two minutes after the first goal. The pace is the owner's, so that no budget slows it.
    private func afternoon(_ providers: String = "espn, footballdata", _ more: String...) throws -> TestProviders {
        var test = try TestProviders(
            ["scores.provider=\(providers)", "scores.refresh=15"] + more, [match], from: "15:05")
        try test.run(until: "15:12")
        return test
    }

    @Test func aReserveIsAskedOnlyForItsListOfLeagues() throws {
        var test = try afternoon("espn, footballdata, apisports, openligadb")
        test.demand = Demand(match: "1", leagues: ["ger.1"])
        try test.run(until: "17:30")
        #expect(
            test.requests.filter { $0.request.host != "espn" }.map(\.request.url) == [
                "https://footballdata/v4/competitions"
            ])
        #expect(test.alerts == goals + [.fullTime])
    }

    @Test(arguments: ["footballdata", "apisports", "openligadb"], [InventedServices.Trouble.down, .hanging, .empty])
    func theNextCarriesOnWithinTwoPollsAndEachGoalIsAnnouncedOnce(reserve: String, trouble: InventedServices.Trouble)
        throws
    {
        var test = try afternoon("espn, \(reserve)")
        test.services.troubles["espn"] = trouble
        try test.run(for: 31)
        #expect(test.source != "ESPN")
        #expect(test.data.freshness(of: .all(.matches), at: test.now) == .fresh)
        try test.run(until: "17:00")
        #expect(test.alerts == goals + [.fullTime])
        #expect(Set(test.history.map(\.id)) == ["1"])
        #expect(Set(test.history.map(\.teams.home.name)) == ["Oakhollow"])
        #expect(test.history.allSatisfy { $0.movedFrom == nil })
    }

    @Test func theScorersStayAndTheCreditComesAndGoesWithTheReserve() throws {
        var test = try afternoon()
        #expect(test.data.credits == [])
        test.services.troubles["espn"] = .down
        try test.run(for: 60)
        #expect(test.match?.goals.map(\.player) == ["Ivo Marsh"])
        #expect(test.data.credits == ["Football data provided by the Football-Data.org API"])
        #expect(test.data.hasDelayedScores)
        test.services.troubles["espn"] = nil
        try test.run(for: 5 * .minute)
        #expect(test.data.credits == [])
        #expect(!test.data.hasDelayedScores)
    }

    @Test func theFirstComesBackOnceSteadyAndWaitsLongerAfterARelapse() throws {
        var test = try afternoon()
        var waits: [TimeInterval] = []
        for _ in 1...3 {
            test.services.troubles["espn"] = .down
            try test.run(for: 16)
            test.services.troubles["espn"] = nil
            let start = test.now.uptime
            while test.source != "ESPN", test.now.uptime < start + .hour { try test.run(for: 5) }
            waits.append(test.now.uptime - start)
        }
        #expect((45...80).contains(waits[0]))
        #expect(waits[1] > waits[0] + 30)
        #expect(waits[2] > waits[1] + 60)
        let asked = test.count("footballdata")
        try test.run(until: "16:00")
        #expect(test.count("footballdata") == asked)
        #expect(test.alerts == goals)
    }

    @Test(arguments: ["footballdata", "apisports", "openligadb"])
    func aReserveThatLagsTakesNothingBack(reserve: String) throws {
        var test = try afternoon("espn, \(reserve)")
        test.services.troubles = ["espn": .down, reserve: .lagging(8 * .minute)]
        try test.run(for: 60)
        #expect(test.match?.score == Score(home: 1, away: 0))
        #expect(test.match?.isDelayed == true)
        #expect(test.match?.status == .live(minute: nil))
        try test.run(until: "15:33")
        test.services.troubles["espn"] = nil
        try test.run(until: "17:10")
        #expect(test.scores == ["0-0", "1-0", "1-1", "2-1"])
        // The second goal was minutes old when ESPN came back with it.
        #expect(test.alerts == [goals[0], goals[2], .fullTime])
    }

    @Test(arguments: ["footballdata", "apisports"])
    func aReserveThatDisagreesCorrectsTheScoreAndDisallowsNothing(reserve: String) throws {
        var test = try afternoon("espn, \(reserve)")
        test.services.troubles = ["espn": .down, reserve: .missingAGoal]
        try test.run(until: "15:35")
        #expect(test.match?.score == Score(home: 0, away: 1))
        test.services.troubles["espn"] = nil
        try test.run(until: "15:55")
        #expect(test.match?.score == Score(home: 2, away: 1))
        #expect(!test.alerts.contains(.goalDisallowed(.home)))
        #expect(test.alerts.count { if case .goal = $0 { true } else { false } } == 3)
    }

    @Test(arguments: ["14:50", "15:05"])
    func aReserveThatNeverMovesIsNeverBelieved(frozenAt: String) throws {
        var test = try afternoon()
        test.services.troubles = ["espn": .down, "footballdata": .frozen(at: at(frozenAt))]
        try test.run(until: "16:40")
        #expect(test.scores == ["0-0", "1-0"])
        #expect(test.match?.isDelayed == true)
    }

    @Test func aResultOutlastsAReserveThatIsStillPlaying() throws {
        var test = try afternoon()
        try test.run(until: "16:51")
        test.services.troubles = ["espn": .down, "footballdata": .frozen(at: at("15:40"))]
        try test.run(until: "17:50")
        #expect(test.match?.status.isFinished == true)
        #expect(test.scores.last == "2-1")
    }

    @Test(arguments: [("apisports", 4.0), ("footballdata", 5.5)])
    func aFirstThatStandsStillIsReplacedAndDoesNotComeBackUntilItMoves(reserve: String, minutes: Double) throws {
        var test = try afternoon("espn, \(reserve)")
        test.services.troubles["espn"] = .frozen(at: test.now.date)
        try test.run(for: minutes * .minute)
        #expect(test.source != "ESPN")
        try test.run(until: "15:40")
        #expect(test.source != "ESPN")
        test.services.troubles["espn"] = nil
        try test.run(until: "15:55")
        #expect(test.source == "ESPN")
        #expect(test.alerts == goals)
    }

    @Test func aFirstWithNoClockIsCheckedNowAndThenAndReplacedWhenItIsBehind() throws {
        var test = try afternoon("openligadb, footballdata")
        test.services.troubles["openligadb"] = .frozen(at: test.now.date)
        try test.run(until: "15:40")
        #expect(test.count("footballdata", "matches") == 1)
        try test.run(until: "15:49")
        #expect(test.source == "football-data.org")
        #expect(test.match?.score == Score(home: 1, away: 1))
    }

    private func twoMatches(_ reserve: String) throws -> TestProviders {
        let other = InventedServices.Fixture(kickoff: at("15:00"), teams: Sides(home: "Larkfield", away: "Saltby"))
        let late = InventedServices.Fixture(kickoff: at("16:30"), teams: Sides(home: "Highmoor", away: "Eastmere"))
        var test = try TestProviders(
            ["scores.provider=espn, \(reserve)", "scores.refresh=15"], [match, other, late], from: "15:05")
        try test.run(until: "15:12")
        return test
    }

    @Test func oneMatchThatStandsStillAmongOthersIsChecked() throws {
        var test = try twoMatches("footballdata")
        test.services.troubles["espn"] = .firstMatchFrozen(at: test.now.date)
        try test.run(until: "15:38")
        #expect(test.match?.score == Score(home: 1, away: 1))
        #expect(test.source == "football-data.org")
    }

    @Test func aRowThatBothHaveForgottenCostsFewRequests() throws {
        var test = try twoMatches("footballdata")
        test.services.troubles = [
            "espn": .firstMatchFrozen(at: test.now.date), "footballdata": .firstMatchFrozen(at: test.now.date),
        ]
        try test.run(until: "16:45")
        #expect((3...20).contains(test.count("footballdata", "matches")))
    }

    @Test func aFirstThatIsBehindInOneMatchDoesNotComeBack() throws {
        var test = try twoMatches("footballdata")
        test.services.troubles["espn"] = .down
        try test.run(until: "16:52")
        test.services.troubles["espn"] = .firstMatchFrozen(at: at("15:20"))
        try test.run(until: "17:50")
        #expect(test.scores == ["0-0", "1-0", "1-1", "2-1"])
        #expect(test.match?.status.isFinished == true)
    }

    @Test func aReserveThatLagsDoesNotGoBackToHalfTime() throws {
        var test = try afternoon()
        test.services.hasHalfTime = true
        try test.run(until: "16:11")
        test.services.troubles = ["espn": .down, "footballdata": .lagging(20 * .minute)]
        try test.run(until: "16:40")
        #expect(test.source == "football-data.org")
        #expect(!test.history.contains { $0.status == .halfTime })
    }

    @Test func aDisallowedGoalDoesNotComeBackFromADelayedPlan() throws {
        var test = try afternoon()
        test.services.troubles["espn"] = .missingAGoal
        try test.run(until: "15:14")
        test.services.troubles = ["espn": .down, "footballdata": .lagging(15 * .minute)]
        try test.run(until: "15:29")
        #expect(test.scores == ["0-0", "1-0", "0-0"])
    }

    @Test func whenAllFailTheFirstsFaultShowsWithTheLastScore() throws {
        var test = try afternoon()
        test.services.troubles = ["espn": .down, "footballdata": .down]
        try test.run(for: 60)
        #expect(test.data.fault(in: .all(.matches), at: test.now) == SourceFault(.httpError(status: 503), from: "ESPN"))
        #expect(test.data.freshness(of: .all(.matches), at: test.now).isOld)
        #expect(test.match?.score == Score(home: 1, away: 0))
        test.services.troubles["footballdata"] = nil
        try test.run(for: 3 * .minute)
        #expect(test.data.freshness(of: .all(.matches), at: test.now) == .fresh)
    }

    @Test func eachLeagueComesFromTheFirstThatCarriesIt() throws {
        var other = match
        other.league = "eng.1"
        var test = try TestProviders(
            ["scores.provider=openligadb, footballdata", "scores.leagues=Bundesliga, PL"], [match, other], from: "15:05"
        )
        try test.run(for: 60)
        #expect(test.data.matches.map(\.id) == ["900", "footballdata.1"])
        #expect(test.failover?.report.statuses.map { $0.scores.map(\.id) } == [["ger.1"], ["eng.1"]])
        #expect(test.count("footballdata", "BL1") == 0)
    }

    @Test func aReserveWithTheSidesReversedIsTurnedRound() throws {
        var test = try afternoon()
        test.services.troubles = ["espn": .down, "footballdata": .reversed]
        try test.run(until: "16:00")
        #expect(test.scores == ["0-0", "1-0", "1-1", "2-1"])
        #expect(test.alerts == goals)
    }

    @Test func aRestartInTheMiddleKeepsTheIDTheScoreAndTheFollowedTeam() throws {
        var test = try afternoon("espn, footballdata", "scores.favourites=Oakhollow (espn:01)")
        test.services.troubles = ["espn": .down, "footballdata": .lagging(8 * .minute)]
        test.restart()
        try test.run(until: "15:45")
        #expect(test.scores == ["0-0", "1-0", "1-1"])
        #expect(test.match?.id == "1")
        #expect(test.data.favourites.teams.map(\.name) == ["Oakhollow"])
        #expect(test.alerts == Array(goals.prefix(2)))
    }

    @Test(arguments: ["espn, footballdata", "footballdata", "apisports"])
    func whatWasFollowedAndPickedAtOneProviderIsFoundAtAnother(providers: String) throws {
        var test = try TestProviders(
            ["scores.provider=\(providers)", "scores.favourites=Oakhollow (espn:01)"], [match], from: "17:00")
        test.services.troubles["espn"] = .down
        try test.run(for: 60)
        let shown = try #require(test.match)
        #expect(test.data.favourites.follows(shown.teams.home))
        #expect(!test.data.favourites.follows(shown.teams.away))
        let leg = Leg(
            match: "44", teams: Sides(home: "Fenmouth", away: "Oakhollow"),
            league: League(id: "175", name: "Bundesliga", country: "Germany"),
            kickoff: at("14:00"), selection: Selection(.away, line: nil), price: try Price(text: "2"),
            bookmaker: "Birch")
        let slip = Slip(legs: [leg])
        #expect(test.data.settle(slip, isDemo: false, at: test.now).legs.map(\.state) == [.won])
    }

    @Test func aMatchFirstSeenAtTheReserveKeepsItsIDWhenTheFirstComesBack() throws {
        var test = try TestProviders(["scores.provider=espn, footballdata"], [match], from: "15:05")
        test.services.troubles["espn"] = .down
        try test.run(until: "15:15")
        test.services.troubles["espn"] = nil
        try test.run(until: "16:00")
        #expect(Set(test.history.map(\.id)) == ["footballdata.1"])
        #expect(test.match?.teams.home.name == "Oakhollow")
        #expect(test.alerts == goals)
    }

    @Test func doubtfulNamesStayApartUntilTheOwnerJoinsThem() throws {
        var test = try afternoon()
        test.services.troubles = ["espn": .down, "footballdata": .callingFenmouth("The Eels")]
        try test.run(for: 60)
        #expect(test.data.matches.map(\.id) == ["footballdata.1"])
        let doubt = try #require(test.failover?.report.doubts.first?.first).description
        #expect(doubt == "Fenmouth = AFC The Eels")

        var joined = try afternoon("espn, footballdata", "scores.same_teams=\(doubt)")
        joined.services.troubles = test.services.troubles
        try joined.run(for: 60)
        #expect(joined.data.matches.map(\.id) == ["1"])
        #expect(joined.failover?.report.doubts == [])
    }

    @Test func fixturesComeFromTheReserveOnlyWhileTheFirstsFail() throws {
        let later = InventedServices.Fixture(
            kickoff: at("15:00") + 7 * .day, teams: Sides(home: "Fenmouth", away: "Larkfield"))
        var test = try TestProviders(["scores.provider=espn, footballdata"], [match, later], from: "15:05")
        test.demand = Demand(leagues: ["ger.1"])
        test.services.troubles["espn"] = .down
        try test.run(for: 5 * .minute)
        #expect(test.data.season.map(\.teams.away.name) == ["AFC Fenmouth", "AFC Larkfield"])
        #expect(test.data.freshness(of: .only(.fixtures(league: "ger.1")), at: test.now) == .fresh)
        test.services.troubles["espn"] = nil
        try test.run(for: 10 * .minute)
        #expect(test.data.season.map(\.teams.away.name) == ["Fenmouth", "Larkfield"])
        #expect(test.data.credits == [])
    }
}
