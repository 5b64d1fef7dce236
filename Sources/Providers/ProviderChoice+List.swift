import Core
import Ingest
import Polling
import Settings
import Sport
import Updates

extension ProviderChoice {
    /// Several providers of scores or prices, and how to choose among them.
    package struct List: Sendable {
        package var failover: Failover.Configuration
        private let members: [(provider: any Provider, givesPrices: Bool)]

        fileprivate init(failover: Failover.Configuration, members: [(provider: any Provider, givesPrices: Bool)]) {
            self.failover = failover
            self.members = members
        }

        /// Each provider, with the kinds of data that its poller may ask for.
        package var providers: [(provider: any Provider, kinds: Set<DataKind>)] {
            members.map { ($0.provider, failover.kinds.union([.leagues]).subtracting($0.givesPrices ? [] : [.odds])) }
        }
    }

    /// Nil when one provider gives everything.
    package var list: List? {
        guard listed.count > 1 else { return nil }
        let choices = leagueChoices
        let pricesFrom = prices.isEmpty ? nil : prices.compactMap { chosen in listed.firstIndex { $0.id == chosen.id } }
        let members = listed.enumerated().compactMap { index, descriptor in
            let own = choices.filter { [nil, index].contains($0.owner) }.map(\.text)
            return descriptor.provider(under: settings, leagues: own).map { ($0, pricesFrom?.contains(index) ?? true) }
        }
        let failover = Failover.Configuration(
            providers: listed.map { Failover.Provider(id: $0.id, name: $0.name) }, scoreCount: scores.count,
            priceProviders: pricesFrom, choices: choices, aliases: settings.teamAliases, calendar: settings.calendar)
        return List(failover: failover, members: members)
    }

    /// An id that is not a common league's belongs to the first provider that can have such an id.
    private var leagueChoices: [Failover.LeagueChoice] {
        settings[.leagues].map { text in
            if let id = CommonLeague.id(chosenBy: text) { return Failover.LeagueChoice(id, isID: true) }
            // Another provider could take "nba" for a code of its own.
            if let id = Sports.otherLeagueID(chosenBy: text),
                let index = scores.firstIndex(where: { $0.scores?.leagueID(text) == id })
            {
                return Failover.LeagueChoice(id, isID: true, owner: index)
            }
            for (index, descriptor) in scores.enumerated() {
                guard let id = descriptor.scores?.leagueID(text) else { continue }
                return Failover.LeagueChoice(id, isID: true, owner: CommonLeague.league(id) == nil ? index : nil)
            }
            return Failover.LeagueChoice(text, isID: false)
        }
    }
}

extension ProviderDescriptor {
    /// Its provider of scores or prices.
    func provider(under settings: Settings, leagues: [String]) -> (any Provider)? {
        (scores?.make ?? makePrices)?(settings, leagues)
    }
}
