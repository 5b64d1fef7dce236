import Betting
import Core
import FoundationEssentials
import Sport
import Updates

/// The day's scores: one update for each league, from whichever provider serves it.
extension Failover {
    mutating func receiveScores(_ update: Update, from provider: Int, at now: ClockReading) {
        let named: [String]? = if case .matches(let league?, _) = update.key { [league] } else { update.leagues }
        let owns = named ?? demands[provider]?.scoreLeagues ?? []
        let byLeague = Dictionary(grouping: update.content.matches, by: \.league.id)
        let span = span(at: now)
        for own in owns {
            let league = directory.sharedID(of: own, at: provider)
            var part = update
            if update.content.isData, named?.count != 1 {
                let ids = Set((byLeague[own] ?? []).map(\.id))
                part.content = .matches(
                    byLeague[own] ?? [], odds: update.content.quotes?.filter { ids.contains($0.match) })
            }
            let expectsMatches =
                configuration.scoreProviders.contains(provider)
                && served[league]?.shown.matches.contains {
                    span.contains($0.kickoff) && update.span?.contains($0.kickoff) != false
                } == true
            members[provider].feeds[league, default: LeagueFeed()].receive(
                part, expectsMatches: expectsMatches, at: now)
        }
    }

    mutating func serveScores(at now: ClockReading) -> [Update] {
        let leagues = directory.catalogue.chosen.filter {
            !carriers(of: $0, among: configuration.scoreProviders).isEmpty
        }
        guard !leagues.isEmpty else { return noLeagueUpdate(at: now) }
        var updates: [Update] = []
        var priceFault: SourceFault?
        for league in leagues {
            guard var update = scoresUpdate(of: league, at: now, priceFault: &priceFault) else { continue }
            update.keyCount = leagues.count
            updates.append(update)
        }
        return updates + priceFaultUpdate(priceFault, at: now)
    }

    /// Has a provider asked for a league's day, and returns how it is doing.
    mutating func askForScores(of league: String, from provider: Int, at now: ClockReading) -> LeagueFeed.Health {
        let own = directory.ownID(of: league, at: provider) ?? league
        ask(provider) { if $0.scoreLeagues?.contains(own) == false { $0.scoreLeagues?.append(own) } }
        let span = span(at: now)
        members[provider].feeds[league, default: LeagueFeed()].ask(about: span, isPolled: isPolled, at: now.uptime)
        return health(of: provider, in: league)
    }

    func health(of provider: Int, in league: String) -> LeagueFeed.Health {
        let feed = members[provider].feeds[league] ?? LeagueFeed()
        if feed.current.isEmpty, !directory.hasList(of: provider), let fault = members[provider].listFault {
            return .failing(fault)
        }
        return feed.health
    }

    /// The provider that is to serve a league, or else the fault to give. Neither while one is awaited.
    private mutating func choose(for league: String, at now: ClockReading) -> (provider: Int?, fault: SourceFault?) {
        let carriers = carriers(of: league, among: configuration.scoreProviders)
        if configuration.asksEveryProvider {
            for provider in carriers { _ = askForScores(of: league, from: provider, at: now) }
        }
        let current = served[league]?.provider.flatMap { carriers.contains($0) ? $0 : nil }
        var recovering: Int?
        for provider in carriers {
            switch askForScores(of: league, from: provider, at: now) {
            case .good where provider >= current ?? 0 || mayReturn(provider, to: league, at: now):
                guard isOvertaken(provider, in: league, by: carriers.first { $0 > provider }, at: now) else {
                    return (provider, nil)
                }
            case .good:
                recovering = recovering ?? provider
            case .awaited where provider >= current ?? 0:
                return (recovering, nil)
            case .awaited, .failing:
                if provider == current, let recovering { return (recovering, nil) }
            }
        }
        if let recovering { return (recovering, nil) }
        // Scores that stand still are passed on, and are then marked with their age like any provider's.
        let still = ([current].compactMap { $0 } + carriers).first {
            health(of: $0, in: league) == .failing(.stoppedMoving)
        }
        guard still == nil, case .failing(let fault) = health(of: carriers[0], in: league) else { return (still, nil) }
        return (nil, SourceFault(fault, from: configuration.providers[carriers[0]].name))
    }

    /// It must have been steady, and have caught up. One that goes on disagreeing is believed in the end.
    private func mayReturn(_ provider: Int, to league: String, at now: ClockReading) -> Bool {
        guard let feed = members[provider].feeds[league], feed.isSteady(at: now.uptime) else { return false }
        let pairs = pair(served[league]?.shown.matches ?? [], with: provider, in: league).pairs
        return feed.hasBeenGoodForLong(at: now.uptime) || !pairs.contains { $0.own.isBehind($0.shown) }
    }

    /// A provider whose matches have been still for a while is checked against the next.
    private mutating func isOvertaken(_ provider: Int, in league: String, by next: Int?, at now: ClockReading) -> Bool {
        guard let next, let feed = members[provider].feeds[league], feed.isSuspect else { return false }
        let hasRunningClock = feed.matches.contains { $0.status.minute != nil }
        let sinceCheck = now.uptime - (members[next].feeds[league]?.lastReply ?? -.infinity)
        let isChecking = members[next].feeds[league]?.isAsked == true
        guard hasRunningClock || isChecking || sinceCheck > StallDetector.longestUnchecked else { return false }
        let health = askForScores(of: league, from: next, at: now)
        let isAhead =
            health == .good
            && pair(served[league]?.shown.matches ?? [], with: next, in: league).pairs.contains { pair in
                let isLater = pair.shown.status.minute.flatMap { old in
                    pair.own.status.minute.map { $0 > pair.shown.format.advancing(old, by: 1) }
                }
                return pair.shown.isBehind(pair.own) || isLater == true
            }
        if isAhead {
            members[provider].feeds[league]?.markAsBehind()
            _ = askForScores(of: league, from: provider, at: now)
        } else if health != .awaited, !hasRunningClock {
            let own = directory.ownID(of: league, at: next)
            demands[next]?.scoreLeagues?.removeAll { $0 == own }
        }
        return isAhead
    }

    private mutating func scoresUpdate(of league: String, at now: ClockReading, priceFault: inout SourceFault?)
        -> Update?
    {
        let choice = choose(for: league, at: now)
        let last = served[league]?.last
        let key = DataKey.matches(league: league)
        if let failure = choice.fault {
            guard last?.sourceFault != failure else { return nil }
            let update = Update(
                key, provider: failure.provider, date: now.date, interval: .minute, content: .failed(failure.fault))
            served[league, default: Served()].last = update
            return update
        }
        guard let provider = choice.provider, let feed = members[provider].feeds[league],
            var update = feed.current.map(\.last).max(by: { $0.date < $1.date })
        else { return nil }
        let hasNewScores = feed.hasNewReply || provider != served[league]?.provider || last?.content.fault != nil
        if hasNewScores { show(feed.matches, from: provider, in: league, at: now) }
        members[provider].feeds[league]?.hasNewReply = false

        let quotes = prices(of: league, at: now, fault: &priceFault)
        update.key = key
        update.span = nil
        update.leagues = nil
        update.interval = feed.interval
        update.isFiltered = true
        update.skippedRows = feed.current.compactMap(\.good?.skippedRows).reduce(0, +)
        update.isFromLocalSource = feed.current.contains { $0.good?.isFromLocalSource == true }
        update.content = .matches(served[league]?.shown.matches ?? [], odds: quotes)
        served[league]?.last = update
        guard update.content == last?.content, update.provider == last?.provider else { return update }
        update.content = .unchanged
        return hasNewScores ? update : nil
    }

    private mutating func show(_ own: [Match], from provider: Int, in league: String, at now: ClockReading) {
        let names = configuration.providers.map(\.name)
        func rank(_ name: String?) -> Int { name.flatMap(names.firstIndex(of:)) ?? names.count }
        let matches = share(own, from: provider, at: now).map { match in
            var match = match
            match.source = names[provider]
            return match
        }
        var state = served[league] ?? Served()
        let span = span(at: now)
        let listed = Set(matches.map(\.id))
        let known = Set(state.shown.matches.map(\.id))
        let missing = state.shown.matches.filter {
            !listed.contains($0.id) && span.contains($0.kickoff) && rank($0.source) < provider
        }
        let doubts = doubts(between: missing, and: matches.filter { !known.contains($0.id) })
        if provider != state.provider { state.doubts = [] }
        state.doubts += doubts.values
        // A match that may be one of the new ones under other names would be on the wall twice.
        state.shown.take(matches, keeping: missing.filter { doubts[$0.id] == nil }, rank: rank, at: now.uptime)
        state.provider = provider
        served[league] = state
    }

    /// A provider's matches under their shared leagues, ids and teams.
    mutating func share(_ own: [Match], from provider: Int, at now: ClockReading) -> [Match] {
        let leagues = Dictionary(own.map { ($0.league.id, $0.league) }) { first, _ in first }.mapValues { league in
            let id = directory.sharedID(of: league.id, at: provider)
            let shown = provider == 0 ? nil : served[id]?.shown.matches.first?.league ?? directory.catalogue[id]
            return shown.flatMap { $0.id == id ? $0 : nil }
                ?? League(id: id, name: league.name, country: league.country)
        }
        let matches = own.map { match in
            var match = match
            match.league = leagues[match.league.id] ?? match.league
            return match
        }
        return register.register(matches, from: provider, at: now.date)
    }

    /// For each match that may be one of the others, the names that keep it apart from the likeliest.
    func doubts(between matches: [Match], and others: [Match]) -> [MatchID: [TeamAliases.Pair]] {
        // Nobody would read a longer list, and making it compares every pair.
        let most = 30
        return matches.prefix(most).reduce(into: [:]) { doubts, match in
            let differences = others.prefix(most).map {
                MatchDescription(match).differences(from: $0, aliases: configuration.aliases)
            }
            doubts[match.id] = differences.filter { !$0.isEmpty }.min { $0.count < $1.count }
        }
    }

    /// Nothing that is chosen is carried.
    private mutating func noLeagueUpdate(at now: ClockReading) -> [Update] {
        guard !directory.hasUnknownName, served[""] == nil else { return [] }
        served[""] = Served()
        let miss = directory.catalogue.misses.first.map {
            Fault.unknownLeague($0.choice, suggestions: $0.suggestions.map(\.id))
        }
        let name = configuration.providers[0].name
        return [
            Update(.matches(), provider: name, date: now.date, interval: .day, content: .failed(miss ?? .notInPlan))
        ]
    }
}
