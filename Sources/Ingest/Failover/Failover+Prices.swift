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

    /// One league's.
    struct Prices {
        var quotes: [Quote] = []
        /// Set where they are not the scores' provider's.
        var origin: Update.PricesOrigin?
        /// Set when every provider of them fails.
        var fault: SourceFault?
    }

    /// Prices in play that have not been confirmed for this long are withdrawn.
    private static let longestInPlay: TimeInterval = 3 * .minute
    /// Prices with no score beside them may be from before a goal for this long after it.
    private static let timeToReact: TimeInterval = 45

    mutating func receivePrices(_ update: Update, from provider: Int, at now: ClockReading) {
        var part = states[provider].prices[update.key] ?? ProviderScores.Part(last: update, receivedAt: now.uptime)
        part.last = update
        if update.content.isData { part.good = update }
        if update.content.fault == nil { part.confirmedAt = now.uptime }
        states[provider].prices[update.key] = part
    }

    /// Nil when no prices are wanted at all.
    mutating func prices(of league: String, at now: ClockReading) -> Prices? {
        guard configuration.kinds.contains(.odds), let state = served[league] else { return nil }
        served[league]?.priceProvider = nil
        var prices = Prices()
        for provider in priceCandidates(for: league, at: now) {
            let name = configuration.providers[provider].name
            let stored = state.storedPrices.flatMap { isPolled && $0.origin.provider == name ? $0 : nil }
            // A check of the installation spends nothing on prices. The provider's list of leagues has tried its key.
            let isOnlyChecked =
                configuration.asksEveryProvider && provider != state.provider && states[provider].listFault == nil
            if isOnlyChecked
                || stored.map({ (0...TimeInterval.day).contains($0.origin.due.timeIntervalSince(now.date)) }) == true
            {
                served[league]?.priceProvider = provider
                return Prices(quotes: stored?.quotes ?? [], origin: stored?.origin)
            }
            let health = askForScores(of: league, from: provider, onlyForPrices: true, at: now)
            let quotes = quotes(from: provider, in: league, at: now)
            if prices.quotes.isEmpty { prices.quotes = quotes }
            if let fault = priceFault(of: provider, with: health) {
                prices.fault = prices.fault ?? SourceFault(fault, from: name)
                continue
            }
            served[league]?.priceProvider = provider
            guard health != .awaited else { return Prices(quotes: prices.quotes) }
            served[league]?.storedPrices = nil
            let due = states[provider].scores[league]?.current.map { $0.last.date + $0.last.interval }.min()
            let isOwnRequest = provider != state.provider && states[provider].prices.isEmpty
            return Prices(
                quotes: quotes, origin: isOwnRequest ? due.map { Update.PricesOrigin(provider: name, due: $0) } : nil)
        }
        return prices
    }

    /// Another provider than the scores' is asked only while the league has a match to price.
    private func priceCandidates(for league: String, at now: ClockReading) -> [Int] {
        guard let listed = configuration.priceProviders else { return [served[league]?.provider].compactMap { $0 } }
        let span = span(at: now)
        let isWanted = (served[league]?.shown.matches ?? []).contains { match in
            span.contains(match.kickoff)
                && (configuration.span != nil || match.withStaleStatusCleared(at: now.date).status.isOpen)
        }
        return isWanted ? carriers(of: league, among: listed) : []
    }

    /// Matches that stand still are no fault in a provider that is not asked for their scores.
    private func priceFault(of provider: Int, with health: ProviderScores.Health) -> Fault? {
        if case .failing(let fault) = health, fault != .stoppedMoving { return fault }
        return states[provider].prices[.odds()]?.fault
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
                    let lastGoal = shown[pair.shown.id]?.scoreChangedAt?.uptime ?? -.infinity
                    let isAtThisScore =
                        pair.own.score.map { $0 == pair.shown.score }
                        ?? (part.confirmedAt >= lastGoal + Self.timeToReact)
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
