import Core
import FoundationEssentials
import Sport
import Updates

/// How far the data, and the clock, can be trusted.
extension MatchData {
    package func isClockSet(at reading: ClockReading) -> Bool { reading.isClockSet || options.isDemo }

    /// While the clock is not set, the date is that of the newest data, so that there is something to show.
    package func time(at reading: ClockReading) -> ClockReading {
        isClockSet(at: reading) ? reading : ClockReading(date: cache.newestDate ?? reading.date, uptime: reading.uptime)
    }

    package func freshness(of scope: DataScope, at now: ClockReading) -> Freshness {
        cache.freshness(of: source(of: scope), at: now)
    }

    /// That of the update which a match was taken from. A result does not grow old.
    package func freshness(ofMatch id: MatchID, at now: ClockReading) -> Freshness {
        guard index.byID[id]?.status.isFinished == false else { return .fresh }
        return index.keys[id].map { cache.freshness(ofKey: $0, at: now) } ?? .loading
    }

    package func fault(in scope: DataScope, at now: ClockReading) -> SourceFault? {
        cache.fault(in: source(of: scope), at: now)
    }

    /// Who was asked for a kind of data, and when they last gave some; nil if nobody has been asked.
    package func lastReport(for kind: DataKind) -> (provider: String, date: Date?)? {
        cache.lastReport(for: source(of: .all(kind)).kind)
    }

    /// The followed teams that are in none of the leagues, once the lists of teams have been asked for.
    package func unmatchedFavourites(at now: ClockReading) -> [String] {
        guard !favourites.unmatched.isEmpty, !leagues.isEmpty, freshness(of: .all(.matches), at: now) == .fresh,
            !leagues.contains(where: { freshness(of: .only(.teams(league: $0)), at: now) == .loading }),
            // A player is listed only in the weeks that they play.
            leagues.allSatisfy({ Sports.sport(ofLeague: $0).hasFixedTeams })
        else { return [] }
        return favourites.unmatched
    }

    /// One provider sends the day's odds on their own, and another along with the scores.
    private func source(of scope: DataScope) -> DataScope {
        guard scope.kind == .odds else { return scope }
        // A list of providers sends the prices with the scores, and a fault in them apart.
        let hasOwnFault = cache.hasFault(for: .odds())
        let comeWithScores = cache.updates(in: .all(.matches)).contains { update in
            update.content.quotes.map { !$0.isEmpty || !hasOwnFault } ?? false
        }
        return comeWithScores ? .all(.matches) : .only(.odds())
    }
}
