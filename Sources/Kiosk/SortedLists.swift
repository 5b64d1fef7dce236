import Betting
import Core
import FoundationEssentials
import Ingest
import Sport

/// What the lists show, in order. It is worked out once for each change, so that drawing a page costs only that page.
package struct SortedLists: Identifiable, Sendable {
    /// Tells two orderings apart without comparing them.
    package private(set) var id: UUID = UUID()
    /// Today's matches by league, the most interesting leagues first, and likewise within each.
    package private(set) var matches: [Match] = [] {
        didSet { startsLeague = matches.startsOfRuns(by: \.league) }
    }
    /// For each of `matches`, whether its league is not that of the one before.
    package private(set) var startsLeague: [Bool] = []
    /// Today's matches by their league's id. Neither this nor the next is ever held in place.
    package private(set) var matchesByLeague: [String: [Match]] = [:]
    /// By kick-off.
    package private(set) var inPlay: [Match] = []
    /// The matches on the odds screen, those still to start first.
    package private(set) var priced: [Match] = []
    package private(set) var stories: [Story] = []
    /// Today's newest goals and red cards.
    package private(set) var latest: [(match: Match, incident: Incident)] = []
    /// Whether the screen has a place for `latest`.
    package private(set) var showsLatest: Bool = false
    /// Whether any of today's matches has a scorecard.
    package private(set) var hasScorecards: Bool = false
    private(set) var upNext = UpNext([], at: Date(timeIntervalSince1970: 0), in: VenueCalendar())
    /// A quote with no prices for each market and line among `priced`.
    private(set) var kindsOfQuote: [Quote] = []
    /// By priority: only the matches in play while there are any, and those called off only when there is nothing else.
    /// A close finish shares its turns only with the followed teams.
    private(set) var toFeature: [(id: MatchID, phase: MatchPriority.Phase)] = []
    /// Whether a row that is held in its place shows the score of a match in play that is no longer being reported.
    private(set) var holdsStaleScore = false

    /// Matches and stories that have come since the screen was opened, and would move its rows.
    private var waiting: (matches: [Match], priced: [Match], stories: [Story]) = ([], [], [])

    private static let mostIncidents = 20

    init() {}

    init(_ data: MatchData, at now: ClockReading) {
        let today = data.todaysMatches(at: now)
        rank(today, favourites: data.favourites, at: now.date)
        matchesByLeague = Dictionary(grouping: matches, by: \.league.id)
        inPlay = matches.filter(\.status.isInPlay).sorted {
            ($0.kickoff, $0.id.rawValue) < ($1.kickoff, $1.id.rawValue)
        }
        listPriced(among: today, in: data, at: now.date)
        latest = matches.latestIncidents(limit: Self.mostIncidents, at: now.date)
        showsLatest = !latest.isEmpty
        hasScorecards = today.contains(where: \.sport.hasScorecard)
        stories = data.latestStories
        upNext = data.upNext(at: now.date)
    }

    var hasMatchInPlay: Bool { toFeature.first.map { $0.phase <= .inPlay } ?? false }

    /// These lists with nothing moved under a finger: what was listed stays where it was, and what is new waits.
    func keepingPlaces(of old: SortedLists) -> SortedLists {
        var lists = self
        lists.id = UUID()
        lists.matches = Self.keep(old.matches, among: matches, latest: matches, waiting: &lists.waiting.matches)
        lists.priced = Self.keep(old.priced, among: priced, latest: matches, waiting: &lists.waiting.priced)
        lists.stories = Self.keep(old.stories, among: stories, latest: stories, waiting: &lists.waiting.stories)
        let reported = Set(matches.map(\.id))
        lists.holdsStaleScore = old.matches.contains { $0.status.isInPlay && !reported.contains($0.id) }
        if !old.matches.isEmpty { lists.showsLatest = old.showsLatest }
        if !old.priced.isEmpty { lists.kindsOfQuote = old.kindsOfQuote }
        if !old.upNext.isEmpty { lists.upNext = old.upNext }
        return lists
    }

    /// Adds what has been waiting, last, for a screen that is being opened. `sorted` are the lists with nothing held.
    mutating func addWaitingRows(from sorted: SortedLists) {
        guard id != sorted.id else { return }
        id = UUID()
        // Even adding nothing would copy a long list.
        if !waiting.matches.isEmpty { matches += waiting.matches }
        if !waiting.priced.isEmpty { priced += waiting.priced }
        stories += waiting.stories
        waiting = ([], [], [])
        showsLatest = sorted.showsLatest
        kindsOfQuote = sorted.kindsOfQuote
        upNext = sorted.upNext
    }

    private mutating func rank(_ today: [Match], favourites: Favourites, at now: Date) {
        let leagues = today.byLeague.map { league in
            league.matches.map { (match: $0, priority: MatchPriority(of: $0, favourites: favourites, at: now)) }
                .sorted { $0.priority < $1.priority }
        }
        let ranked = leagues.sorted { $0[0].priority.phase < $1[0].priority.phase }.flatMap { $0 }
        matches = ranked.map(\.match)

        let limits: [MatchPriority.Phase] = [.inPlay, .later]
        let hasCloseFinish = ranked.contains { $0.match.isCloseFinish }
        let limit =
            hasCloseFinish
            ? .closeFinish : limits.first { limit in ranked.contains { $0.priority.phase <= limit } } ?? .off
        toFeature = ranked.filter { $0.priority.phase <= limit }.sorted { $0.priority < $1.priority }
            .map { ($0.match.id, $0.priority.phase) }
    }

    private mutating func listPriced(among today: [Match], in data: MatchData, at now: Date) {
        let open = today.filter { match in data.quotes(on: match.id).contains { match.accepts($0, at: now) } }
            .sorted { $0.kickoff < $1.kickoff }
        priced = open.filter { $0.status == .scheduled } + open.filter { $0.status != .scheduled }
        for match in priced {
            for quote in data.quotes(on: match.id) {
                // Football's matches share a few lines. In other sports each has its own, so there are none to step through.
                let line = match.sport.hasScorecard ? nil : quote.line
                let isNewKind = !kindsOfQuote.contains { $0.market == quote.market && $0.line == line }
                guard isNewKind, match.accepts(quote, at: now) else { continue }
                kindsOfQuote.append(
                    Quote(match: match.id, bookmaker: quote.bookmaker, market: quote.market, line: line, prices: [:]))
            }
        }
    }

    /// The old rows as they now stand in `latest`. An empty list has no places to keep.
    private static func keep<Row: Identifiable>(_ old: [Row], among new: [Row], latest: [Row], waiting: inout [Row])
        -> [Row]
    {
        guard !old.isEmpty else { return new }
        let current = Dictionary(latest.map { ($0.id, $0) }) { first, _ in first }
        let listed = Set(old.map(\.id))
        waiting = new.filter { !listed.contains($0.id) }
        return old.map { current[$0.id] ?? $0 }
    }
}
