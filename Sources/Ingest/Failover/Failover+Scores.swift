import Betting
import Core
import FoundationEssentials
import Sport
import Updates

/// The day's scores: one update for each league, from whichever provider serves it.
extension Failover {
    /// Nobody would read a longer list, and making it compares every pair.
    private static let mostDoubts = 30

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
            states[provider].scores[league, default: ProviderScores()].receive(
                part, expectsMatches: expectsMatches, at: now)
        }
    }

    mutating func serveScores(at now: ClockReading) -> [Update] {
        let leagues = directory.catalogue.chosen.filter {
            !carriers(of: $0, among: configuration.scoreProviders).isEmpty
        }
        var updates = leagueFaultUpdate(hasLeagues: !leagues.isEmpty, at: now)
        var priceFault: SourceFault?
        for league in leagues {
            guard var update = scoresUpdate(of: league, at: now, priceFault: &priceFault) else { continue }
            update.keyCount = leagues.count
            updates.append(update)
        }
        return updates + priceFaultUpdate(priceFault, at: now)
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
            served[league, default: LeagueState()].last = update
            return update
        }
        guard let provider = choice.provider, let reported = states[provider].scores[league],
            var update = reported.current.map(\.last).max(by: { $0.date < $1.date })
        else { return nil }
        let hasNewScores = reported.hasNewReply || provider != served[league]?.provider || last?.content.fault != nil
        if hasNewScores { show(reported.matches, from: provider, in: league, at: now) }
        states[provider].scores[league]?.hasNewReply = false

        let prices = prices(of: league, at: now)
        priceFault = priceFault ?? prices?.fault
        update.key = key
        update.span = nil
        update.leagues = nil
        update.interval = reported.interval
        update.isFiltered = true
        update.skippedRows = reported.current.compactMap(\.good?.skippedRows).reduce(0, +)
        update.isFromLocalSource = reported.current.contains { $0.good?.isFromLocalSource == true }
        update.content = .matches(served[league]?.shown.matches ?? [], odds: prices?.quotes)
        update.pricesOrigin = prices?.origin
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
        var state = served[league] ?? LeagueState()
        let span = span(at: now)
        let listed = Set(matches.map(\.id))
        let known = Set(state.shown.matches.map(\.id))
        let missing = state.shown.matches.filter {
            !listed.contains($0.id) && span.contains($0.kickoff) && rank($0.source) < provider
        }
        let doubts = doubts(between: missing, and: matches.filter { !known.contains($0.id) })
        state.doubts = (state.doubts + doubts.values).uniqued().suffix(Self.mostDoubts)
        // A match that may be one of the new ones under other names would be on the wall twice.
        state.shown.take(matches, keeping: missing.filter { doubts[$0.id] == nil }, rank: rank, at: now)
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
            // Another sport's league has one provider and one id, and in tennis a name for each tournament.
            if match.league.isFootball { match.league = leagues[match.league.id] ?? match.league }
            return match
        }
        return register.register(matches, from: provider, at: now.date)
    }

    /// For each match that may be one of the others, the names that keep it apart from the likeliest.
    func doubts(between matches: [Match], and others: [Match]) -> [MatchID: [TeamAliases.Pair]] {
        matches.prefix(Self.mostDoubts).reduce(into: [:]) { doubts, match in
            let differences = others.prefix(Self.mostDoubts).map {
                MatchDescription(match).differences(from: $0, aliases: configuration.aliases)
            }
            doubts[match.id] = differences.filter { !$0.isEmpty }.min { $0.count < $1.count }
        }
    }

    /// Says why no league is served, and takes that back once one is.
    private mutating func leagueFaultUpdate(hasLeagues: Bool, at now: ClockReading) -> [Update] {
        guard !directory.hasUnknownName, directory.hasAnswered(0) else { return [] }
        let miss = directory.catalogue.misses.first.map(Fault.init)
        let fault = hasLeagues ? nil : states[0].listFault ?? miss ?? .notInPlan
        guard fault != lastLeagueFault else { return [] }
        lastLeagueFault = fault
        let content = fault.map(Update.Content.failed) ?? .withdrawn
        return [
            Update(
                .matches(), provider: configuration.providers[0].name, date: now.date, interval: .day, content: content)
        ]
    }
}
