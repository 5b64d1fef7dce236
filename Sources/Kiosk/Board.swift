import Betting
import Club
import Football
import FoundationEssentials
import Updates

/// Everything that is known, put together from the updates on all subjects.
package struct Board: Sendable {
    /// The matches on the scoreboards, filled out from their details, with the leagues in the owner's order.
    package private(set) var matches: [Match] = []
    /// Every match known, on any day, by kick-off.
    package private(set) var season: [Match] = []

    package private(set) var predictions: [MatchID: Prediction] = [:]
    package private(set) var stories: [Story] = []
    package private(set) var catalogue: Catalogue = Catalogue()
    /// The ids of the leagues that the venue follows.
    package private(set) var leagues: [String] = []
    package private(set) var club: ClubBoard = ClubBoard()
    package private(set) var favourites: Favourites = Favourites()

    package private(set) var teamIndex: TeamIndex = TeamIndex()
    /// The matches marked "Showing here", by kick-off.
    package private(set) var showing: [MatchID] = []
    /// By league.
    private(set) var tables: [String: LeagueTable] = [:]

    private var options: Kiosk.Options
    /// What `teamIndex` was made from.
    private var listedTeams: [Team] = []
    private var byID: [MatchID: Match] = [:]
    /// The topics that have changed on the shelf since the rest was worked out from it.
    private var changed: Set<Topic> = []
    private var shelf: Shelf
    private var prices = PriceBoard()
    /// The subject that has the last word on each match.
    private var owners: [MatchID: Subject] = [:]

    package init(options: Kiosk.Options) {
        self.options = options
        shelf = Shelf(calendar: options.calendar)
    }

    package subscript(id: MatchID?) -> Match? { id.flatMap { byID[$0] } }

    /// Nil when the league has no table, or it has not arrived.
    package func table(of league: String?) -> LeagueTable? { league.flatMap { tables[$0] } }

    package func teams(of league: String) -> [Team] { shelf.updates(on: .teams, part: league).flatMap(\.content.teams) }

    package func article(at url: String) -> Article? { shelf.updates(on: .article, part: url).first?.content.article }

    /// Every price, whether or not it can still be had.
    package var allQuotes: [Quote] { prices.all.filter { !$0.prices.isEmpty } }

    /// A match's quotes in order of preference, whether or not they can still be had.
    package func quotes(on match: MatchID) -> [Quote] { prices.byMatch[match] ?? [] }

    /// The prices that stand at this stage of a match: the fresh ones, or failing those the stale.
    package func offer(on match: Match, at now: Moment) -> Offer {
        let standing = quotes(on: match.id).filter { match.takes($0, at: now.date) }
        let fresh = standing.filter { prices.source(of: $0).map { shelf.isFresh($0, at: now) } == true }
        return fresh.isEmpty && !standing.isEmpty ? Offer(quotes: standing, isStale: true) : Offer(quotes: fresh)
    }

    package func move(of selection: Selection, in quote: Quote, at now: Moment) -> PriceMove? {
        prices.move(of: selection, in: quote, at: now.uptime)
    }

    /// The slip with each leg brought up to what is known of its match.
    package func settle(_ slip: Slip, at now: Date) -> Slip {
        slip.mappingLegs { leg in
            var match = byID[leg.match].flatMap { leg.isOn($0) ? $0 : nil }
            if now > leg.kickoff, [nil, .scheduled, .unknown].contains(match?.status) {
                match = season.first { $0.score != nil && leg.isOnTwin($0) } ?? match
            }
            return leg.settled(by: match.map { ($0, owners[$0.id].flatMap(shelf.date(of:)) ?? .distantPast) }, at: now)
        }
    }

    /// Whether a link came from a source on this machine or its own network, and so may lead there too.
    package func isFromLocalSource(link url: String) -> Bool { shelf.isFromLocalSource(link: url) }

    package func freshness(of topic: Topic, part: String? = nil, at now: Moment) -> Freshness {
        let (topic, part) = carrier(of: topic, part: part)
        return shelf.freshness(of: topic, part: part, at: now)
    }

    package func trouble(with topic: Topic, part: String? = nil, at now: Moment) -> (fault: Fault, provider: String)? {
        let (topic, part) = carrier(of: topic, part: part)
        return shelf.trouble(with: topic, part: part, at: now)
    }

    /// Who was asked about a topic, and when they last gave data; nil if nobody has been.
    package func lastWord(on topic: Topic) -> (provider: String, date: Date?)? {
        shelf.lastWord(on: carrier(of: topic, part: nil).0)
    }

    /// That of the account of a match that is on show. A result does not grow old.
    package func freshness(ofMatch id: MatchID, at now: Moment) -> Freshness {
        guard byID[id]?.status.isFinished == false else { return .fresh }
        return owners[id].map { shelf.freshness(of: $0, at: now) } ?? .loading
    }

    var newestDate: Date? { shelf.newestDate }

    mutating func reconfigure(_ options: Kiosk.Options, at now: Moment) {
        if options.bookmaker != self.options.bookmaker { prices = PriceBoard() }
        (self.options, listedTeams, changed) = (options, [], [.matches, .odds])
        rebuild(at: now)
    }

    /// Takes in stored updates and then new ones, and returns what should be stored of the new.
    @discardableResult
    package mutating func take(_ updates: [Update], stored: [Update] = [], at now: Moment) -> [Update] {
        for update in stored { shelf.restore(update, at: now) }
        changed.formUnion(stored.map(\.topic))
        // New data is judged against what is known, stored data included.
        rebuild(at: now)
        defer { rebuild(at: now) }
        return updates.compactMap { shelve($0, at: now) }
    }

    private mutating func shelve(_ update: Update, at now: Moment) -> Update? {
        let (calendar, matches) = (shelf.calendar, matches)
        let kept = shelf.take(notingMoves(in: update), at: now) { old in
            let today = calendar.matches(on: calendar.day(at: now.date), among: matches, at: now.date)
            return Self.wouldBeMissed(old, on: update.topic, today: today)
        }
        guard let kept else { return nil }
        if kept.content != .unchanged { changed.insert(update.topic) }
        // An article is the publisher's, and a name that the club deletes must not live on in a copy.
        return [.article, .club].contains(update.topic) ? nil : kept
    }

    private func notingMoves(in update: Update) -> Update {
        guard case .matches(let matches, let odds) = update.content else { return update }
        var update = update
        update.content = .matches(matches.map { $0.notingMove(from: byID[$0.id]) }, odds: odds)
        return update
    }

    /// Whether content is still of use today. Odds are only until kick-off, when a provider may rightly withdraw them.
    private static func wouldBeMissed(_ content: Update.Content, on topic: Topic, today: [Match]) -> Bool {
        if topic == .news || topic == .table { return !content.isEmpty }
        let current = Set(today.filter { topic != .odds || $0.status == .scheduled }.map(\.id))
        let about = content.matches.map(\.id) + content.predictions.keys + (content.quotes ?? []).map(\.match)
        return about.contains(where: current.contains)
    }

    /// The day's odds are a subject of their own with one provider, and come with the scores from another.
    private func carrier(of topic: Topic, part: String?) -> (Topic, String?) {
        guard topic == .odds else { return (topic, part) }
        return shelf.updates(on: .matches).contains { $0.content.quotes != nil } ? (.matches, nil) : (.odds, "")
    }

    private mutating func rebuild(at now: Moment) {
        let topics = exchange(&changed, with: [])
        if topics.contains(.news) {
            stories = Story.merging(shelf.updates(on: .news).map(\.content.stories), at: now.date)
        }
        if topics.contains(.club) { club = shelf.updates(on: .club).first?.content.club ?? ClubBoard() }
        if topics.contains(.predictions) {
            predictions = shelf.updates(on: .predictions).reduce(into: [:]) {
                $0.merge($1.content.predictions) { first, _ in first }
            }
        }
        guard !topics.isDisjoint(with: [.matches, .details, .fixtures, .odds, .table, .leagues, .teams]) else { return }
        catalogue = shelf.updates(on: .leagues).first?.content.catalogue ?? Catalogue()
        rebuildMatches(haveOddsChanged: topics.contains(.odds), at: now)
        leagues = catalogue.followed(playing: matches.lazy.map(\.league.id))
        tables = shelf.updates(on: .table).filter { !$0.content.isEmpty }.reduce(into: [:]) {
            $0[$1.subject.part] = $1.content.table?.withForm(from: season)
        }
        rebuildFollowing()
    }

    private mutating func rebuildFollowing() {
        let posters = options.showing.map(Bookmark.init(text:))
        showing = season.filter { match in posters.contains { match.isNamed(by: $0, at: options.provider) } }.map(\.id)
        let ranked = tables.sorted { $0.key < $1.key }.flatMap { $0.value.groups.flatMap(\.rows) }.map(\.team)
        let teams =
            (shelf.updates(on: .teams).flatMap(\.content.teams) + season.flatMap { [$0.teams.home, $0.teams.away] }
            + ranked).uniqued(by: \.name)
        guard exchange(&listedTeams, with: teams) != teams || teams.isEmpty else { return }
        teamIndex = TeamIndex(teams)
        favourites = Favourites(choices: options.favourites, at: options.provider, among: teamIndex)
    }

    /// Today's scoreboards have the last word on a match; after them, whichever account is newest.
    private mutating func rebuildMatches(haveOddsChanged: Bool, at now: Moment) {
        let today = shelf.calendar.spanOfInterest(at: now.date)
        let boards = shelf.updates(on: .matches)
        let (current, past) = (boards.filter { $0.covers(today) }, boards.filter { !$0.covers(today) })
        let details = shelf.updates(on: .details)
        // A summary fetched in the same breath as a list is no newer than it.
        func recency(_ update: Update) -> Date { update.date - (update.topic == .details ? 30 : 0) }
        let others = (past + shelf.updates(on: .fixtures) + details).sorted { recency($0) > recency($1) }
        let full = Dictionary(details.flatMap(\.content.matches).map { ($0.id, $0) }) { first, _ in first }

        owners = [:]
        let all = (current + others).flatMap { update in
            update.content.matches.filter { match in
                guard owners[match.id] == nil else { return false }
                owners[match.id] = update.subject
                return true
            }
        }
        .map { match in full[match.id].map(match.filledOut) ?? match }
        let (onBoards, order) = (Set(boards.flatMap(\.content.matches).map(\.id)), catalogue.chosen)
        matches = all.filter { onBoards.contains($0.id) }.sorted {
            order.firstIndex(of: $0.league.id) ?? 0 < order.firstIndex(of: $1.league.id) ?? 0
        }
        season = all.sorted { $0.kickoff < $1.kickoff }
        byID = Dictionary(uniqueKeysWithValues: all.map { ($0.id, $0) })
        guard haveOddsChanged || (current + others).contains(where: { $0.content.quotes != nil }) else { return }

        // In play, prices never come from an update that is behind the score.
        let inPlay = Set(all.filter(\.status.isInPlay).map(\.id))
        let odds = shelf.updates(on: .odds).sorted {
            ($0.subject.part.isEmpty ? 1 : 0, $0.date) > ($1.subject.part.isEmpty ? 1 : 0, $1.date)
        }
        prices.rebuild(from: current + odds + others, preferring: options.bookmaker, at: now.uptime) {
            [owners] update, match in
            update.topic == .odds || owners[match] == update.subject || !inPlay.contains(match)
        }
    }
}
