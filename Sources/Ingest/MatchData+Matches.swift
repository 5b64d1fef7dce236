import Club
import Core
import FoundationEssentials
import Sport
import Updates

/// Reading the matches, leagues and stories.
extension MatchData {
    /// Feeds go back for weeks, and the wall should stay with what is new.
    private static let mostStories = 40

    /// The matches in the day's scores, with the leagues in the owner's order.
    package var matches: [Match] { index.listed }
    /// Every match known, on any day, by kick-off.
    package var season: [Match] { index.all }
    package var latestStories: [Story] { Array(stories.prefix(Self.mostStories)) }

    /// A match as it stands now, with its minute run on from the last poll.
    package func match(_ id: MatchID?, at now: ClockReading) -> Match? {
        guard let id, let match = index.byID[id] else { return nil }
        return matchClock.extrapolating(match.withStaleStatusCleared(at: now.date), at: now.uptime)
    }

    /// The same for one of the guide's matches, whose id may be another provider's.
    package func match(inGuide id: MatchID, at now: ClockReading) -> Match? { match(guideMatches[id] ?? id, at: now) }

    /// The matches of the venue's day, as they stand now.
    package func todaysMatches(at now: ClockReading) -> [Match] {
        options.calendar.matches(on: options.calendar.day(at: now.date), among: matches, at: now.date).map {
            matchClock.extrapolating($0, at: now.uptime)
        }
    }

    /// The club's fixtures and the followed teams', or the chosen leagues' where none of those teams is known.
    package func upNext(at now: Date) -> UpNext {
        let wanted = season.filter {
            if $0.hasOwnTeam || favourites.follows($0) { return true }
            return favourites.teams.isEmpty && leagues.contains($0.league.id) && !ClubSource.owns($0.league.id)
        }
        return UpNext(wanted, at: now, in: options.calendar)
    }

    /// The provider's chances, which come with a scorecard or by themselves.
    package func prediction(for match: Match) -> Prediction? { match.scorecard?.chances ?? predictions[match.id] }

    /// Nil when the league has no table, or it has not arrived.
    package func table(of league: String?) -> LeagueTable? { league.flatMap { tables[$0] } }

    /// The teams in every league's list.
    package var listedTeams: [ListedTeam] {
        cache.updates(in: .all(.teams)).flatMap { update in
            let id = update.key.part
            let league = season.first { $0.league.id == id }?.league.name ?? catalogue[id]?.name ?? id
            return update.content.teams.map { ListedTeam($0, in: league) }
        }
    }

    /// Whether a match is invented, or may be: it is the demo's, or from a hub that is not known to be real.
    package func isDemo(_ match: MatchID) -> Bool { update(holding: match)?.isDemo ?? false }

    /// The name of the provider that a match's score came from.
    package func provider(of match: MatchID) -> String? {
        index.byID[match]?.source ?? update(holding: match)?.provider
    }

    /// How many keys have been restored, or answered for the first time, since the start.
    package var firstArrivals: Int { cache.firstArrivals }

    func update(holding match: MatchID) -> Update? { index.keys[match].flatMap(cache.update(for:)) }

    package func teams(of league: String) -> [Team] {
        cache.updates(in: .only(.teams(league: league))).flatMap(\.content.teams)
    }

    package func article(at url: String) -> Article? {
        cache.updates(in: .only(.article(url: url))).first?.content.article
    }

    /// Whether a link came from a source on this machine or its own network, and so may lead there too.
    package func isFromLocalSource(link url: String) -> Bool { cache.isFromLocalSource(link: url) }

    /// The id that a match has now, where it was asked for by a reserve's and has turned out to be another provider's.
    package func currentID(of id: MatchID) -> MatchID {
        guard index.byID[id] == nil, ReserveID(text: id.rawValue) != nil else { return id }
        return cache.updates(in: .only(.details(id))).first?.content.matches.first?.id ?? id
    }

    /// What to ask for, in turn, to find a match that is not today's.
    package func demands(toFind id: MatchID) -> [Demand] {
        // A provider with a complete list of leagues finds any match by its id, so the fixtures are not needed.
        (catalogue.isComplete ? [] : [Demand(leagues: catalogue.chosen)]) + [Demand(match: id)]
    }
}
