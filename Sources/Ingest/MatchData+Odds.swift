import Betting
import Core
import FoundationEssentials
import Sport

/// Reading the prices, and settling a slip.
extension MatchData {
    /// Every price, whether or not it can still be had.
    package var allQuotes: [Quote] { odds.all.filter { $0.priceCount > 0 } }

    /// A match's quotes in order of preference, whether or not they can still be had.
    package func quotes(on match: MatchID) -> [Quote] { odds.byMatch[match] ?? [] }

    /// The prices that can be had at this stage of a match: the fresh ones, or failing those the stale.
    package func odds(on match: Match?, at now: ClockReading) -> MatchOdds {
        guard let match else { return .nothing }
        let open = quotes(on: match.id).filter { match.accepts($0, at: now.date) }
        let fresh = open.filter { quote in odds.key(of: quote).map { cache.isFresh($0, at: now) } ?? false }
        return fresh.isEmpty && !open.isEmpty ? MatchOdds(quotes: open, isStale: true) : MatchOdds(quotes: fresh)
    }

    package func odds(for leg: Leg, at now: ClockReading) -> MatchOdds {
        guard let match = match(leg.match, at: now), leg.isOn(match) else { return .nothing }
        return odds(on: match, at: now)
    }

    package func closingOdds(of match: Match) -> ClosingOdds? {
        match.closingOdds ?? odds.closing[match.id].flatMap(ClosingOdds.init)
    }

    package func move(of selection: Selection, in quote: Quote, at now: ClockReading) -> PriceMove? {
        odds.move(of: selection, in: quote, at: now.uptime)
    }

    /// The slip with each leg brought up to what is known of its match. The demo's matches settle only its own slips.
    package func settle(_ slip: Slip, isDemo: Bool, at now: ClockReading) -> Slip {
        slip.mappingLegs { stored in
            let leg = moved(stored, isDemo: isDemo, in: slip)
            guard let match = match(settling: leg, at: now.date), let update = update(holding: match.id),
                isDemo || !update.isDemo
            else { return leg.settled(by: nil, at: now.date) }
            let report = Leg.Report(match, date: update.date, isCurrent: cache.isFresh(update.key, at: now))
            return leg.settled(by: report, at: now.date)
        }
    }

    /// A leg that was picked at another provider takes this one's id for its match.
    private func moved(_ leg: Leg, isDemo: Bool, in slip: Slip) -> Leg {
        guard index.byID[leg.match].map(leg.isOn) != true,
            let match = leg.match(among: season, aliases: options.aliases),
            isDemo || !self.isDemo(match.id), slip.leg(on: match.id) == nil
        else { return leg }
        return leg.moved(to: match, aliases: options.aliases)
    }

    /// A provider can list a match twice and play out only one copy, which is then the one that counts.
    private func match(settling leg: Leg, at now: Date) -> Match? {
        let own = index.byID[leg.match].flatMap { leg.isOn($0) ? $0 : nil }
        guard now > leg.kickoff, [nil, .scheduled, .unknown].contains(own?.status) else { return own }
        return season.first { $0.score != nil && leg.isOnSameTeams($0) } ?? own
    }
}
