import Club
import Kiosk
import Layout
import Sport
import TestSupport
import Testing
import Updates

@MainActor @Suite struct WallLayoutTests {
    private let screens = Screen.usualRotation + [.goal, .posters, .fixtures, .results]

    private func flawsOnTheWall(_ updates: [Update], size: PixelSize, settings: [String]) throws -> [String] {
        var test = try TestPresenter(
            updates, size: size, settings: settings + ["display.mode=tv"], isDemo: true, pinned: .live)
        var found: [String] = []
        for screen in screens {
            for page in 0..<3 {
                test.place(screen, page: page)
                guard test.presenter.kiosk.place.page == page else { break }
                let missing = ["DEMO", "15:00"].filter { !test.texts.contains($0) }.map { "no \($0)" }
                let targets = test.presenter.scene.targets.map { "a target, \($0.id)" }
                found += (flaws(in: test.presenter.scene, leastTextSize: 28) + missing + targets).map {
                    "\(screen): \($0)"
                }
            }
        }
        return found
    }

    /// The awkward day, with another of its matches first.
    private func day(featuring id: MatchID, as status: MatchStatus? = nil) -> [Update] {
        let updates = AwkwardDay.updates(matches: 9)
        var match = updates[0].content.matches.filter { $0.id == id }
        if let status { match[0].status = status }
        return [.example(.matches, .matches(match))] + updates.dropFirst()
    }

    @Test(arguments: sizesAndLanguages)
    func everyScreenIsSoundAndHasTheStrip(size: PixelSize, language: String) throws {
        let settings = [
            "venue.language=\(language)", "venue.name=The Old Railway Tavern and Social Club", "venue.logo=logo.png",
            "venue.notices=Quiz | \(String(repeating: "Karaoke, then more karaoke. ", count: 12))",
            "scores.showing=1, 2, 7", "display.theme=\(language == "en" ? "dark" : "light")",
        ]
        let club = Update.example(.club, .club(.example(activities: 2, players: 9)))
        let failing = AwkwardDay.updates(matches: 9) + [club, .example(.matches, .failed(.badCertificate))]
        let days =
            [TestPresenter.matchday(6) + [club], [], failing, AwkwardDay.updatesWithABanner]
            + [0, 2, 60].map(AwkwardDay.updates(matches:))
            + [day(featuring: "1"), day(featuring: "2", as: .playing(85)), day(featuring: "3"), day(featuring: "4")]
        let found = Set(try days.flatMap { try flawsOnTheWall($0, size: size, settings: settings) }).sorted()
        #expect(found == [])
    }

    @Test(arguments: displaySizes, ["tv", "touch"])
    func creditsAreWholeOnEveryScreenEvenUnderAWarning(size: PixelSize, mode: String) throws {
        let credits = [
            "Football data provided by the Football-Data.org API", "Data: OpenLigaDB, Open Database License 1.0",
        ]
        var updates = AwkwardDay.updates(matches: 9)
        var matches = updates[0].content.matches
        matches[1].isDelayed = true
        updates[0].content = .matches(matches, odds: updates[0].content.quotes)
        updates[0].credit = credits[0]
        updates.append(.example(.fixtures, .matches([]), part: "other"))
        updates[updates.count - 1].credit = credits[1]
        var test = try TestPresenter(
            updates + [.example(.news, .failed(.timedOut))], size: size, settings: ["display.mode=\(mode)"],
            pinned: .live)
        #expect(test.texts.contains("Delayed scores"))
        var found: Set<String> = []
        for screen in screens.filter({ $0 != .goal })
            + (mode == "tv" ? [] : [.slip, .browse, .teams, .enterCode, .prices])
        {
            test.place(screen)
            let missing = credits.filter { !test.texts.contains($0) }
            found.formUnion(
                (flaws(in: test.presenter.scene, leastTextSize: mode == "tv" ? 28 : 26) + missing).map {
                    "\(screen): \($0)"
                })
        }
        #expect(found == [])
    }

    @Test(arguments: [
        ["display.theme=light"], ["venue.language=it"], ["venue.accent=001040"], ["display.margin=10"],
        ["display.theme=light", "venue.accent=ffff00"],
    ])
    func themesAccentsAndMarginsLeaveNoFlaw(settings: [String]) throws {
        let days = [AwkwardDay.updates(matches: 16), day(featuring: "2", as: .playing(85)), day(featuring: "3")]
        let found = Set(try days.flatMap { try flawsOnTheWall($0, size: displaySizes[0], settings: settings) }).sorted()
        #expect(found == [])
    }

    @Test(arguments: displaySizes)
    func theInvitationAndTheDriftLeaveNoFlaw(size: PixelSize) throws {
        var test = try TestPresenter(
            day(featuring: "2", as: .playing(85)), size: size, settings: ["display.mode=tv"], pinned: .match)
        let invitation = Invitation(
            address: "http://192.168.100.200:8080", code: "K7QM-2XHD", isReachableByPhones: true)
        test.presenter.send(.invited(invitation), at: test.presenter.kiosk.now)
        test.presenter.compose()
        #expect(test.texts.contains(invitation.code))
        for _ in 1...9 {
            #expect(flaws(in: test.presenter.scene, leastTextSize: 28) == [])
            test.wait(180)
        }
    }

    @Test func theContrastCheckLooksAtBothEndsOfAGradient() {
        let node = layers {
            gradient(left: Colour(0), right: Colour(0xFFFFFF))
            text("wide", style: TextStyle(size: 40, weight: .bold, colour: Colour(0xFFFFFF)))
        }
        let scene = Scene(node, size: displaySizes[0], scale: 1, environment: LayoutEnvironment { _, _ in 1400 })
        #expect(flaws(in: scene) == ["'wide' is too faint"])
    }

    @Test(arguments: ["dark", "light"], ["0", "1", "2", "3", "4"] as [MatchID])
    func theTwoSidesCanAlwaysBeToldApart(theme: String, id: MatchID) throws {
        var match = try #require(day(featuring: id).first?.content.matches.first)
        match.status = .playing(30)
        match.score = Score(home: 0, away: 0)
        match.statistics = [Statistic(name: "Shots", kind: .shots, values: Sides(home: "1", away: "1"))]
        let test = try TestPresenter(
            [.example(.matches, .matches([match]))], settings: ["display.mode=tv", "display.theme=\(theme)"],
            pinned: .match)
        let bars = test.presenter.scene.elements.compactMap { element -> Colour? in
            if case .box(let colour, radius: 9) = element.mark, element.frame.height == 18 { colour } else { nil }
        }
        try #require(bars.count == 2)
        #expect(bars[0].distance(to: bars[1]) >= 0.75)
        #expect(bars.allSatisfy { $0.contrast(with: Colour(theme == "dark" ? 0x141D30 : 0xFFFFFF)) >= 2.2 })
    }
}
