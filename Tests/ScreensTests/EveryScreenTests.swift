import Betting
import Club
import Core
import FoundationEssentials
import Kiosk
import Layout
import Sport
import TestSupport
import Testing
import Updates

@MainActor @Suite struct EveryScreenTests {
    private func flawsOnEveryScreen(of test: TestPresenter) -> [String] {
        var test = test
        var found = [String]()
        for match in test.presenter.kiosk.lists.priced.prefix(12) {
            test.ask(.slip(.pick(match.id, Selection(.away))))
        }
        // The feedback on the picks gives way to the footer's other notes.
        test.presenter.send(.tick, at: test.presenter.kiosk.now + 5)
        for screen in Screen.allCases {
            test.ask(.show(screen))
            repeat {
                found += (flaws(in: test.presenter.scene) + (test.texts.contains("DEMO") ? [] : ["no DEMO"])).map {
                    "\(screen): \($0)"
                }
                test.ask(.turnPage(by: 1))
            } while (1..<3).contains(test.presenter.kiosk.place.page)
        }
        return found
    }

    @Test(arguments: [
        ["display.theme=light"], ["venue.accent=001040"], ["display.theme=light", "venue.accent=ffff00"],
        ["display.margin=10"],
    ])
    func themesAccentsAndMarginsLeaveNoFlaw(settings: [String]) throws {
        #expect(
            flawsOnEveryScreen(of: try TestPresenter(AwkwardDay.updates(matches: 9), settings: settings, isDemo: true))
                == [])
    }

    @Test(arguments: sizesAndLanguages)
    func aBusySlipHasNoFlawAndAlwaysCarriesItsNotice(size: PixelSize, language: String) throws {
        var test = try TestPresenter(
            AwkwardDay.updates(matches: 16), size: size,
            settings: [
                "venue.language=\(language)", "betting.odds_format=\(language == "it" ? "decimal" : "fractional")",
            ])
        let other = SlipCommand.PriceChoice.bookmaker("The Long-Named Bookmaking Company 1")
        var found: [String] = []
        func check(after commands: SlipCommand...) {
            for command in commands { test.ask(.slip(command)) }
            let lacksNotice = !test.texts.contains { $0.hasPrefix("18+") }
            found += (flaws(in: test.presenter.scene) + (lacksNotice ? ["no 18+"] : [])).map {
                "\(test.screen): \($0)"
            }
        }
        check(after: .compare("1"), .pick("1", Selection(.homeOrDraw)))
        check(after: .showMarket(.total), .pick("7", Selection(.under, line: MarketLine(halves: 23)), from: other))
        check(
            after: .pick("9", Selection(.no)), .pick("15", Selection(.away)), .open(.slip), .edit(.bonus),
            .type(.digit(9)))
        check(after: .open(.systems))
        check(after: .setSystem(.lucky15))
        check(after: .open(.cover))
        check(after: .moveMarker(to: 0.9))
        check(after: .edit(.coverPrice(1)), .type(.digit(2)))
        check(after: .open(.sendToPhone))

        var matches = test.presenter.kiosk.lists.matches
        for (id, status) in [("1", MatchStatus.fullTime), ("7", .suspended)] as [(MatchID, MatchStatus)] {
            matches[try #require(matches.firstIndex { $0.id == id })] = .example(
                id, status, home: AwkwardDay.names.home)
        }
        let moved = Quote.example("9", ["3", "1234.5"], by: "The Long-Named Bookmaking Company 0", market: .bothScore)
        for update in [Update.example(.matches, .matches(matches)), .example(.odds, .odds([moved]))] {
            test.receive(update)
        }
        check(after: .open(.slip), .removeLeg(3), .scrollLegs(to: 0))
        check(after: .scrollLegs(to: 2))
        #expect(test.presenter.scene.target(id: "take:2") != nil)
        let saved = SavedSlip(
            code: try #require(SlipCode(text: "999999")), slip: test.presenter.kiosk.slip, date: at("14:00"),
            isUnclaimed: true, token: UUID())
        check(after: .save)
        test.presenter.send(.slipArchived(saved), at: test.presenter.kiosk.now)
        check(after: .showMarket(.result))
        #expect(test.presenter.scene.targets.map(\.id).contains("phone") == false)
        test.presenter.send(.consoleMoved(to: "http://192.168.100.200:8080"), at: test.presenter.kiosk.now)
        check(after: .showMarket(.result))
        #expect(test.presenter.scene.target(id: "phone") != nil)
        check(after: .open(.sendToPhone))
        check(after: .open(.enterCode))
        #expect(Set(found).sorted() == [])
    }

    @Test(arguments: sizesAndLanguages)
    func theClubAndTheInvitationAreSound(size: PixelSize, language: String) throws {
        var found: [String] = []
        for (activities, players) in [(1, 3), (2, 9), (8, 60)] {
            let club = PublicClubData.example(activities: activities, players: players)
            var test = try TestPresenter(
                TestPresenter.matchday(6) + [.example(.club, .club(club))], size: size,
                settings: ["venue.language=\(language)"])
            let invitation = Invitation(
                address: "http://192.168.100.200:8080", code: "K7QM-2XHD", isReachableByPhones: true)
            test.presenter.send(.invited(invitation), at: test.presenter.kiosk.now)
            test.presenter.compose()
            #expect(Set(test.texts).isSuperset(of: [invitation.address, invitation.code]))
            found += flaws(in: test.presenter.scene)
            for command in [Command.show(.club), .turnPage(by: 1), .showTab(.ranking), .turnPage(by: 1)] {
                test.ask(command)
                found += flaws(in: test.presenter.scene).map { "\(test.screen): \($0)" }
            }
        }
        #expect(Set(found).sorted() == [])
    }

    @Test(arguments: sizesAndLanguages)
    func followingIsSound(size: PixelSize, language: String) throws {
        func season(movedBy days: Double) -> Update {
            let matches = (1...14).map { number in
                var match = Match.round(number, id: "r\(number)", league: "First Division", club: AwkwardDay.names.home)
                if number > 6 { match.kickoff += days * .day }
                if number == 8 { match.status = .postponed }
                return match
            }
            return .example(.fixtures, .matches(matches), part: "moving")
        }
        var test = try TestPresenter(
            AwkwardDay.updates(matches: 9) + [season(movedBy: 0), season(movedBy: 1)], size: size,
            settings: [
                "venue.language=\(language)", "scores.showing=r7, r8, 2", "scores.favourites=\(AwkwardDay.names.home)",
            ])
        let commands: [Command] = [
            .show(.upnext), .turnPage(by: -1), .show(.posters), .turnPage(by: 1), .turnPage(by: 1), .openMatch("r7"),
            .openTeam(name: AwkwardDay.names.home), .turnPage(by: 1), .visit(.teams), .spell("r"), .spell("q"),
        ]
        let found = commands.flatMap { command in
            test.ask(command)
            return flaws(in: test.presenter.scene).map { "\(test.screen): \($0)" }
        }
        #expect(Set(found).sorted() == [])
    }

    @Test func theChecksFindWhatTheyLookFor() {
        let faint = TextStyle(size: 10, weight: .bold, colour: Colour(0x111111))
        let environment = LayoutEnvironment { $0.count * $1.size }
        let node = layers {
            text("one", style: faint)
            text("two", style: faint).shiftingContent(x: -5, y: 0)
        }
        let found = flaws(in: Scene(node.fill(Colour(0)), size: displaySizes[0], scale: 1, environment: environment))
        #expect(
            Set(found).isSuperset(of: [
                "'two' is off the screen", "'two' is over 'one'", "'one' is too small", "'one' is too faint",
            ]))
    }

    @Test func aMarginKeepsEverythingClearOfTheEdges() throws {
        let scene = try TestPresenter(TestPresenter.matchday(6), settings: ["display.margin=5%"]).presenter.scene
        let safe = Frame(x: 96, y: 54, width: 1728, height: 972)
        #expect(scene.elements.dropFirst().allSatisfy { safe.intersection($0.frame) == $0.frame })
    }

    @Test func thePictureDriftsAFewPixelsAndStaysSound() throws {
        var test = try TestPresenter(TestPresenter.matchday(6), settings: ["display.screens=odds"])
        var places: Set<Frame> = []
        for _ in 1...9 {
            test.presenter.send(.tick, at: test.presenter.kiosk.now + 180)
            test.presenter.compose()
            places.insert(try #require(test.presenter.scene.target(id: "tab:live")).frame)
            #expect(flaws(in: test.presenter.scene) == [])
        }
        #expect(places.count == 9)
        #expect(places.map(\.x).max() == places.map { $0.x + 8 }.min())
    }

    @Test(arguments: sizesAndLanguages)
    func everyScreenIsSoundAndSaysDemo(size: PixelSize, language: String) throws {
        let settings = [
            "venue.language=\(language)", "venue.name=The Old Railway Tavern and Social Club", "venue.logo=logo.png",
            "venue.notices=Quiz | \(String(repeating: "Karaoke, then more karaoke. ", count: 12))",
        ]
        let failing = AwkwardDay.updates(matches: 9) + [.example(.matches, .failed(.badCertificate))]
        let days =
            [TestPresenter.matchday(6), [], failing, AwkwardDay.updatesWithABanner]
            + [0, 1, 2, 60].map(AwkwardDay.updates(matches:))
        let found = try days.flatMap {
            flawsOnEveryScreen(of: try TestPresenter($0, size: size, settings: settings, isDemo: true))
        }
        #expect(Set(found).sorted() == [])
    }

    @Test(arguments: displaySizes, [Screen.live, .match, .goal])
    func theLongestNamesAtTenAllAreNotCut(size: PixelSize, screen: Screen) throws {
        let long = Match.example(
            "0", .playing(90), kickoff: "13:15", home: AwkwardDay.names.home, away: AwkwardDay.names.away,
            goals: Array(repeatElement(Side.allCases, count: 10).joined()))
        var test = try TestPresenter(
            [.example(.matches, .matches([long] + (1...5).map { .example(MatchID(rawValue: "\($0)")) }))], size: size)
        test.ask(.show(screen))
        #expect(
            ["Mönchengladbach", "Brighton & Hove", "10"].filter { part in !test.texts.contains { $0.contains(part) }
            } == [])
    }

    @Test(arguments: displaySizes)
    func thePagesHoldEveryMatchOnce(size: PixelSize) throws {
        var test = try TestPresenter(AwkwardDay.updates(matches: 60), size: size)
        var listed: [String] = []
        repeat {
            listed += test.presenter.scene.targets.map(\.id).filter { $0.hasPrefix("match:") }
            test.ask(.turnPage(by: 1))
        } while test.presenter.kiosk.place.page > 0
        #expect(listed.sorted() == (0..<60).map { "match:\($0)" }.sorted())
    }

    @Test(arguments: [
        (Update.Content.matches([]), "No matches today"),
        (.failed(.keyRefused(setting: "x.key")), "Provider refused the key: check x.key"),
    ])
    func anEmptyBoardSaysWhy(reply: Update.Content, reason: String) throws {
        #expect(try TestPresenter([.example(.matches, reply)]).texts.contains(reason))
    }
}
