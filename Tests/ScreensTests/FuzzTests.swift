import Betting
import Core
import FoundationEssentials
import Kiosk
import Networking
import Settings
import Sport
import TestSupport
import Testing
import Updates

@testable import Pictures
@testable import Polling
@testable import Providers

/// Whatever the bytes, each reader refuses them or gives something consistent. A crash fails the run.
@MainActor @Suite struct FuzzTests {
    private func mutants(of original: Data, _ check: (Data, _ seed: Int) throws -> Void) rethrows {
        for seed in 0..<Mutator.rounds {
            var mutator = Mutator(seed: seed &* 7919 &+ original.count)
            try check(mutator.mutant(of: original), seed)
        }
    }

    private func reader(of kind: DataKind, from source: String, league: String = "ita.1") throws
        -> @Sendable (Reply) throws -> ParsedReply
    {
        let pace = ScoresPace(refresh: 15)
        let providers: [String: any Provider] = [
            "espn": kind == .news
                ? ESPNNews(url: "https://e.example", leagues: ["ita.1"], refresh: 60)
                : ESPN(url: "https://e.example", catalogue: ESPN.catalogue(choosing: [league]), refresh: 15),
            "apifootball": APIFootball(url: "https://a.example", apiKey: "k", leagues: [], refresh: 30),
            "newsapi": NewsAPI(url: "https://n.example", key: "k", country: "us", refresh: 60),
            "feeds": NewsFeeds(urls: ["https://f.example"], refresh: 60, calendar: VenueCalendar()),
            "articles": ArticlePages(),
            "footballdata": FootballData(url: "https://f.example", key: "k", leagues: ["ita.1"], pace: pace),
            "apisports": APISports(url: "https://s.example", key: "k", leagues: ["ita.1"], pace: pace),
            "openligadb": OpenLigaDB(url: "https://o.example", leagues: ["ger.dfb_pokal"], pace: pace),
        ]
        var context = PollContext(now: at("15:00"), span: at("04:00")..<at("23:59"))
        context.demand = Demand(
            match: "71", leagues: ["7"], teams: ["7"], page: .init(url: "https://p.example", mayBeLocal: false))
        context.known[DataKey(.matches)] = ["31", "32", "33"].map { .example($0) }
        context.kinds = [kind]
        let queries = providers[source.replacing("-sports", with: "")]?.queries(in: context) ?? []
        // Of a tournament, each day reads only its own matches.
        let query = try #require(queries.first { $0.key.kind == kind && $0.span?.contains(context.now) != false })
        return { try query.read([$0]) }
    }

    @Test(arguments: [
        ("espn/scoreboard.json", DataKind.matches), ("espn/summary.json", .details), ("espn/standings.json", .table),
        ("espn/teams.json", .teams), ("espn/news.json", .news), ("apifootball/v3_events.json", .matches),
        ("apifootball/odds.json", .odds), ("apifootball/predictions.json", .predictions),
        ("apifootball/standings.json", .table),
        ("apifootball/leagues.json", .leagues), ("newsapi/top_headlines.json", .news), ("feeds/rss.xml", .news),
        ("feeds/atom.xml", .news), ("articles/keeper.html", .article),
        ("footballdata/matches.json", .matches), ("apisports/fixtures.json", .matches), ("apisports/odds.json", .odds),
        ("openligadb/matches.json", .matches),
        ("espn-sports/basketball.json", .matches), ("espn-sports/american_football.json", .matches),
        ("espn-sports/ice_hockey.json", .matches), ("espn-sports/baseball.json", .matches),
        ("espn-sports/rugby.json", .matches), ("espn-sports/tennis.json", .matches),
        ("espn-sports/basketball_summary.json", .details),
    ])
    func aDamagedReplyIsRefusedOrCanBeShownAndStored(file: String, kind: DataKind) throws {
        let original = try Files.fixture("replies/\(file)")
        let read = try reader(
            of: kind, from: String(file.prefix { $0 != "/" }),
            league: Sports.otherLeagues.first { file.contains("sports/" + $0.sport.id) }?.id ?? "ita.1")
        let part = [.table: "7", .details: "71"][kind] ?? ""
        let day = Update.example(.matches, .matches(["31", "32", "33", "71"].map { .example($0, league: "7") }))
        let before = try TestPresenter([day, .example(kind, read(Reply(body: original)).content, part: part)])
        let screens: [Screen] =
            [.table: [.table], .news: [.news, .article], .odds: [.odds, .prices], .leagues: [.browse, .leagues]][kind]
            ?? [.live, .goal, .odds] + Screen.matchTabs
        var accepted = 0
        try mutants(of: original) { bytes, seed in
            guard let content = try? read(Reply(body: bytes)).content else { return }
            accepted += 1
            let update = Update.example(kind, content, part: part)
            let stored = try JSONDecoder().decode(Update.self, from: JSONEncoder().encode(update))
            #expect(stored == update, "seed \(seed)")
            var test = before
            test.receive(update)
            if let match = content.matches.dropFirst(seed % 3).first { test.ask(.openMatch(match.id)) }
            for screen in screens { test.ask(.show(screen)) }
        }
        #expect(accepted > 0)
    }

    @Test func aDamagedSettingsFileIsRefusedByLineOrCanStillBeChanged() throws {
        let defaults = try Settings()
        let lines = SettingDefinitions.real.rows.map { "\($0.name) = \"\($0.text(in: defaults))\"  # \($0.help)\n" }
        var accepted = 0
        mutants(of: Data(("[venue]\n" + lines.joined()).utf8)) { bytes, seed in
            var file = SettingsFile(path: "f", text: String(decoding: bytes, as: UTF8.self))
            do throws(SettingsError) {
                _ = Kiosk.Options(try Settings(file: file))
                accepted += 1
                try file.set("venue.name", to: "Bar #1; \"Da Gino\"")
                let name = try Settings(file: SettingsFile(path: "f", text: file.text))[.venueName]
                #expect(name == "Bar #1; \"Da Gino\"", "seed \(seed)")
            } catch {
                #expect(error.description.hasPrefix("f, line "), "seed \(seed)")
            }
        }
        #expect(accepted > 0)
    }

    @Test(arguments: [
        "1.000,50", "5/2", "-110", "7,5", "2026-03-14T15:00:00+01:00", "Sat, 14 Mar 2026 15:00:00 GMT", "45+2",
        "17:00-02:00",
    ])
    func whatIsReadFromDamagedTextReadsBackTheSame(text: String) {
        #expect(checkReadingBack(text) > 0)
        mutants(of: Data(text.utf8)) { bytes, _ in _ = checkReadingBack(String(decoding: bytes, as: UTF8.self)) }
    }

    /// Returns how many of the parsers accepted the text.
    private func checkReadingBack(_ text: String) -> Int {
        let stake = try? Stake(text: text)
        let bonus = try? Bonus(percent: text)
        let price = try? Price(text: text)
        let minute = Minute(text: text)
        let hours = OpeningHours(text: text)
        let date = Date(feedDate: text, calendar: VenueCalendar())
        if let stake { #expect((try? Stake(text: stake.amount.description)) == stake) }
        if let bonus { #expect((try? Bonus(percent: bonus.description)) == bonus) }
        if let price {
            #expect((try? Price(text: price.exactText)) == price)
            #expect(!price.text(in: .american).isEmpty)
        }
        if let minute { #expect(Minute(text: minute.description) == minute) }
        if let hours { #expect(OpeningHours(text: hours.description) == hours) }
        if let date { #expect(abs(date.timeIntervalSince1970) < 1e11) }
        let results: [Any?] = [stake, bonus, price, minute, hours, date]
        return results.count { $0 != nil }
    }

    @Test(arguments: [
        "pictures/gradient.gif", "pictures/gradient.webp", "pictures/gradient.png", "demo/pictures/cup.jpg",
    ])
    func aDamagedPictureIsRefusedOrComesOutAtItsSize(file: String) throws {
        let original = try Files.fixture(file)
        #expect(try Bitmap(decoding: original, width: 32, height: 32, cropped: true).width == 32)
        var decoded = 0
        mutants(of: original) { bytes, seed in
            guard let bitmap = try? Bitmap(decoding: bytes, width: 32, height: 32, cropped: true) else { return }
            decoded += 1
            #expect(max(bitmap.width, bitmap.height) <= 32, "seed \(seed)")
        }
        // A PNG's checksums refuse nearly every mutant.
        #expect(file.hasSuffix(".png") ? decoded < Mutator.rounds : decoded > 0)
    }
}
