import Betting
import Core
import FoundationEssentials
import Networking
import Settings
import Sport
import TestSupport
import Testing
import Updates

@testable import Polling
@testable import Providers

private func reply(_ name: String) throws -> Reply { Reply(body: try Files.fixture("replies/\(name).json")) }

extension Match {
    /// Such as "2-2 (1-1) pens 3-4": the score, that of normal time if it differs in kind, and the shoot-out.
    var outcome: String {
        func text(_ score: Score?) -> String { score.map { "\($0.home)-\($0.away)" } ?? "none" }
        return text(score) + (normalTimeScore == nil ? "" : " (\(text(normalTimeScore)))")
            + (shootout == nil ? "" : " pens \(text(shootout))")
    }
}

@Suite struct FootballDataTests {
    private let read: ParsedReply
    private var matches: [Match] { read.content.matches }

    init() throws { read = try FootballData.matches(in: reply("footballdata/matches"), key: "k", at: at("15:10")) }

    @Test func theShootOutIsTakenOutOfTheScoreAndNormalTimeIsWorkedOut() {
        #expect(matches.map(\.outcome) == ["1-1", "2-2 (1-1) pens 3-4", "1-2 (1-1)", "0-0", "2-3", "none"])
        #expect(
            matches.map(\.status) == [
                .playing(67), .finished(afterExtraTime: true), .paused, .halfTime, .fullTime, .scheduled,
            ])
        #expect(matches[1].winner == .away)
        #expect(read.skippedRows == 1)
    }

    @Test func aFixtureWithNoTeamsOrHourSaysSo() {
        #expect(!matches[5].hasBothTeams)
        #expect(!matches[5].isTimeKnown)
        #expect(matches[5].round == .last(16))
    }

    @Test func aLargerPlansDetailsAreRead() {
        let match = matches[0]
        #expect(match.league.id == "ita.1")
        #expect(
            match.goals.map { "\($0.side) \($0.minute?.description ?? "") \($0.kind)" } == [
                "home 45+2 penalty", "away 60 ownGoal",
            ])
        #expect(match.sendingsOff(.away).map(\.player) == ["Nils Reed"])
        #expect(match.lineups.home.substitutions.map(\.on) == ["Kai Dunn"])
        #expect(match.statistics.map(\.values.home) == ["58%"])
        #expect(match.teams.home.crest == nil)
        #expect(read.content.quotes?.map { $0.prices[.draw]?.description } == ["3.40"])
    }
}

@Suite struct APISportsTests {
    private let matches: [Match]

    init() throws {
        matches = try APISports.matches(in: APISports.rows(of: reply("apisports/fixtures"), key: "k")).content.matches
    }

    @Test func extraTimeAndShootOutsAreToldApart() {
        #expect(matches.map(\.outcome) == ["1-0", "1-0 (1-0) pens 0-1", "2-1 (1-1)", "none", "0-0"])
        #expect(matches.map(\.winner) == [nil, .away, .home, nil, nil])
        #expect(matches.map(\.detail) == [nil, .penalties, .extraTime, nil, .abandoned])
        #expect(matches[1].kicks == Sides(home: [false], away: [true]))
        #expect(matches[1].goals.map(\.kind) == [.penalty])
        #expect(!matches[3].isTimeKnown)
    }

    @Test func eventsAreSortedAndNeverOutnumberTheScore() {
        let match = matches[0]
        #expect(match.status.minute?.description == "45+2")
        #expect(match.halfTimeScore == nil)
        #expect(match.goals.map(\.kind) == [.ownGoal])
        #expect(match.cards.map(\.colour) == [.red])
        #expect(match.lineups.away.substitutions.map(\.off) == ["Teo Brand"])
    }

    @Test func aLineUpRunsFromTheKeeperAndFromTheRight() {
        #expect(matches[1].lineups.home.starters.map(\.name) == ["Keeper", "Right Back", "Left Back"])
        #expect(matches[1].statistics.map(\.values.home) == ["47%", "0"])
    }

    @Test func pricesAreReadByTheirOwnIDsAndWithoutQuarterLines() throws {
        let quotes = APISports.quotes(in: try APISports.rows(of: reply("apisports/odds"), key: "k"))
        #expect(
            quotes.map { "\($0.market) \($0.line?.description ?? "-") \($0.prices.count)" } == [
                "result - 3", "total 2.5 2", "doubleChance - 1",
            ])
    }
}

@Suite struct OpenLigaDBTests {
    @Test func eachWayOfEnteringACupMatchGivesItsRealScore() throws {
        let matches = try OpenLigaDB.matches(in: [reply("openligadb/matches")], at: at("15:10")).content.matches
        #expect(
            matches.map(\.outcome) == [
                "2-1", "2-1 (1-1)", "1-0 (0-0)", "1-1 (1-1) pens 2-1", "0-0 (0-0) pens 1-2", "1-1 (1-1) pens 2-1",
                "1-1", "none",
            ])
        #expect(matches.suffix(3).map(\.status) == [.shootout, .live(minute: nil), .scheduled])
        #expect(
            matches[0].goals.map { "\($0.side) \($0.minute?.description ?? "")" } == [
                "away 45+2", "home 50", "home 90+4",
            ])
    }
}

@Suite struct ProviderErrorTests {
    private static let key = "s3cret-key"

    @Test(arguments: [
        (
            "apisports", 200, #"{"errors":{"token":"Missing"},"response":[]}"#,
            Fault.keyRefused(setting: "apisports.key")
        ),
        ("apisports", 200, #"{"errors":{"requests":"Used up"},"response":[]}"#, .rateLimited),
        ("apisports", 200, #"{"errors":{"plan":"No"},"response":[]}"#, .notInPlan),
        (
            "apisports", 200, #"{"errors":{"access":"s3cret-key is barred"},"response":[]}"#,
            .refused(message: "… is barred")
        ),
        ("apisports", 200, #"{"errors":{"bug":{"code":5}},"response":[]}"#, .unreadable),
        ("apisports", 200, "{}", .unreadable),
        (
            "footballdata", 400, #"{"message":"Your API token is invalid.","errorCode":400}"#,
            .keyRefused(setting: "footballdata.key")
        ),
        ("footballdata", 200, #"{"message":"Wait 40 seconds.","errorCode":429}"#, .rateLimited),
        ("footballdata", 403, #"{"message":"Restricted.","errorCode":403}"#, .notInPlan),
        ("footballdata", 200, #"{"message":"Hello"}"#, .unreadable),
        ("oddsapi", 401, #"{"message":"No","error_code":"OUT_OF_USAGE_CREDITS"}"#, .rateLimited),
        ("oddsapi", 200, #"{"message":"Not s3cret-key","error_code":"NEW"}"#, .refused(message: "Not …")),
        ("openligadb", 200, #"{"message":"Hello"}"#, .unreadable),
        ("openligadb", 200, "<html>", .webPage(status: 200)),
    ])
    func anErrorIsAnErrorWhateverItsStatusAndNeverHoldsTheKey(id: String, status: Int, body: String, fault: Fault)
        throws
    {
        let settings = try Settings(overrides: id == "openligadb" ? [] : ["\(id).key=\(Self.key)"])
        let provider = try #require(
            ProviderDescriptor.all.first { $0.id == id }?.provider(under: settings, leagues: ["ger.1"]))
        var context = PollContext(now: at("15:00"), span: at("04:00")..<at("23:59"))
        context.kinds = [.matches]
        let query = try #require(provider.queries(in: context).first { $0.key.kind == .matches })
        #expect(query.requests.allSatisfy { $0.carriesKey == (id != "openligadb") })
        #expect(throws: fault) {
            try query.read(query.requests.map { _ in Reply(status: status, body: Data(body.utf8)) })
        }
    }
}
