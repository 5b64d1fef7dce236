import Club
import Core
import FoundationEssentials
import Ingest
import Monitoring
import Sport
import Storage
import Updates
import Wording

extension Option {
    static let day = Option(name: "--day", value: "YYYY-MM-DD", help: "Another day than the venue's today")
}

extension OneShotFetch {
    /// Ends the command if there is nothing to print and one of these kinds failed. Any other fault is only logged.
    func check(_ kinds: DataKind..., foundAnything: Bool) throws {
        if !foundAnything, let failure = failure(among: kinds) {
            let message = Wording().describe(failure.fault, from: failure.provider)
            if case .unknownLeague = failure.fault { throw UsageError(message) }
            throw Failure(message)
        }
        var log = UpdateLog()
        for update in updates { log.note(update) }
    }
}

/// The fetches that several commands share.
extension Dependencies {
    func fetch(_ kinds: Set<DataKind>, span: Range<Date>? = nil, for demand: Demand = Demand()) throws -> OneShotFetch {
        var fetch = try oneShotFetchWithClub(of: kinds, span: span)
        fetch.ask(for: demand)
        return fetch
    }

    /// Fetches the day that `--day` names, or today, and gives its matches by league and kick-off.
    func fetchDay(_ arguments: Arguments, kinds: Set<DataKind>) throws -> (fetch: OneShotFetch, matches: [Match]) {
        let calendar = settings.calendar
        let start = clock.now().date
        let named = try arguments.value(.day, expected: "a date such as 2019-01-12") { Day(text: $0) }
        let otherDay = named == calendar.day(at: start) ? nil : named
        let fetch = try fetch(
            kinds.union([.leagues]), span: otherDay.map(calendar.span(of:)) ?? calendar.spanOfInterest(at: start))
        // A hub has set the clock by now.
        let now = configuration.listensToHub ? clock.now().date : start
        let day = named ?? calendar.day(at: now)
        if configuration.listensToHub, day != calendar.day(at: now) {
            throw Failure("the hub carries only today's list; add --set fleet.broker= to ask the provider")
        }
        let matches = calendar.matches(on: day, among: fetch.data.matches, at: now).byLeague.flatMap {
            $0.matches.sorted { $0.kickoff < $1.kickoff }
        }
        if matches.isEmpty {
            try fetch.check(.matches, .leagues, foundAnything: false)
            Log.write("no matches are listed for \(day) in the chosen leagues")
        }
        return (fetch, matches)
    }

    /// Fetches one league, given by its id or its name. Its fixtures hold today's scores, unless they are a hub's.
    func fetchLeague(_ choice: String, kinds: Set<DataKind>, withScores: Bool = false, withBracket: Bool = false) throws
        -> (fetch: OneShotFetch, league: String)
    {
        let needsToday = withScores && (configuration.listensToHub || configuration.isDemo)
        var fetch = try fetch(kinds.union(needsToday ? [.leagues, .matches] : [.leagues]))
        let own = fetch.data.clubLeagues.first { $0.id == choice || $0.name.nameKey == choice.nameKey }
        if let own { return (fetch, own.id) }
        let found = LeagueCatalogue(leagues: fetch.data.catalogue.leagues, choices: [choice])
        guard
            let id = found.chosen.first ?? Sports.otherLeagueID(chosenBy: choice)
                ?? (LeagueCatalogue.looksLikeID(choice) ? choice : nil)
        else {
            try fetch.check(.leagues, foundAnything: false)
            let all = LeagueCatalogue(leagues: fetch.data.clubLeagues + fetch.data.catalogue.leagues, choices: [choice])
            if let id = all.chosen.first, ClubSource.owns(id) { return (fetch, id) }
            throw UsageError(Wording().complaint(about: all) ?? choice)
        }
        var demand = Demand(leagues: [id], teams: [id])
        demand.wantsBrackets = withBracket
        fetch.ask(for: demand)
        return (fetch, id)
    }

    /// Fetches the lists of teams and, if no team there fits the query, the fixtures, which can have more.
    func fetchTeams(fitting query: String) throws -> OneShotFetch {
        try addingToStored([.teams]) { fetch in
            fetch.ask(for: Demand(teams: fetch.data.leagues))
            let index = fetch.data.teamIndex
            let fitting = index.bestFits(query)
            // The matches have teams that the lists lack, and the names of the leagues that tell namesakes apart.
            guard fitting.isEmpty || fitting.contains(where: { index.distinguishingLeague(of: $0) != nil })
            else { return }
            fetch.source = try dataSource(of: [.leagues, .fixtures, .matches]).updates
            fetch.ask()
            fetch.ask(for: Demand(leagues: fetch.data.leagues))
        }
    }

    func fetchFixtures() throws -> OneShotFetch {
        try addingToStored([.fixtures, .matches, .teams]) { fetch in
            let leagues = fetch.data.leagues
            fetch.ask(for: Demand(leagues: leagues, teams: settings[.favourites].isEmpty ? [] : leagues))
        }
    }

    /// Starts from what is stored and adds to it, so that the command works offline and can tell that a match has moved.
    private func addingToStored(_ kinds: Set<DataKind>, askMore: (inout OneShotFetch) throws -> Void) throws
        -> OneShotFetch
    {
        let location = configuration.storeLocation
        var fetch = try oneShotFetchWithClub(
            of: kinds.union([.leagues]), stored: location.lastGood([.leagues, .teams, .fixtures, .matches]))
        fetch.ask()
        try askMore(&fetch)
        guard !fetch.toStore.isEmpty else { return fetch }
        let store = KioskStore(at: location, clock: clock)
        store.save(fetch.toStore)
        store.close()
        return fetch
    }
}
