import Core
import Sport

/// The one id of each league in a list of providers, and what each provider calls it. Providers are numbered from 0.
struct LeagueDirectory: Sendable {
    /// Each league of a list is an update of its own, and has its table fetched.
    private static let mostOfAWholePlan = 24

    /// With none, they are the leagues of the first provider's plan.
    private let given: [Failover.LeagueChoice]
    private let scoreProviders: Range<Int>
    /// Nil until a provider has sent its own.
    private var catalogues: [LeagueCatalogue?]
    private var failed: Set<Int> = []
    /// What was known before this start. It tells which league a provider's own number means while that one is down.
    private var stored = LeagueCatalogue()
    /// For each provider, its ids for the chosen leagues.
    private var ownIDs: [[String: String]] = []
    /// Of all the providers of scores.
    private(set) var catalogue = LeagueCatalogue()

    init(choices: [Failover.LeagueChoice], providerCount: Int, scoreProviders: Range<Int>) {
        given = choices
        self.scoreProviders = scoreProviders
        catalogues = Array(repeating: nil, count: providerCount)
        rebuild()
    }

    /// Whether a name is waiting for a provider's list.
    var hasUnknownName: Bool { !catalogue.misses.isEmpty && !scoreProviders.allSatisfy(hasAnswered) }

    func hasAnswered(_ provider: Int) -> Bool { catalogues[provider] != nil || failed.contains(provider) }

    func hasList(of provider: Int) -> Bool { catalogues[provider] != nil }

    func league(_ id: String) -> League { catalogue[id] ?? League(id: id, name: id) }

    /// Nil if the provider does not carry the league. Until it has said, it is taken to.
    func ownID(of id: String, at provider: Int) -> String? {
        catalogue.chosen.contains(id) ? ownIDs[provider][id] : findOwnID(of: id, at: provider)
    }

    func sharedID(of own: String, at provider: Int) -> String {
        ownIDs[provider].first { $0.value == own }?.key ?? catalogues[provider]?[own].flatMap(CommonLeague.id(of:))
            ?? own
    }

    /// Nil for a provider whose list could not be had. An earlier one then stays.
    mutating func record(_ catalogue: LeagueCatalogue?, of provider: Int) {
        if let catalogue { catalogues[provider] = catalogue } else { failed.insert(provider) }
        rebuild()
    }

    mutating func restore(_ catalogue: LeagueCatalogue) {
        stored = catalogue
        rebuild()
    }

    private var choices: [Failover.LeagueChoice] {
        guard given.isEmpty else { return given }
        let ids = catalogues[0]?.leagues.map(\.id) ?? stored.followed()
        return ids.prefix(Self.mostOfAWholePlan).map { Failover.LeagueChoice($0, isID: true, owner: 0) }
    }

    private mutating func rebuild() {
        let resolved = choices.map { $0.isID ? $0.text : id(named: $0.text) }
        let ids = resolved.compactMap { $0 }
        let listed = scoreProviders.flatMap { provider -> [League] in
            guard let own = catalogues[provider] else { return [] }
            let unlisted = own.chosen.filter { own[$0] == nil && !own.isComplete }.map { League(id: $0, name: $0) }
            return (own.leagues + unlisted).map { league in
                ids.contains(league.id) ? league : CommonLeague.id(of: league).flatMap(CommonLeague.league) ?? league
            }
        }
        let hasEveryList = scoreProviders.allSatisfy(hasList)
        let presumed = ids.compactMap { id in stored[id] ?? CommonLeague.league(id) }
        catalogue = LeagueCatalogue(
            leagues: (listed + (hasEveryList ? [] : presumed)).uniqued(by: \.id), isComplete: hasEveryList,
            choices: zip(resolved, choices).map { $0 ?? $1.text }, isID: ids.contains)
        ownIDs = catalogues.indices.map { provider in
            catalogue.chosen.reduce(into: [:]) { $0[$1] = findOwnID(of: $1, at: provider) }
        }
    }

    /// By the first provider that knows the name.
    private func id(named name: String) -> String? {
        let found = scoreProviders.lazy.compactMap { catalogues[$0] }.compactMap { own in
            LeagueCatalogue(leagues: own.leagues, choices: [name]).chosen.first.flatMap { own[$0] }
        }
        return found.first.map { CommonLeague.id(of: $0) ?? $0.id }
    }

    /// An id that is not a common one belongs to one provider, since another may use it for another league.
    private func findOwnID(of id: String, at provider: Int) -> String? {
        let own = catalogues[provider]
        if CommonLeague.league(id) == nil, provider == owner(of: id) { return own?.carries(id) == false ? nil : id }
        guard let common = CommonLeague.id(of: league(id)) else { return nil }
        return own == nil ? common : own?.listedID(ofCommon: common)
    }

    private func owner(of id: String) -> Int? {
        choices.first { $0.text == id }?.owner ?? scoreProviders.first { catalogues[$0]?[id] != nil }
            ?? scoreProviders.first { catalogues[$0]?.isComplete == false }
    }
}
