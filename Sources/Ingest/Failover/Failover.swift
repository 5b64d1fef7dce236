import Betting
import Core
import FoundationEssentials
import Sport
import Updates

/// Makes one source of a list of providers: it decides whom to ask for what, and gives their answers as one provider's.
///
///     failover.receive(update, from: 1, at: now)
///     let updates = failover.advance(at: now)
///     let next = failover.demands[1]
///
/// Each league comes from the first provider that carries it and is healthy. Those before that one go on being asked,
/// to see them recover, and those after it are left alone. It reads no clock and does no I/O.
package struct Failover: Sendable {
    package struct Provider: Sendable {
        let id: String
        /// As people know it, and as its updates have it.
        let name: String

        package init(id: String, name: String) {
            self.id = id
            self.name = name
        }
    }

    /// One entry of `scores.leagues`.
    package struct LeagueChoice: Sendable {
        package let text: String
        /// False for a name that only a provider's own list can tell.
        let isID: Bool
        /// The provider whose own id it is; nil for a common one.
        package let owner: Int?

        package init(_ text: String, isID: Bool, owner: Int? = nil) {
            self.text = text
            self.isID = isID
            self.owner = owner
        }
    }

    package struct Configuration: Sendable {
        /// Those of scores in order of preference, and then any that give only prices.
        let providers: [Provider]
        let scoreProviders: Range<Int>
        /// In order of preference. Nil takes each league's prices from whoever gives its scores.
        let priceProviders: [Int]?
        let choices: [LeagueChoice]
        let aliases: TeamAliases
        let calendar: VenueCalendar
        package var kinds: Set<DataKind> = Set(DataKind.allCases)
        /// The kick-offs that are wanted, in place of the venue's day.
        package var span: Range<Date>?
        /// Whether reserves are asked too, to check them.
        package var asksEveryProvider: Bool = false

        package init(
            providers: [Provider], scoreCount: Int, priceProviders: [Int]?, choices: [LeagueChoice],
            aliases: TeamAliases,
            calendar: VenueCalendar
        ) {
            self.providers = providers
            scoreProviders = 0..<scoreCount
            self.priceProviders = priceProviders
            self.choices = choices
            self.aliases = aliases
            self.calendar = calendar
        }
    }

    /// What is known of one provider.
    struct ProviderState: Sendable {
        var stepBackFilter = StepBackFilter()
        /// By shared league id.
        var scores: [String: ProviderScores] = [:]
        /// The day's prices, where they come apart from the scores.
        var prices: [DataKey: ProviderScores.Part] = [:]
        var listFault: Fault?
    }

    /// What has been given out for one league.
    struct LeagueState: Sendable {
        var provider: Int?
        var priceProvider: Int?
        var shown = ShownScores()
        var last: Update?
        /// Those from before this start, which need not be paid for again until they are due.
        var storedPrices: (quotes: [Quote], origin: Update.PricesOrigin)?
        var doubts: [[TeamAliases.Pair]] = []
    }

    let configuration: Configuration
    var directory: LeagueDirectory
    var register: MatchRegister
    var states: [ProviderState]
    /// By shared league id.
    var served: [String: LeagueState] = [:]
    var secondary = SecondaryData()
    var lastPriceFault: SourceFault?
    /// Why no league is served, where none is.
    var lastLeagueFault: Fault?
    private var hasNewList = false

    /// What the reader wants.
    package var demand: Demand = Demand()
    /// False while each key is asked for only once, so that no reply is ever late.
    package var isPolled: Bool = true
    /// What to ask of each provider, as of the last `advance`. Nil for one that is not needed.
    package internal(set) var demands: [Demand?]

    package init(_ configuration: Configuration) {
        let count = configuration.providers.count
        self.configuration = configuration
        directory = LeagueDirectory(
            choices: configuration.choices, providerCount: count, scoreProviders: configuration.scoreProviders)
        register = MatchRegister(providerIDs: configuration.providers.map(\.id), aliases: configuration.aliases)
        states = Array(repeating: ProviderState(), count: count)
        demands = Array(repeating: nil, count: count)
    }

    /// The time on the steady clock by which `advance` should be called.
    package var nextDeadline: TimeInterval? { states.flatMap(\.scores.values).compactMap(\.nextDeadline).min() }

    /// Takes in what was given out before this start, so that ids stay and no score goes back.
    package mutating func restore(_ stored: [Update], at now: ClockReading) {
        let span = span(at: now)
        for update in stored.sorted(by: { $0.date > $1.date }) where !update.key.isFromConsole {
            if let catalogue = update.content.catalogue { directory.restore(catalogue) }
            register.restore(update.content.matches, at: now.date)
            register.restore(
                update.content.teams + (update.content.table?.groups.flatMap(\.rows).map(\.team) ?? []),
                in: update.key.part)
            secondary.restore(update)
            guard update.kind == .matches, update.date < now.date + .minute else { continue }
            let today = update.content.matches.filter { span.contains($0.kickoff) }.map { match in
                var match = match
                match.source = match.source ?? update.provider
                return match
            }
            for (league, matches) in Dictionary(grouping: today, by: \.league.id) {
                served[league, default: LeagueState()].shown.restore(matches, from: update.date, at: now)
            }
            if let origin = update.pricesOrigin, served[update.key.part]?.storedPrices == nil {
                served[update.key.part]?.storedPrices = (update.content.quotes?.filter { !$0.isInPlay } ?? [], origin)
            }
        }
    }

    package mutating func receive(_ update: Update, from provider: Int, at now: ClockReading) {
        switch update.key {
        case .leagues:
            states[provider].listFault = update.content.fault
            if update.content != .unchanged { directory.record(update.content.catalogue, of: provider) }
            hasNewList = true
        case .matches:
            receiveScores(states[provider].stepBackFilter.filter(update, at: now.uptime), from: provider, at: now)
        case .odds(match: nil), .liveOdds:
            receivePrices(update, from: provider, at: now)
        default:
            receiveSecondary(update, from: provider, at: now)
        }
    }

    /// Decides who serves each league, and returns what is new. It also works out `demands`.
    package mutating func advance(at now: ClockReading) -> [Update] {
        demands = states.map { _ in nil }
        let wantsEveryList = configuration.kinds == [.leagues] || directory.hasUnknownName
        let useful = configuration.kinds.contains(.odds) ? states.indices : configuration.scoreProviders
        for provider in useful where provider == 0 || isPolled || wantsEveryList || configuration.asksEveryProvider {
            ask(provider) { _ in }
        }
        let wantsScores = configuration.kinds.contains(.matches) && !demand.isAsleep && now.isClockSet
        let updates = catalogueUpdate(at: now) + (wantsScores ? serveScores(at: now) : []) + serveSecondary(at: now)
        for provider in states.indices {
            let asked = demands[provider]?.scoreLeagues ?? []
            for league in states[provider].scores.keys {
                let isAsked = directory.ownID(of: league, at: provider).map(asked.contains) ?? false
                if !isAsked, directory.hasAnswered(provider) || !wantsScores {
                    states[provider].scores[league]?.stopAsking()
                }
            }
        }
        return updates
    }

    func span(at now: ClockReading) -> Range<Date> {
        configuration.span ?? configuration.calendar.spanOfInterest(at: now.date)
    }

    /// Those of some providers that carry a league, in order.
    func carriers(of league: String, among providers: some Sequence<Int>) -> [Int] {
        providers.filter { directory.ownID(of: league, at: $0) != nil }
    }

    /// Adds to what a provider is asked for. Until it has listed its leagues, that list is all.
    mutating func ask(_ provider: Int, for change: (inout Demand) -> Void) {
        var own = demands[provider] ?? Demand()
        if demands[provider] == nil {
            own.scoreLeagues = []
            own.wantsLiveScores = false
        }
        own.isAsleep = demand.isAsleep
        if directory.hasAnswered(provider) { change(&own) }
        demands[provider] = own
    }

    private mutating func catalogueUpdate(at now: ClockReading) -> [Update] {
        guard hasNewList, configuration.kinds.contains(.leagues), !directory.hasUnknownName else { return [] }
        hasNewList = false
        let failed = configuration.scoreProviders.compactMap { states[$0].listFault }
        let hasNoList = !configuration.scoreProviders.contains(where: directory.hasList)
        if hasNoList, failed.count < configuration.scoreProviders.count { return [] }
        let content: Update.Content = hasNoList ? .failed(failed[0]) : .leagues(directory.catalogue)
        return [
            Update(
                .leagues, provider: configuration.providers[0].name, date: now.date, interval: .day, content: content)
        ]
    }
}
