import Betting
import FoundationEssentials
import Sport
import TestSupport
import Testing

@Suite struct WinModelTests {
    private let odds = ClosingOdds(
        home: 2, draw: 3.5, away: 4, total: ClosingOdds.Total(line: 2.5, over: 1.9, under: 2))

    /// The figures are those of the fitting script, which is a separate implementation.
    @Test(arguments: [
        (0, [0.489, 0.272, 0.239]), (12, [0.6915, 0.1991, 0.1094]), (45, [0.3958, 0.3847, 0.2195]),
        (60, [0.5608, 0.3652, 0.0741]), (89, [0.1635, 0.804, 0.0325]),
    ])
    func itAgreesWithTheFittingScript(minute: Int, expected: [Double]) {
        let chances = WinModel(odds).byMinute(
            goals: [(.home, Minute(12)), (.away, Minute(45, added: 2))], redCards: [(.away, Minute(60))])[minute]
        for (found, wanted) in zip([chances.home, chances.draw, chances.away], expected) {
            #expect(abs(found - wanted) < 0.0001)
        }
    }

    @Test func anEventCountsFromItsOwnMinute() {
        let quiet = WinModel(odds).byMinute(goals: [], redCards: [])
        let eventful = WinModel(odds).byMinute(goals: [(.home, Minute(45, added: 2))], redCards: [])
        #expect(quiet.count == 90)
        #expect(eventful[44] == quiet[44])
        #expect(eventful[45].home > quiet[45].home + 0.25)
    }

    @Test(arguments: [
        ClosingOdds(home: 1.0001, draw: 10_000, away: 10_000), ClosingOdds(home: 10_000, draw: 1.0001, away: 10_000),
        ClosingOdds(
            home: 1.01, draw: 1.01, away: 1.01, total: ClosingOdds.Total(line: 30, over: 1.0001, under: 10_000)),
        ClosingOdds(home: 50, draw: 50, away: 50, total: ClosingOdds.Total(line: 0.5, over: 10_000, under: 1.0001)),
    ])
    func absurdPricesAndScoresStillGiveChances(odds: ClosingOdds) {
        let rout = (1...20).map { (Side.away, Minute(4 * $0)) }
        for chances in WinModel(odds).byMinute(goals: rout, redCards: Array(rout.prefix(6))) {
            #expect(abs(chances.home + chances.draw + chances.away - 1) < 1e-9)
            #expect(chances.percents.reduce(0, +) == 100)
        }
    }

    @Test func aLeadGrowsSaferThroughStoppageTime() {
        let minutes = [Minute(89), Minute(90), Minute(90, added: 3), Minute(90, added: 12)]
        let chances = minutes.map {
            WinModel(odds).chances(at: $0, score: Score(home: 1, away: 0), redCards: Sides { _ in 0 }).home
        }
        #expect(chances == chances.sorted())
        #expect(chances[3] < 1)
    }

    @Test func theScoreRulesWhereItsGoalsAreNotListed() throws {
        var match = Match.example("1", .playing(80), goals: [.home])
        let listed = try #require(MatchChances(match, odds: odds))
        match.goals = []
        let unlisted = try #require(MatchChances(match, odds: odds))
        #expect(listed.history.count == 81)
        #expect(listed.history.last == listed.current)
        #expect(unlisted.history == [])
        #expect(unlisted.current == listed.current)
    }

    @Test func inExtraTimeThereIsNothingLeftToEstimate() {
        #expect(MatchChances(.example("1", .playing(100)), odds: odds)?.current == nil)
    }
}
