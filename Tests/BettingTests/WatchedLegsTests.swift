import Betting
import Core
import Sport
import TestSupport
import Testing

private func slip(on match: Int) throws -> Slip {
    Slip(legs: [try .example(.home, on: .example(MatchID(rawValue: "\(match)")))])
}

@Test func aMatchIsFollowedOnceAndUntilTenMinutesAfterTheLastLook() throws {
    let start = ClockReading(date: at("15:00"))
    var watched = WatchedLegs()
    for (match, seconds) in [(1, 0.0), (2, 0), (1, 300)] { watched.watch(try slip(on: match), at: start + seconds) }
    #expect([599, 600, 900].map { watched.legs(at: start + $0).map(\.match) } == [["1", "2"], ["1"], []])
}

@Test func theMatchesLookedAtLongestAgoGiveWay() throws {
    let start = ClockReading(date: at("15:00"))
    var watched = WatchedLegs()
    for match in 1...102 { watched.watch(try slip(on: match), at: start + Double(match)) }
    #expect(watched.legs(at: start + 102).map(\.match.rawValue) == (3...102).map(String.init))
}
