import Core
import FoundationEssentials
import Sport
import Updates

/// Which provider serves a league's scores.
extension Failover {
    /// Has a provider asked for a league's day, and returns how it is doing.
    mutating func askForScores(of league: String, from provider: Int, at now: ClockReading) -> ProviderScores.Health {
        let own = directory.ownID(of: league, at: provider) ?? league
        ask(provider) { if $0.scoreLeagues?.contains(own) == false { $0.scoreLeagues?.append(own) } }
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

    /// It must have been steady, and have caught up. One that goes on disagreeing is believed in the end.
    private func mayReturn(_ provider: Int, to league: String, at now: ClockReading) -> Bool {
        guard let reported = states[provider].scores[league], reported.isSteady(at: now.uptime) else { return false }
        let pairs = pair(served[league]?.shown.matches ?? [], with: provider, in: league).pairs
        return reported.hasBeenGoodForLong(at: now.uptime) || !pairs.contains { $0.own.isBehind($0.shown) }
    }

    /// A provider whose matches have been still for a while is checked against the next.
    private mutating func isOvertaken(_ provider: Int, in league: String, by next: Int?, at now: ClockReading) -> Bool {
        guard let next, let reported = states[provider].scores[league], reported.isSuspect else { return false }
        let hasRunningClock = reported.matches.contains { $0.status.minute != nil }
        let sinceCheck = now.uptime - (states[next].scores[league]?.lastReply ?? -.infinity)
        let isChecking = states[next].scores[league]?.isAsked == true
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
            states[provider].scores[league]?.markAsBehind()
            _ = askForScores(of: league, from: provider, at: now)
        } else if health != .awaited, !hasRunningClock {
            let own = directory.ownID(of: league, at: next)
            demands[next]?.scoreLeagues?.removeAll { $0 == own }
        }
        return isAhead
    }
}
