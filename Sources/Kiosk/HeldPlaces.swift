import Betting
import Core
import FoundationEssentials
import Ingest
import Sport

/// What an update is to the screen on show.
package enum Arrival: Comparable, Sendable {
    /// The first data for a screen that has only just opened. It is part of that opening.
    case prompt
    /// The first data for a screen that somebody has had time to look at.
    case late
    /// Anything else, which somebody may be in the middle of reading or tapping.
    case news
}

/// The data as it was when somebody began to use a screen, which decides what is where on it for as long as they do.
///
/// Scores and prices are always the latest. Only the rows, their order and their pages are held.
struct HeldPlaces: Sendable {
    /// Real seconds for which a screen that has just opened is still being filled in.
    private static let fillingSeconds: TimeInterval = 2
    /// Real seconds that it takes to see a screen that one has opened, and aim at something on it.
    private static let aimingSeconds: TimeInterval = 0.5

    /// Nil while nobody is using the screen.
    private(set) var held: (data: MatchData, now: ClockReading, freshness: Freshness)?
    private(set) var lastArrival = Arrival.prompt
    private let clockSpeed: Double
    /// On the steady clock, as is the next.
    private var fillingUntil: TimeInterval
    private var promptUntil: TimeInterval

    init(clockSpeed: Double, at time: TimeInterval) {
        self.clockSpeed = clockSpeed
        fillingUntil = time + Self.fillingSeconds * clockSpeed
        promptUntil = fillingUntil
    }

    mutating func hold(_ data: MatchData, freshness: Freshness, at now: ClockReading) { held = (data, now, freshness) }

    mutating func release() { held = nil }

    /// Somebody has opened a screen, and its data may be on the way.
    mutating func beginFilling(at time: TimeInterval) {
        fillingUntil = time + Self.fillingSeconds * clockSpeed
        promptUntil = max(promptUntil, time + Self.aimingSeconds * clockSpeed)
    }

    mutating func noteArrival(isFirst: Bool, wasLoading: Bool, at time: TimeInterval) {
        lastArrival = .news
        guard isFirst, time < fillingUntil || wasLoading else { return }
        lastArrival = time < promptUntil ? .prompt : .late
        beginFilling(at: time)
    }

    /// A match's odds, with the bookmaker that is on show still first.
    func odds(on match: Match, in data: MatchData, at now: ClockReading) -> MatchOdds {
        let odds = data.odds(on: match, at: now)
        guard let earlier = held?.data.quotes(on: match.id), earlier != data.quotes(on: match.id) else { return odds }
        return odds.keepingOrder(of: earlier)
    }
}
