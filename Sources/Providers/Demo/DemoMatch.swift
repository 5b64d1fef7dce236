import Core
import FoundationEssentials
import Sport

/// One match of the script at one instant.
///
/// A match kicks off every five minutes and plays at five times real speed, and the script starts over when it
/// runs out. The demo is therefore a function of the clock alone: every process sees the same scores, and at any
/// hour some matches are over, some in play and some to come.
struct DemoMatch {
    static let secondsBetweenKickoffs: TimeInterval = 300

    static let slotsInADay = Int(.day / secondsBetweenKickoffs)

    static let secondsPerMinute: TimeInterval = 12
    static let matchesToCome = 4
    private static let stoppageTime = 3
    static let format: MatchFormat = .football
    static let endOfFirstHalf: Minute = Minute(format.halfTime, added: stoppageTime)
    private static let endOfSecondHalf = Minute(format.endOfNormalTime, added: stoppageTime)

    let script: DemoScript.Match
    let league: DemoScript.League
    /// The number of kick-offs since 1970, which also serves as the match's id.
    let slot: Int
    /// Places in the league's list of clubs.
    private let clubs: Sides<Int>
    /// Match minutes since kick-off, the half-time break included.
    private let elapsed: Int

    /// The cup's match, which kicks off whenever the script starts over.
    init(cupOf matchday: DemoScript, at now: Date) {
        let newest = Self.slot(at: now) + Self.matchesToCome
        script = matchday.cup.live
        league = matchday.cup.league
        slot = newest - newest % max(1, matchday.matches.count)
        clubs = Sides(home: 0, away: 1)
        elapsed = Self.minutes(sinceSlot: slot, at: now)
    }

    init?(slot: Int, of matchday: DemoScript, at now: Date) {
        guard (0..<1 << 32).contains(slot), !matchday.matches.isEmpty else { return nil }
        let round = slot / Self.slotsInADay
        let index = slot % matchday.matches.count
        let script = matchday.matches[index]
        guard let league = matchday.leagues.first(where: { $0.id == script.league }), !league.surnames.isEmpty,
            league.clubs.count > 1
        else { return nil }
        self.script = script
        self.league = league
        self.slot = slot

        // A round robin with a round a day: the last club stays fixed while the others go round it.
        let others = league.clubs.count - 1
        let pair = (matchday.matches[..<index].count { $0.league == league.id } + round) % (league.clubs.count / 2)
        let drawn = Sides(
            home: (round + pair) % others, away: pair == 0 ? others : (round + others * pair - pair) % others)
        clubs = Sides { drawn[round.isMultiple(of: 2) ? $0 : $0.opposite] }
        elapsed = Self.minutes(sinceSlot: slot, at: now)
    }

    private static func minutes(sinceSlot slot: Int, at now: Date) -> Int {
        let seconds = now.timeIntervalSince1970 - TimeInterval(slot) * secondsBetweenKickoffs
        return Int((seconds / secondsPerMinute).rounded(.down))
    }

    /// Negative until the final whistle.
    var minutesSinceTheEnd: Int { elapsed - 2 * (Self.format.halfTime + Self.stoppageTime) - Self.format.halfTimeBreak }

    var teams: Sides<String> { Sides { league.clubs[clubs[$0]] } }

    static func slot(at date: Date) -> Int { Int(date.timeIntervalSince1970 / secondsBetweenKickoffs) }

    var kickoff: Date { Date(timeIntervalSince1970: TimeInterval(slot) * Self.secondsBetweenKickoffs) }

    var status: MatchStatus {
        let format = Self.format
        let halfLength = format.halfTime + Self.stoppageTime
        let restart = halfLength + format.halfTimeBreak
        switch elapsed {
        case ..<0: return .scheduled
        case ..<halfLength: return .live(minute: format.advancing(Minute(1), by: elapsed))
        case ..<restart: return .halfTime
        case ..<(restart + halfLength):
            return .live(minute: format.advancing(Minute(format.startOfSecondHalf), by: elapsed - restart))
        default: return .finished(afterExtraTime: false)
        }
    }

    /// The last minute that has been played.
    var played: Minute {
        switch status {
        case .scheduled: Minute(0)
        case .halfTime: Self.endOfFirstHalf
        default: status.minute ?? Self.endOfSecondHalf
        }
    }

    var events: [DemoScript.Event] { events(upTo: played) }

    func events(upTo end: Minute) -> [DemoScript.Event] {
        script.events.filter { Minute(text: $0.minute).map { $0 <= min(end, played) } ?? false }
    }

    func score(after events: [DemoScript.Event]) -> Score {
        Score { side in events.count { $0.side == side && $0.isGoal } }
    }

    func player(_ place: Int, of side: Side) -> String {
        let number = clubs[side] * 18 + max(0, place)
        let initials = Array("ABCDEFGLMNPRST")
        return
            "\(initials[(number + clubs[side]) % initials.count]). \(league.surnames[number % league.surnames.count])"
    }

    /// A figure near 1 that changes every minute, to keep prices moving.
    var drift: Double { 1 + Double(abs(elapsed / 5 + slot) % 5 - 2) / 50 }
}

extension DemoScript.Event {
    var isGoal: Bool { [.goal, .penalty, .ownGoal].contains(kind) }
}
