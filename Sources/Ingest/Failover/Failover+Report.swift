import Core
import Sport
import Updates

extension Failover {
    /// How each provider is doing. It knows nothing of their quotas.
    package var report: SourcesReport {
        var report = SourcesReport()
        report.statuses = states.indices.map(status(of:))
        report.doubts = directory.catalogue.chosen.flatMap { served[$0]?.doubts ?? [] }
        return report
    }

    /// The doubts about matches that have no prices, which take longer to work out than the rest of the report.
    package var doubtsAboutPrices: [[TeamAliases.Pair]] {
        directory.catalogue.chosen.flatMap { league -> [[TeamAliases.Pair]] in
            guard let state = served[league], let provider = state.priceProvider, provider != state.provider else {
                return []
            }
            let (pairs, rest) = pair(state.shown.matches, with: provider, in: league)
            let priced = Set(pairs.map(\.shown.id))
            let unpriced = state.shown.matches.filter { !priced.contains($0.id) }
            let doubts = doubts(between: unpriced, and: rest)
            return unpriced.compactMap { doubts[$0.id] }
        }
    }

    private func status(of provider: Int) -> SourceStatus {
        let own = states[provider]
        var status = SourceStatus(name: configuration.providers[provider].name)

        status.fault = own.listFault
        for id in directory.catalogue.chosen where directory.ownID(of: id, at: provider) != nil {
            let state = served[id]
            let givesScores = state?.provider == provider && state?.last?.content.fault == nil
            let givesPrices = configuration.priceProviders != nil && state?.priceProvider == provider
            if givesScores { status.scores.append(directory.league(id)) }
            if givesPrices { status.prices.append(directory.league(id)) }
            if !givesScores, !givesPrices { status.inReserve.append(directory.league(id)) }
            if own.scores[id]?.isAsked == true, case .failing(let fault) = health(of: provider, in: id) {
                status.fault = fault
            }
        }
        status.fault = status.fault ?? own.prices[.odds()]?.fault
        return status
    }
}
