import Club
import Core
import FoundationEssentials
import Kiosk
import Layout
import Screens
import Sport
import TestSupport
import Testing
import Updates

@MainActor @Suite struct WallStories {
    /// Matches in play in three leagues, between teams whose names are three letters each.
    private func inPlay(_ count: Int, goalsInFirst: [Side] = []) -> [Match] {
        (0..<count).map { number in
            let name = { (side: String) in
                "\(side)\(UnicodeScalar(UInt8(65 + number / 26)))\(UnicodeScalar(UInt8(65 + number % 26)))"
            }
            return .example(
                MatchID(rawValue: "\(number)"), .playing(30), kickoff: "14:30", league: "League \(number % 3)",
                home: name("H"), away: name("V"), goals: number == 0 ? goalsInFirst : [])
        }
    }

    private func wall(
        _ matches: [Match], _ settings: String..., size: PixelSize = displaySizes[0], pinned: Screen? = nil
    )
        throws -> TestPresenter
    {
        try TestPresenter(
            [.example(.matches, .matches(matches)), .example(.news, .stories([.example("Headline")]))], size: size,
            settings: ["display.mode=auto"] + settings, pinned: pinned)
    }

    @Test(arguments: [
        [Input.pointerDown(Point(x: 900, y: 50)), .pointerUp(Point(x: 900, y: 50))], [.key(.arrow(.right))],
        [.pointerDown(Point(x: 900, y: 500)), .pointerMoved(Point(x: 100, y: 500)), .pointerUp(Point(x: 100, y: 500))],
        [.key(.character("s"))], [.wheel(1)],
    ])
    func theFirstTouchBringsTheControlsAndDoesNothingElse(inputs: [Input]) throws {
        var test = try wall(inPlay(30))
        #expect(test.presenter.scene.targets.isEmpty)
        for input in inputs { test.input(input) }
        #expect(test.presenter.kiosk.place == Place(screen: .live))
        try test.tap("tab:news")
        #expect(test.screen == .news)
        test.wait(60)
        #expect(test.presenter.scene.targets.isEmpty)
    }

    @Test func aTelevisionIgnoresTouchesButStaffCanPauseAndQuit() throws {
        var test = try wall(inPlay(2), "display.mode=tv")
        test.input(.pointerDown(Point(x: 900, y: 500)), .pointerUp(Point(x: 900, y: 500)), .key(.enter))
        #expect(!test.presenter.kiosk.isInUse)
        test.press(.character(" "))
        #expect(test.texts.contains("Paused"))
        test.press(.quit)
        #expect(test.presenter.scene.targets.isEmpty)
        #expect(test.presenter.drainEffects() == [.quit])
    }

    @Test(arguments: [PixelSize(width: 1920, height: 1080), PixelSize(width: 1080, height: 1920)])
    func twelveMatchesInPlayShareTheFirstPageWhateverElseIsOn(size: PixelSize) throws {
        let others = (20..<28).map { Match.example(MatchID(rawValue: "\($0)"), league: "League 0") }
        let texts = try wall(others + inPlay(12), size: size).presenter.scene.texts
        let names = inPlay(12).flatMap { [$0.teams.home.name, $0.teams.away.name] }
        #expect(names.filter { name in !texts.contains { $0.text == name && $0.size >= 46 } } == [])
        #expect(texts.count { $0.text == "0–0" && $0.size >= 60 } == 12)
    }

    @Test(arguments: displaySizes)
    func theSetUpCodeCoversNoScore(size: PixelSize) throws {
        var test = try wall(inPlay(12), size: size)
        let invitation = Invitation(address: "http://192.168.1.20:8080", code: "K7QM-2XHD", isReachableByPhones: true)
        test.presenter.send(.invited(invitation), at: test.presenter.kiosk.now)
        test.presenter.compose()
        let halvesOfRows = test.presenter.scene.elements.count { if case .gradient = $0.mark { true } else { false } }
        let names = Set(inPlay(12).flatMap { [$0.teams.home.name, $0.teams.away.name] })
        #expect(test.texts.contains(invitation.code))
        #expect(halvesOfRows > 0)
        #expect(names.intersection(test.texts).count == halvesOfRows)
    }

    @Test func twoMatchesFillThePage() throws {
        let rows = try wall(inPlay(2)).presenter.scene.elements.filter {
            if case .gradient = $0.mark { true } else { false }
        }
        #expect(rows.map(\.frame.height).reduce(0, +) / 2 > 720)
    }

    @Test(arguments: displaySizes, [7, 30])
    func everyMatchInPlayIsSeenEvery45Seconds(size: PixelSize, count: Int) throws {
        var matches = inPlay(count)
        var test = try wall(matches, "display.screens=news,notices", "venue.notices=Quiz", size: size)
        var lastSeen = Dictionary(uniqueKeysWithValues: matches.map { ($0.teams.home.name, 0.0) })
        var longest = 0.0
        while test.presenter.kiosk.now.uptime < 150 {
            let texts = test.texts
            test.wait(test.presenter.nextDeadline - test.presenter.kiosk.now.uptime)
            let now = test.presenter.kiosk.now
            for (name, seen) in lastSeen {
                if texts.contains(where: { $0.contains(name) }) {
                    lastSeen[name] = now.uptime
                } else {
                    longest = max(longest, now.uptime - seen)
                }
            }
            if now.uptime > 50 { matches = inPlay(count, goalsInFirst: [.home]) }
            test.receive(.example(.matches, .matches(matches), at: now.date))
            test.presenter.compose()
        }
        #expect(longest <= 45)
    }

    @Test func theStripMarksOldScoresOnAScreenThatIsFresh() throws {
        var test = try wall(inPlay(2), pinned: .news)
        #expect(!test.texts.contains { $0.contains("Up to date") || $0.contains("Updated") })
        test.wait(300)
        test.receive(.example(.news, .stories([.example("Headline")]), at: test.presenter.kiosk.now.date))
        test.presenter.compose()
        #expect(test.texts.contains("Live scores · Updated 5 min ago"))
    }

    @Test func aGoalStandsOutBeforeItsScorerIsKnown() throws {
        var matches = inPlay(2)
        var test = try wall(matches, pinned: .live)
        #expect(!test.texts.contains("GOAL"))
        matches[1].score?.away = 1
        test.receive(.example(.matches, .matches(matches)))
        test.presenter.compose()
        // Once beside the score, and once in the strip.
        #expect(test.texts.count { $0 == "GOAL" } == 2)
    }

    @Test func theStripGivesAFinishedMatchsResultAndNotItsLastGoal() throws {
        let playing = try wall([.example("1", .playing(80), goals: [.home])], pinned: .news)
        #expect(playing.texts.contains("GOAL"))
        let finished = try wall([.example("1", .fullTime, goals: [.home])], pinned: .news)
        #expect(!finished.texts.contains("GOAL"))
        #expect(finished.texts.contains("FULL TIME"))
    }

    @Test func aMatchBetweenUndecidedTeamsIsNamedByItsRound() throws {
        var final = Match.example("1", league: "Harbour Cup")
        final.round = .final
        for side in Side.allCases { final.teams[side].isPlaceholder = true }
        let texts = try wall([final], pinned: .live).texts
        #expect(Set(texts).isSuperset(of: ["Harbour Cup", "Final"]))
        #expect(!texts.contains("To be decided"))
    }

    @Test func aDayWithNoMatchShowsResultsFixturesAndNews() throws {
        let season = [
            Match.example("old", .fullTime, kickoff: "2026-03-07T15:00Z", goals: [.home]),
            .example("new", kickoff: "2026-03-21T15:00Z"),
        ]
        var test = try wall([])
        #expect(test.texts.contains("Headline"))
        let catalogue = LeagueCatalogue(leagues: [season[0].league], choices: ["First Division"])
        test.receive(.example(.leagues, .leagues(catalogue)))
        test.receive(.example(.fixtures, .matches(season), part: "First Division"))
        test.presenter.compose()
        #expect(Set(test.texts).isSuperset(of: ["Home old", "FT", "Home new", "Headline"]))
    }

    @Test(arguments: [("wall", true), ("touch", true), ("off", false)])
    func theEstimateOutlastsThePricesAndStaysAwayWhereBettingIsOff(mode: String, isShown: Bool) throws {
        var test = try wall([.example("1", kickoff: "15:01")], "betting.mode=\(mode)", pinned: .match)
        test.receive(.example(.odds, .odds([.example("1", ["1.50", "4.20", "6.50"])])))
        test.receive(.example(.matches, .matches([.example("1", .playing(1), kickoff: "15:01")])))
        test.receive(.example(.odds, .odds([.example("1", ["9.00", "4.20", "1.20"], isInPlay: true)])))
        test.presenter.compose()
        #expect(test.texts.contains("WHO WINS · ESTIMATE") == isShown)
        #expect(test.texts.contains { $0.wholeMatch(of: /6[2-6]%/) != nil } == isShown)
        #expect(!test.texts.contains { $0.contains("Birch") || $0.contains("4.20") })
    }

    // MARK: Movement

    private func frame(of test: inout TestPresenter, after seconds: TimeInterval) -> Scene {
        test.presenter.scenes(at: test.presenter.kiosk.reading + seconds)[0]
    }

    @Test(arguments: [("yes", true), ("no", false)])
    func aScoreRollsAndThenIsStill(setting: String, moves: Bool) throws {
        var test = try wall(inPlay(2), "display.movement=\(setting)", pinned: .live)
        test.receive(.example(.matches, .matches(inPlay(2, goalsInFirst: [.home]))))
        test.presenter.compose()
        let halfway = frame(of: &test, after: 0.35)
        #expect(halfway.texts.count { $0.text == "0–0" } == (moves ? 2 : 1))
        #expect(test.presenter.isMoving == moves)
        #expect(frame(of: &test, after: 1).elements == test.presenter.scene.elements)
        #expect(!test.presenter.isMoving)
    }

    @Test func aGoalSweepsInWithItsScorer() throws {
        var test = try wall(inPlay(2))
        test.receive(.example(.matches, .matches(inPlay(2, goalsInFirst: [.home]))))
        test.presenter.compose()
        let places = [0.5, 0.7, 1].map { seconds in
            frame(of: &test, after: seconds).texts.first { $0.text == "Scorer0 4'" && $0.size > 60 }?.frame.x ?? -1
        }
        #expect(places[0] > 0)
        #expect(places[0] < places[1])
        #expect(places[1] < places[2])
    }

    @Test func aRowSlidesToItsNewPlace() throws {
        var matches = inPlay(7)
        var test = try wall(matches, pinned: .live)
        func top(in scene: Scene) throws -> Int { try #require(scene.texts.first { $0.text == "HAA" }).frame.y }
        let before = try top(in: test.presenter.scene)
        matches[0].status = .fullTime
        test.receive(.example(.matches, .matches(matches)))
        test.presenter.compose()
        let halfway = try top(in: frame(of: &test, after: 0.35))
        #expect(before < halfway)
        #expect(halfway < (try top(in: test.presenter.scene)))
    }
}
