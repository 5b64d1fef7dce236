import Sport
import TestSupport
import Testing

@Suite struct ShotTests {
    @Test func aGoalThatTheScoreLacksIsNotOnThePitch() {
        var match = Match.example("1", .playing(60), goals: [.home])
        match.shots = [4, 50].map { Shot(side: .home, minute: Minute($0), outcome: .goal, along: 0.9, across: 0.5) }
        #expect(match.confirmedShots.map(\.minute) == [Minute(4)])
    }

    @Test(arguments: [
        (1, [true, false]), (2, [true, false, true]), (3, [true, false, true, true]), (0, []),
    ])
    func theShootOutsScoreRulesItsKicks(scored: Int, shown: [Bool]) {
        var match = Match.example("1", .shootout)
        match.kicks = Sides(home: [true, false, true], away: [])
        match.shootout = Score(home: scored, away: 0)
        #expect(match.shootoutKicks(of: .home) == shown)
    }
}
