import Core
import FoundationEssentials
import Sport
import Updates

/// Which provider serves a league's scores.
extension Failover {
    /// Has a provider asked for a league's day, and returns how it is doing.
    mutating func askForScores(of league: String, from provider: Int, onlyForPrices: Bool = false, at now: ClockReading)
        -> ProviderScores.Health
    {
        let own = directory.ownID(of: league, at: provider) ?? league
        ask(provider) { demand in
            if demand.scoreLeagues?.contains(own) == false { demand.scoreLeagues?.append(own) }
            if !onlyForPrices { demand.wantsLiveScores = true }
        }
        let span = span(at: now)
        states[provider].scores[league, default: ProviderScores()].ask(about: span, isPolled: isPolled, at: now.uptime)
        return health(of: provider, in: league)
    }

    func health(of provider: Int, in league: String) -> ProviderScores.Health {
        let reported = states[provider].scores[league] ?? ProviderScores()
        if reported.current.isEmpty, !directory.hasList(of: provider), let fault = states[provider].listFault {
            return .failing(fault)
        }
        return reported.health
    }

    /// The provider that is to serve a league, or else the fault to give. Neither while one is awaited.
    mutating func choose(for league: String, at now: ClockReading) -> (provider: Int?, fault: SourceFault?) {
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

    /// It must have been steady, and have caught up or be certainly past what it lacks.
    private func mayReturn(_ provider: Int, to league: String, at now: ClockReading) -> Bool {
        guard states[provider].scores[league]?.isSteady(at: now.uptime) == true, let shown = served[league]?.shown
        else { return false }
        return !pair(shown.matches, with: provider, in: league).pairs.contains {
            shown[$0.shown.id]?.isAhead(of: $0.own) == true
        }
    }

    /// Matches that have been still for a while are checked, now and then, against the next provider.
    private mutating func isOvertaken(_ provider: Int, in league: String, by next: Int?, at now: ClockReading) -> Bool {
        guard let next, let still = states[provider].scores[league]?.still, !still.ids.isEmpty else { return false }
        let reserve = states[next].scores[league]
        guard reserve?.isAsked == true || now.uptime - (reserve?.lastReply ?? -.infinity) >= still.checkInterval else {
            return false
        }
        let health = askForScores(of: league, from: next, at: now)
        let suspects = (served[league]?.shown.matches ?? []).filter { match in
            register.link(to: match.id, at: provider).map { still.ids.contains($0.id) } == true
        }
        let overtaken = (health == .good ? pair(suspects, with: next, in: league).pairs : []).filter { pair in
            let isLater = pair.shown.status.minute.flatMap { old in
                pair.own.status.minute.map { $0 > pair.shown.format.advancing(old, by: 1) }
            }
            return pair.shown.isBehind(pair.own) || isLater == true
        }
        guard overtaken.isEmpty else {
            let ids = overtaken.compactMap { register.link(to: $0.shown.id, at: provider)?.id }
            states[provider].scores[league]?.still.markAsBehind(ids)
            _ = askForScores(of: league, from: provider, at: now)
            return true
        }
        // One answer is enough until the next check.
        let own = directory.ownID(of: league, at: next)
        if health != .awaited { demands[next]?.scoreLeagues?.removeAll { $0 == own } }
        return false
    }
}
