import Betting
import Core
import FoundationEssentials
import Ingest
import Settings
import Sport
import TestSupport
import Testing
import Updates

@testable import Console

@Suite struct SlipPageStories {
    private let kickoff = ClockReading(date: at("18:10"))

    /// The page for a slip of 10 on the home side at 2.50, so many seconds after some scores came.
    private func page(_ matches: [Match], after seconds: TimeInterval = 0, settings: String = "") throws -> Response {
        let venue = try Venue(settings)
        var ingest = Ingest(options: Ingest.Options(try Settings(file: venue.file.value), for: .wall))
        ingest.receive(.example(.matches, .matches(matches), at: kickoff.date), at: kickoff)
        _ = ingest.advance(at: kickoff + min(seconds, 30))
        let token = UUID()
        let slip = Slip(
            legs: [try .example(.home, at: "2.50", on: .example("1", home: "<zz>"))], stake: try Stake(text: "10"))
        let saved = SavedSlip(
            code: try #require(SlipCode(text: "4711")), slip: slip, date: at("17:00"), isUnclaimed: false, token: token)
        venue.slips.change { $0[token] = LiveSlip(saved, in: ingest.data, isDemo: false, at: kickoff + seconds) }
        return try venue.phone().get(try #require(saved.path))
    }

    private func match(_ status: MatchStatus, _ goals: Side...) -> Match {
        .example("1", status, home: "<zz>", goals: goals)
    }

    @Test func aVisitorSeesHowItStands() throws {
        let text = try page([match(.playing(10), .away)]).text
        #expect(text.contains("&lt;zz&gt; 0 – 1 Away 1 · 10&#39;"))
        #expect(text.contains(">Losing<"))
        #expect(text.contains("As it stands €0.00"))
        #expect(text.contains("18+"))
        #expect(!text.contains("banner warning"))
        #expect(try page([match(.fullTime, .home)]).text.contains("Returns<b>€25.00</b>"))
    }

    @Test func aGoalWaitsForTheTelevision() throws {
        let goal = [match(.playing(10), .home)]
        #expect(try !page(goal, after: 29, settings: "scores.delay = 30").text.contains("1 – 0"))
        #expect(try page(goal, after: 30, settings: "scores.delay = 30").text.contains("1 – 0"))
    }

    @Test func aScoreThatIsOldOrMissingIsMarked() throws {
        #expect(try page([match(.playing(10))], after: 600).text.contains("Updated 10 min ago"))
        #expect(try page([]).text.contains(#"warning">Not up to date"#))
    }

    @Test func thereIsNoPageWhileBettingIsOff() throws {
        #expect(try page([match(.playing(10))], settings: "betting.mode = off").status == 404)
    }
}
