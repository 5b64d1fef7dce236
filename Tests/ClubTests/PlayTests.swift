import Club
import Core
import FoundationEssentials
import Sport
import TestSupport
import Testing

/// Each tap is its second of the match, its phone and its action. Phones have seen every earlier tap unless `isOffline`.
private func play(_ taps: [(TimeInterval, String, String)], periods: Int = 2, isOffline: Bool = false) throws -> Play {
    let all = try zip(taps, 1...).map { made, number in
        var tap = Tap(try #require(Tap.Action(made.2)), at: at("15:00") + made.0)
        tap.phone = made.1
        tap.number = number
        tap.lastSeen = isOffline ? 0 : number - 1
        return tap
    }
    return Play(all, format: MatchFormat(periods: periods, periodLength: 20, halfTimeBreak: 10))
}

@Test func theClockFollowsTheWhistlesOfAShortMatch() throws {
    let taps: [(TimeInterval, String, String)] = [
        (0, "a", "start 1"), (1290, "a", "goal home"), (1320, "a", "end 1"), (1800, "a", "start 2"),
    ]
    #expect(try play([taps[0]]).status(at: at("15:05")) == .live(minute: Minute(6)))
    #expect(try play(Array(taps[..<3])).status(at: at("15:25")) == .halfTime)
    #expect(try play(Array(taps[..<3]), periods: 3).status(at: at("15:25")) == .paused)
    #expect(try play(taps).status(at: at("15:31")) == .live(minute: Minute(22)))
    #expect(try play(taps).goals.map(\.minute) == [Minute(20, added: 2)])
    #expect(try play(taps).halfTimeScore == Score(home: 1, away: 0))
    #expect(try play(taps).nextWhistles == [.fullTime])
}

@Test(arguments: [
    ("b", 30.0, false, 1), ("b", 100, false, 2), ("b", 100, true, 1), ("b", 400, true, 2), ("a", 5, false, 2),
])
func twoPhonesDoNotDoubleAGoal(phone: String, later: TimeInterval, isOffline: Bool, goals: Int) throws {
    #expect(
        try play([(60, "a", "goal home"), (60 + later, phone, "goal home")], isOffline: isOffline).score?.home == goals)
}

@Test func twoQuickGoalsOnBothPhonesAreTwo() throws {
    let taps: [(TimeInterval, String, String)] = [
        (0, "a", "goal home"), (4, "b", "goal home"), (40, "a", "goal home"), (43, "b", "goal home"),
    ]
    #expect(try play(taps).score?.home == 2)
}

@Test func aTapThatArrivesLateTakesItsPlace() throws {
    let late = try play([
        (0, "a", "start 1"), (3000, "a", "finish"), (5, "b", "start 1"), (300, "b", "goal away"), (1200, "b", "end 1"),
    ])
    #expect(late.result == Score(home: 0, away: 1))
    #expect(late.events.map(\.action.description) == ["start 1", "goal away", "end 1", "finish"])
    #expect(late.goals.map(\.minute) == [Minute(6)])
}

@Test func aMatchThatNobodyEndedIsNeitherLiveNorAResult() throws {
    let forgotten = try play([(0, "a", "start 1"), (60, "a", "goal home")])
    #expect(forgotten.status(at: at("16:49")).isInPlay)
    #expect(forgotten.status(at: at("16:51")) == .unknown)
    #expect(forgotten.result == nil)
}

@Test func aTypedScoreReplacesTheGoalsThatItHasNoRoomFor() throws {
    let corrected = try play([
        (0, "a", "goal home"), (90, "a", "goal home"), (200, "a", "goal away"), (300, "", "result 1 3"),
    ])
    #expect(corrected.result == Score(home: 1, away: 3))
    #expect(corrected.goals.map(\.action.side) == [.home, .away])
}

@Test(arguments: ["", "goal", "goal both", "start", "start -1", "score 1", "score 100 0", "finish 2", "Goal home"])
func anActionThatIsNotKnownIsNotRead(text: String) {
    #expect(Tap.Action(text) == nil)
}
