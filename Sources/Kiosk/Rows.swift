import Betting
import Football
import FoundationEssentials

/// What the lists show, in order. It is worked out once for each revision, so that drawing a page costs only that page.
package struct Rows: Sendable {
    /// Today's matches by league, the most interesting leagues first, and likewise within each.
    package private(set) var matches: [Match] = []
    /// The matches on the odds screen, those still to start first.
    package private(set) var priced: [Match] = []
    package private(set) var stories: [Story] = []
    /// Today's newest goals and red cards.
    package private(set) var latest: [(match: Match, incident: Incident)] = []
    private(set) var upNext = UpNext([], at: Date(timeIntervalSince1970: 0), in: VenueCalendar())
    /// One quote for each market and line among `priced`.
    private(set) var kindsOfQuote: [Quote] = []
    /// By interest: only the matches in play while there are any, and those that are off only when there is nothing else.
    private(set) var toFeature: [(id: MatchID, stage: Interest.Stage)] = []
    /// When the clock alone will change them, on the steady clock.
    private(set) var expiry: TimeInterval = 0

    /// Feeds go back for weeks, and the wall should stay with what is new.
    private static let mostStories = 40
    private static let mostIncidents = 20

    init() {}

    init(board: Board, lookout: Lookout, calendar: VenueCalendar, at moment: Moment) {
        let now = moment.date
        let today = calendar.matches(on: calendar.day(at: now), among: board.matches, at: now).map {
            lookout.runningOn($0, at: moment.uptime)
        }
        let leagues = today.byLeague.map { league in
            league.matches.map { (match: $0, interest: Interest(in: $0, favourites: board.favourites, at: now)) }.sorted
            { $0.interest < $1.interest }
        }
        let ranked = leagues.sorted { $0[0].interest.stage < $1[0].interest.stage }.flatMap { $0 }
        matches = ranked.map(\.match)
        let cutOff =
            [Interest.Stage.inPlay, .later].first { limit in ranked.contains { $0.interest.stage <= limit } } ?? .off
        toFeature = ranked.filter { $0.interest.stage <= cutOff }.sorted { $0.interest < $1.interest }.map {
            ($0.match.id, $0.interest.stage)
        }
        latest = matches.latestIncidents(limit: Self.mostIncidents, at: now)

        let open = today.filter { match in board.quotes(on: match.id).contains { match.takes($0, at: now) } }.sorted {
            $0.kickoff < $1.kickoff
        }
        priced = open.filter { $0.status == .scheduled } + open.filter { $0.status != .scheduled }
        for match in priced {
            for quote in board.quotes(on: match.id)
            where !kindsOfQuote.contains(where: { ($0.market, $0.line) == (quote.market, quote.line) }) {
                if match.takes(quote, at: now) { kindsOfQuote.append(quote) }
            }
        }

        stories = Array(board.stories.prefix(Self.mostStories))
        upNext = board.upNext(at: now, in: calendar)
        let nextMinute = moment.uptime + .minute - now.timeIntervalSince1970.truncatingRemainder(dividingBy: .minute)
        expiry = min(nextMinute, lookout.nextMinute(after: moment.uptime) ?? .infinity)
    }

    var hasMatchInPlay: Bool { toFeature.first.map { $0.stage <= .inPlay } ?? false }

    /// These rows with nothing moved under a finger: what was listed stays where it was, and what is new goes last.
    func keepingPlaces(of old: Rows) -> Rows {
        var rows = self
        rows.matches = Self.merge(old.matches, matches, latest: matches)
        rows.priced = Self.merge(old.priced, priced, latest: matches)
        rows.stories = Self.merge(old.stories, stories, latest: stories)
        return rows
    }

    private static func merge<Row: Identifiable>(_ old: [Row], _ new: [Row], latest: [Row]) -> [Row] {
        let current = Dictionary(latest.map { ($0.id, $0) }) { first, _ in first }
        let listed = Set(old.map(\.id))
        return old.map { current[$0.id] ?? $0 } + new.filter { !listed.contains($0.id) }
    }
}
