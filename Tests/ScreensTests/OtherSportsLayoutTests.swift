import Betting
import Kiosk
import Layout
import Networking
import Sport
import TestSupport
import Testing
import Updates
import Wording

@testable import Polling
@testable import Providers

@MainActor @Suite struct OtherSportsLayoutTests {
    private static let matchScreens: [Screen] = [.match, .goals, .cards, .lineups, .stats, .shots, .prices]

    private func reply(_ name: String) throws -> Reply {
        Reply(body: try Files.fixture("replies/espn-sports/\(name).json"))
    }

    /// Each sport's board, and basketball's table and a summary.
    private func day(of sports: [any SportRules]) throws -> [Update] {
        let leagues = sports.compactMap { sport in Sports.otherLeagues.first { $0.sport === sport } }
        let nba = Sports.otherLeagues[0]
        return [.example(.leagues, .leagues(ESPN.catalogue(choosing: leagues.map(\.id))))]
            + (try leagues.map {
                .example(.matches, try ESPN.scoreboard(in: reply($0.sport.id), league: $0).content, part: $0.id)
            })
            + [
                .example(
                    .table, try ESPN.standings(in: reply("basketball_standings"), league: nba).content, part: nba.id),
                .example(.details, try ESPN.summary(in: reply("basketball_summary"), league: nba).content, part: "101"),
            ]
    }

    /// Every page of the lists, and every match's own screens.
    private func visit(_ updates: [Update], size: PixelSize, settings: [String], look: (String, TestPresenter) -> Void)
        throws
    {
        var test = try TestPresenter(
            updates, size: size, settings: settings + ["scores.showing=101, 103"], pinned: .live)
        func show(_ screen: Screen, _ note: String = "") {
            for page in 0..<20 {
                test.place(screen, page: page)
                guard test.presenter.kiosk.place.page == page else { break }
                look("\(screen) \(note)", test)
            }
        }
        test.ask(.slip(.pick("103", Selection(.away, in: .handicap, line: MarketLine(halves: 7)))))
        test.ask(.slip(.pick("104", Selection(.over, line: MarketLine(halves: 420)))))
        #expect(test.picks.count == 2)
        for screen in [
            .live, .goal, .odds, .slip, .cover, .sendToPhone, .table, .fixtures, .results, .upnext, .preview, .posters,
            .team,
        ] as [Screen] {
            show(screen)
        }
        for match in test.presenter.kiosk.lists.matches {
            test.ask(.openMatch(match.id))
            for screen in match.sport.id == "basketball" ? Self.matchScreens : [.match] {
                show(screen, match.id.rawValue)
            }
        }
    }

    @Test(arguments: sizesAndLanguages.filter { $1 == "en" || $0.width == 800 }, ["tv", "touch"])
    func everyScreenIsSound(display: (size: PixelSize, language: String), mode: String) throws {
        let football = Update.example(
            .matches, .matches([.example("1", .playing(70), kickoff: "13:30", goals: [.home, .away])]))
        let settings = [
            "display.mode=\(mode)", "venue.language=\(display.language)",
            "display.theme=\(display.language == "it" ? "light" : "dark")",
        ]
        var found: Set<String> = []
        try visit(day(of: Sports.others) + [football], size: display.size, settings: settings) { name, test in
            let cutScores = test.texts.filter {
                $0.contains(/\d ?– ?\d*…/)
            }
            let all =
                flaws(in: test.presenter.scene, leastTextSize: mode == "tv" ? 28 : 26)
                + cutScores.map { "'\($0)' is cut" }
            found.formUnion(all.map { "\(name): \($0)" })
        }
        #expect(found.sorted() == [])
    }

    @Test(arguments: Language.allCases, ["tv", "touch"])
    func noBasketballScreenSpeaksOfFootball(language: Language, mode: String) throws {
        let footballs = [
            "goal", "goals", "kick", "kickoff", "draw", "draws", "gol", "goles", "calcio", "fischio", "pareggio",
            "pareggi", "empate", "empates",
            "pitido", "tor", "tore", "anstoß", "abpfiff", "angepfiffen", "remis", "but", "buts", "envoi", "nul", "nuls",
        ]
        var found: Set<String> = []
        try visit(
            day(of: [Sports.others[0]]), size: displaySizes[0],
            settings: ["display.mode=\(mode)", "venue.language=\(language.rawValue)"]
        ) { name, test in
            let said = test.texts.flatMap { $0.lowercased().split { !$0.isLetter } }
            found.formUnion(said.filter { footballs.contains(String($0)) }.map { "\(name): \($0)" })
        }
        #expect(found.sorted() == [])
    }

    @Test func theVisitorsComeFirstAndTheFollowedTeamLeadsTheWall() throws {
        let test = try TestPresenter(
            day(of: Sports.others), settings: ["display.mode=tv", "scores.favourites=Cold Harbor Gulls"], pinned: .live)
        let names = test.texts.filter {
            $0.hasSuffix("Moose") || $0.hasSuffix("Gulls") || $0.hasSuffix("Meteors") || $0.hasSuffix("Egrets")
        }
        #expect(names.map { $0.split(separator: " ").last } == ["Moose", "Gulls", "Meteors", "Egrets"])
    }

    @Test(arguments: Language.allCases)
    func theSportsAreInEveryLanguage(language: Language) {
        #expect(Sports.football.name.text(in: language.rawValue) != nil)
    }
}
