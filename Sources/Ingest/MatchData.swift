import Club
import Core
import FoundationEssentials
import Guide
import Promotions
import Sport
import Updates

/// Everything that is known, merged from the last good updates. Only `Ingest` changes it.
package struct MatchData: Sendable {
    /// The options that it was worked out under.
    package private(set) var options: Ingest.Options
    package private(set) var predictions: [MatchID: Prediction] = [:]
    package private(set) var stories: [Story] = []
    /// Whether any story was left out of `stories` for want of a font.
    package private(set) var lacksFontForStories: Bool = false
    package private(set) var catalogue: LeagueCatalogue = LeagueCatalogue()
    /// The club's own competitions.
    package private(set) var clubLeagues: [League] = []
    /// The ids of those, and of the leagues that the venue follows.
    package private(set) var leagues: [String] = []
    /// These three are by league.
    package private(set) var tables: [String: LeagueTable] = [:]
    package private(set) var liveTables: [String: LiveTable] = [:]
    package private(set) var brackets: [String: Bracket] = [:]
    package private(set) var club: PublicClubData = PublicClubData()
    /// Whether or not they are due.
    package private(set) var promotions: [Promotion] = []
    package private(set) var guide: Guide = Guide()
    package private(set) var teamIndex: TeamIndex = TeamIndex()
    package private(set) var favourites: Favourites = Favourites()
    /// The matches marked "Showing here", by kick-off.
    package private(set) var posterMatches: [MatchID] = []

    /// The words that the terms of those whose data this is want shown.
    package private(set) var credits: [String] = []
    /// Whether any score in play is known to run behind.
    package private(set) var hasDelayedScores: Bool = false

    /// Today's matches that the guide has under another id, by that id.
    private(set) var guideMatches: [MatchID: MatchID] = [:]
    private(set) var cache: UpdateCache
    private(set) var index = MatchIndex()
    private(set) var odds = OddsIndex()
    var matchClock = MatchClock()
    var canDraw: @Sendable (String) -> Bool = { _ in true }
    /// What `teamIndex` was made from.
    private var indexedTeams: [ListedTeam] = []

    package init(options: Ingest.Options) {
        self.options = options
        cache = UpdateCache(calendar: options.calendar)
    }

    /// Takes on the options, and data from before this start.
    mutating func apply(_ new: Ingest.Options, restoring stored: [Update], at reading: ClockReading) {
        var changed = Set(stored.map(\.kind))
        if new != options {
            if new.bookmaker != options.bookmaker { odds = OddsIndex() }
            options = new
            indexedTeams = []
            changed.formUnion([.matches, .odds])
        }
        for update in stored { cache.restore(update, at: reading) }
        rebuild(changed, at: time(at: reading))
    }

    mutating func ingest(_ updates: [Update], at reading: ClockReading) -> [UpdateCache.Result] {
        let now = time(at: reading)
        let known = matches
        let calendar = options.calendar
        var results: [UpdateCache.Result] = []
        for update in updates {
            let result = cache.ingest(tidyingMatches(in: update), at: now) {
                calendar.matches(on: calendar.day(at: now.date), among: known, at: now.date)
            }
            results.append(result)
        }
        let changed = results.filter { $0.isWorthStoring && $0.believed.content != .unchanged }.map(\.believed.kind)
        rebuild(Set(changed), at: now)
        return results
    }

    /// Notes which have moved. An older hub also passes on lists of goals that are longer than the score.
    private func tidyingMatches(in update: Update) -> Update {
        guard case .matches(let matches, let odds) = update.content, !update.key.isFromClubSource else { return update }
        var update = update
        update.content = .matches(
            matches.map { $0.withoutExtraGoals.recordingMove(from: index.byID[$0.id]) }, odds: odds)
        return update
    }

    private mutating func rebuild(_ changed: Set<DataKind>, at now: ClockReading) {
        if changed.contains(.news) {
            let merged = Story.merging(cache.updates(in: .all(.news)).map(\.content.stories), at: now.date)
            stories = merged.filter { canDraw($0.title) }
            lacksFontForStories = stories.count < merged.count
        }
        if changed.contains(.club) { club = cache.updates(in: .all(.club)).first?.content.club ?? PublicClubData() }
        if changed.contains(.promotions) {
            promotions = cache.updates(in: .all(.promotions)).flatMap(\.content.promotions).uniqued()
        }
        if changed.contains(.guide) {
            let guides = cache.updates(in: .all(.guide)).compactMap(\.content.guide).filter { !$0.listings.isEmpty }
            guide = Guide(listings: guides.flatMap(\.listings), link: guides.first?.link)
        }
        if changed.contains(.predictions) {
            predictions = cache.updates(in: .all(.predictions)).reduce(into: [:]) {
                $0.merge($1.content.predictions) { first, _ in first }
            }
        }
        defer { if !changed.isDisjoint(with: [.guide, .matches]) { findGuideMatches(at: now.date) } }
        guard !changed.isDisjoint(with: [.matches, .details, .fixtures, .odds, .table, .leagues, .teams]) else {
            return
        }

        catalogue = cache.updates(in: .all(.leagues)).first?.content.catalogue ?? LeagueCatalogue()
        let sources = MatchIndex.Sources(in: cache, today: options.calendar.spanOfInterest(at: now.date))
        clubLeagues = cache.updates(in: .all(.table)).filter(\.key.isFromClubSource).compactMap(\.content.table?.league)
        let clubIDs = clubLeagues.map(\.id)
        index = MatchIndex(
            sources, details: cache.updates(in: .all(.details)).flatMap(\.content.matches),
            leagueOrder: clubIDs + catalogue.chosen)
        if changed.contains(.odds) || (sources.today + sources.others).contains(where: { $0.content.quotes != nil }) {
            rebuildOdds(from: sources, at: now)
        }
        leagues = clubIDs + catalogue.followed(playing: matches.lazy.map(\.league.id).filter { !ClubSource.owns($0) })
        credits = Set((sources.today + sources.others + cache.updates(in: .all(.table))).compactMap(\.credit)).sorted()
        hasDelayedScores = matches.contains(where: \.isDelayed)
        rebuildTablesAndBrackets(at: now.date)
        rebuildFollowing()
    }

    private mutating func findGuideMatches(at now: Date) {
        let unknown = guide.listings.compactMap(\.match).filter {
            index.keys[$0.id]?.kind != .matches && abs($0.kickoff.timeIntervalSince(now)) < .day
        }
        let finder = MatchFinder(unknown.isEmpty ? [] : matches, aliases: options.aliases)
        guideMatches = unknown.reduce(into: [:]) { $0[$1.id] = finder.match(sameAs: $1)?.id }
    }

    private mutating func rebuildTablesAndBrackets(at now: Date) {
        let byLeague = Dictionary(grouping: season, by: \.league.id)
        let earlier = exchange(&liveTables, with: [:])
        tables = [:]
        for update in cache.updates(in: .all(.table)) where !update.content.isEmpty {
            let league = update.key.part
            let matches = byLeague[league] ?? []
            tables[league] = update.content.table?.withForm(from: matches)
            liveTables[league] = tables[league].map {
                LiveTable($0, asOf: update.date, matches: matches, earlier: earlier[league], at: now)
            }
        }
        brackets = byLeague.compactMapValues { Bracket($0, at: now) }
    }

    private mutating func rebuildOdds(from sources: MatchIndex.Sources, at now: ClockReading) {
        // The whole day's prices come first, and then those asked for apart, newest first.
        func rank(_ update: Update) -> (Int, Date) { (update.key.part.isEmpty ? 1 : 0, update.date) }
        let prices = cache.updates(in: .all(.odds)).sorted { rank($0) > rank($1) }
        let index = index
        odds.rebuild(from: sources.today + prices + sources.others, preferring: options.bookmaker, at: now.uptime) {
            update, match in
            // In play, prices never come from an update that is behind the score.
            update.kind == .odds || index.keys[match] == update.key || index.byID[match]?.status.isInPlay != true
        }
        odds.keepClosingQuotes { index.byID[$0]?.status }
    }

    private mutating func rebuildFollowing() {
        let posters = options.posterMatches.map(SavedReference.init(text:))
        let marked = season.filter { match in posters.contains { match.isNamed(by: $0, at: options.provider) } }
        posterMatches = marked.map(\.id)

        let playing = season.flatMap { match in
            Side.allCases.map { ListedTeam(match.teams[$0], in: match.league.name) }
        }
        let ranked = tables.sorted { $0.key < $1.key }.flatMap { _, table in
            table.groups.flatMap(\.rows).map { ListedTeam($0.team, in: table.league.name) }
        }
        let teams = (listedTeams + playing + ranked).withoutDuplicates
        guard teams != indexedTeams || teams.isEmpty else { return }
        indexedTeams = teams
        teamIndex = TeamIndex(teams, aliases: options.aliases)
        favourites = Favourites(choices: options.favourites, at: options.provider, among: teamIndex)
    }
}
