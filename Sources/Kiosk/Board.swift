import Betting
import Football
import FoundationEssentials
import Updates

/// The last good data on each topic, and how far it can be trusted.
package struct Board: Sendable {
    package enum Freshness: Equatable, Sendable {
        case loading
        /// Asking failed, and there is nothing older to show.
        case missing
        case fresh
        /// The age is nil when the clock is behind the data.
        case old(seconds: TimeInterval?)
    }

    private struct Health {
        var provider = ""
        var confirmed: Date?
        /// On the steady clock; nil until the provider has answered since this start.
        var freshUntil: TimeInterval?
        var fault: Fault?
        var keptAt: TimeInterval = -.infinity
    }

    /// An unchanged reply's time is stored this seldom, to spare the SD card.
    private static let secondsBetweenConfirmations: TimeInterval = 900

    package private(set) var matches: [Match] = []
    /// The one quote shown for each match.
    package private(set) var quotes: [MatchID: Quote] = [:]
    package private(set) var predictions: [MatchID: Prediction] = [:]
    package private(set) var stories: [Story] = []
    package private(set) var missingLeagues: [String] = []

    private let bookmaker: String?
    private var health: [Topic: Health] = [:]

    init(bookmaker: String?) { self.bookmaker = bookmaker }

    package func freshness(of topic: Topic, at now: Moment) -> Freshness {
        guard let health = health[topic] else { return .loading }
        guard let confirmed = health.confirmed else { return .missing }
        if health.fault == nil, let freshUntil = health.freshUntil, now.uptime < freshUntil { return .fresh }
        let age = now.date.timeIntervalSince(confirmed)
        return .old(seconds: age > -60 ? age : nil)
    }

    package func trouble(with topic: Topic) -> (fault: Fault, provider: String)? {
        health[topic].flatMap { health in health.fault.map { ($0, health.provider) } }
    }

    mutating func restore(_ update: Update) {
        show(update.content)
        health[update.topic] = Health(provider: update.provider, confirmed: update.date)
    }

    /// Takes in an update, and says whether it should be stored.
    mutating func take(_ update: Update, at now: Moment, in calendar: VenueCalendar) -> Bool {
        var state = health[update.topic] ?? Health()
        defer { health[update.topic] = state }
        state.provider = update.provider
        state.fault = update.content.fault
        if update.content.isEmpty, wouldLoseSomething(on: update.topic, at: now.date, in: calendar) {
            state.fault = .nothingListed
        }
        guard state.fault == nil else { return false }

        show(update.content)
        state.confirmed = update.date
        state.freshUntil = now.uptime + 2 * update.interval + 30
        guard update.content != .unchanged || now.uptime - state.keptAt >= Self.secondsBetweenConfirmations else {
            return false
        }
        state.keptAt = now.uptime
        return true
    }

    /// A day's matches do not vanish, so a reply that lists none is doubted while some are on the board.
    private func wouldLoseSomething(on topic: Topic, at now: Date, in calendar: VenueCalendar) -> Bool {
        let today = calendar.matches(on: calendar.day(at: now), among: matches, at: now)
        switch topic {
        case .matches: return !today.isEmpty
        case .odds: return today.contains { $0.status == .scheduled && quotes[$0.id] != nil }
        case .predictions: return today.contains { predictions[$0.id] != nil }
        case .news: return !stories.isEmpty
        case .leagues: return false
        }
    }

    private mutating func show(_ content: Update.Content) {
        switch content {
        case .matches(let new): matches = new
        case .odds(let new): quotes = new.onePerMatch(preferring: bookmaker)
        case .predictions(let new): predictions = new
        case .missingLeagues(let new): missingLeagues = new
        case .stories(let new): stories = new
        case .unchanged, .failed: break
        }
    }
}
