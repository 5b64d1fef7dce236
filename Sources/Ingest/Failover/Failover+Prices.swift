import Betting
import Core
import FoundationEssentials
import Sport
import Updates

/// One provider's prices on the matches that are shown, whoever gave those.
extension Failover {
    /// A match that is shown, and a provider's own version of it with the teams on the same sides.
    struct MatchPair {
        let shown: Match
        let own: Match
        let isSwapped: Bool
    }

    /// Prices in play that have not been confirmed for this long are withdrawn.
    private static let longestInPlay: TimeInterval = 3 * .minute

    mutating func receivePrices(_ update: Update, from provider: Int, at now: ClockReading) {
        var part = states[provider].prices[update.key] ?? ProviderScores.Part(last: update, receivedAt: now.uptime)
        part.last = update
        if update.content.isData { part.good = update }
        if update.content.fault == nil { part.confirmedAt = now.uptime }
        states[provider].prices[update.key] = part
    }

    /// Nil when they are not wanted, or cannot be had. `fault` is then set.
    mutating func prices(of league: String, at now: ClockReading, fault: inout SourceFault?) -> [Quote]? {
        guard configuration.kinds.contains(.odds), let state = served[league] else { return nil }
        let span = span(at: now)
        let today = state.shown.matches.filter { span.contains($0.kickoff) }
        let isWanted = today.contains {
            configuration.span != nil || $0.withStaleStatusCleared(at: now.date).status.isOpen
        }
        let listed = configuration.priceProviders.map { carriers(of: league, among: $0) }
        let candidates = listed.map { isWanted ? $0 : [] } ?? [state.provider].compactMap { $0 }
        var firstFault: SourceFault?
        var held: [Quote] = []
        served[league]?.priceProvider = nil
        for provider in candidates {
            let health = askForScores(of: league, from: provider, at: now)
            let quotes = quotes(from: provider, in: league, at: now)
            let failure: Fault? =
                if listed != nil, case .failing(let fault) = health, fault != .stoppedMoving { fault } else {
                    states[provider].prices[.odds()]?.fault
                }
            guard let failure else {
                served[league]?.priceProvider = provider
                return quotes.isEmpty && health == .awaited ? held : quotes
            }
            firstFault = firstFault ?? SourceFault(failure, from: configuration.providers[provider].name)
            if held.isEmpty { held = quotes }
        }
        fault = fault ?? firstFault
        return held.isEmpty && firstFault != nil ? nil : held
    }

    mutating func priceFaultUpdate(_ fault: SourceFault?, at now: ClockReading) -> [Update] {
        guard fault != lastPriceFault else { return [] }
        let provider = (fault ?? lastPriceFault)?.provider ?? ""
        lastPriceFault = fault
        let content = fault.map { Update.Content.failed($0.fault) } ?? .withdrawn
        return [Update(.odds(), provider: provider, date: now.date, interval: .day, content: content)]
    }

    /// Finds a provider's versions of some matches. The rest are its matches that fit none.
    func pair(_ shown: [Match], with provider: Int, in league: String) -> (pairs: [MatchPair], rest: [Match]) {
        let shared = directory.league(league)
        let own = (states[provider].scores[league]?.matches ?? []).map { match in
            var match = match
            match.league = shown.first?.league ?? shared
            return match
        }
        let byID = Dictionary(own.map { ($0.id, $0) }) { first, _ in first }
        let needsFinder = shown.contains { register.link(to: $0.id, at: provider) == nil }
        let finder = MatchFinder(needsFinder ? own : [], aliases: configuration.aliases)
        let pairs = shown.compactMap { match -> MatchPair? in
            let link = register.link(to: match.id, at: provider)
            guard let same = link.map({ byID[$0.id] }) ?? finder.match(sameAs: match) else { return nil }
            let isSwapped =
                link?.isSwapped ?? MatchDescription(match).hasSidesSwapped(in: same, aliases: configuration.aliases)
            return MatchPair(shown: match, own: isSwapped ? same.swapped : same, isSwapped: isSwapped)
        }
        let paired = Set(pairs.map(\.own.id))
        return (pairs, own.filter { !paired.contains($0.id) })
    }

    /// Those of a provider's prices that still hold for the matches as they are shown.
    private func quotes(from provider: Int, in league: String, at now: ClockReading) -> [Quote] {
        guard let shown = served[league]?.shown else { return [] }
        let state = states[provider]
        let parts =
            (state.scores[league]?.current ?? []) + [DataKey.odds(), .liveOdds].compactMap { state.prices[$0] }
        let fresh = parts.filter { !isPolled || now.uptime < $0.confirmedAt + $0.last.freshDuration }
        guard fresh.contains(where: { $0.good?.content.quotes?.isEmpty == false }) else { return [] }
        let pairs = Dictionary(pair(shown.matches, with: provider, in: league).pairs.map { ($0.own.id, $0) }) {
            first, _ in first
        }
        return fresh.flatMap { part in
            (part.good?.content.quotes ?? []).compactMap { quote -> Quote? in
                guard let pair = pairs[quote.match] else { return nil }
                let holds: Bool
                if quote.isInPlay {
                    let isAtThisScore =
                        pair.own.score.map { $0 == pair.shown.score }
                        ?? (part.confirmedAt >= shown.scoreChangedAt(pair.shown.id))
                    holds = isAtThisScore && (!isPolled || now.uptime < part.confirmedAt + Self.longestInPlay)
                } else {
                    // A provider that has missed the kick-off may be passing off prices in play.
                    let isAfterKickoff = (part.good?.date ?? now.date) > pair.shown.kickoff && pair.shown.score != nil
                    holds = !(isAfterKickoff && pair.own.status == .scheduled)
                }
                return holds ? quote.moved(to: pair.shown.id, swappingSides: pair.isSwapped) : nil
            }
        }
    }
}
