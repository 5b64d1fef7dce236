/// A team, and the name of a league that it plays in, which tells it from another of the same name.
package struct ListedTeam: Equatable, Sendable {
    package let team: Team
    package let league: String?

    package init(_ team: Team, in league: String? = nil) {
        self.team = team
        self.league = league
    }
}

extension [ListedTeam] {
    /// Of several listings of one team, the first is kept.
    package var withoutDuplicates: [ListedTeam] {
        var kept: [String: [Team]] = [:]
        return filter { listed in
            let isNew = kept[listed.team.name]?.contains(where: listed.team.isSame) != true
            if isNew { kept[listed.team.name, default: []].append(listed.team) }
            return isNew
        }
    }
}

/// Some teams, each once, ready to be searched by name.
package struct TeamIndex: Sendable {
    /// A class, since a search passes over thousands and a `Team` is slow to copy.
    private final class Entry: Sendable {
        let team: Team
        /// The search keys of its name and its short name, after that of its translation if it has one.
        let keys: [String]
        /// Those of all the keys.
        let words: [String]

        init(team: Team, keys: [String]) {
            self.team = team
            self.keys = keys
            words = keys.flatMap { $0.utf8.split(separator: UInt8(ascii: " ")) }.map {
                String(decoding: $0, as: UTF8.self)
            }
        }
    }

    private var entries: [Entry]
    /// The teams that share a name, by that name.
    private let namesakes: [String: [ListedTeam]]

    private let aliases: TeamAliases

    package init(_ listed: [ListedTeam] = [], aliases: TeamAliases = TeamAliases()) {
        self.aliases = aliases
        let listed = listed.withoutDuplicates
        entries = listed.map { Entry(team: $0.team, keys: [$0.team.name.searchKey, $0.team.shortName.searchKey]) }
            .sorted { $0.keys[0] < $1.keys[0] }
        namesakes = Dictionary(grouping: listed, by: \.team.name).filter { $0.value.count > 1 }
    }

    /// A copy that also finds each team by the name that it is shown under, and lists them in that order.
    ///
    /// It is for searching only: what a saved reference means must not depend on the language.
    package func searchable(by shownName: (Team) -> String) -> TeamIndex {
        var index = self
        var isRenamed = false
        for (place, entry) in entries.enumerated() {
            let name = shownName(entry.team)
            guard name != entry.team.name else { continue }
            index.entries[place] = Entry(team: entry.team, keys: [name.searchKey] + entry.keys)
            isRenamed = true
        }
        if isRenamed { index.entries.sort { $0.keys[0] < $1.keys[0] } }
        return index
    }

    package var isEmpty: Bool { entries.isEmpty }

    /// The team's name, followed by its id where another team has that name too.
    package func uniqueName(of team: Team) -> String {
        guard namesakes[team.name] != nil, let id = team.id else { return team.name }
        return "\(team.name) (\(id))"
    }

    package subscript(uniqueName name: String) -> Team? { entries.first { uniqueName(of: $0.team) == name }?.team }

    /// The team's league, where another team has the same name; else nil.
    package func distinguishingLeague(of team: Team) -> String? {
        namesakes[team.name]?.first { $0.team.isSame(as: team) }?.league
    }

    /// Every team that the query fits, whatever its case and accents, the best fits first.
    package func search(_ query: String) -> [Team] { fits(query).flatMap { $0 } }

    /// The teams that the query fits or, with none, those that it may have meant.
    package func searchOrClosest(_ query: String) -> [Team] {
        let found = search(query)
        return found.isEmpty ? closest(to: query) : found
    }

    /// Only the best fits, so that a whole name is not ambiguous for being part of another.
    package func bestFits(_ query: String) -> [Team] { fits(query).first { !$0.isEmpty } ?? [] }

    /// The teams that a misspelt query may have meant.
    package func closest(to query: String) -> [Team] {
        let key = query.searchKey
        guard key.count > 3 else { return [] }
        return best { entry in
            let edits = (entry.keys + entry.keys[0].split(separator: " ").map(String.init)).map(key.edits(to:)).min()
            return edits.flatMap { $0 <= key.count / 4 ? $0 : nil }
        }
    }

    /// The teams that a saved reference means; none if it is ambiguous. A reserve provider may list one again.
    package func teams(for reference: SavedReference, at provider: String) -> [Team] {
        let found = bestTeams(for: reference, at: provider)
        let isFromReserve = reference.id(at: provider).flatMap(ReserveID.init(text:)) != nil
        let others = entries.lazy.map(\.team).filter { isFromReserve || $0.isFromReserve }
        let name = found.first?.name ?? reference.name
        let again = others.filter { aliases.likeness(of: name, to: $0.name) == .same }
        let all = (found + again).uniqued { [$0.name, $0.id] }
        return all.isEmpty ? aliases.team(named: name, among: Array(others)).map { [$0] } ?? [] : all
    }

    private func bestTeams(for reference: SavedReference, at provider: String) -> [Team] {
        let key = reference.name.searchKey
        let named = entries.filter { $0.keys.contains(key) }.map(\.team)
        if let id = reference.id(at: provider) { return teams(withID: id, name: reference.name, among: named) }
        guard named.isEmpty else { return named }
        let numbered = entries.filter { $0.team.id == reference.name }.map(\.team)
        guard numbered.isEmpty else { return numbered }
        func aliased() -> Team? { aliases.team(named: reference.name, among: entries.map(\.team)) }
        if reference.isFromProvider, let team = aliased() { return [team] }

        // A whole name is not part of another club's, as Milan is of Inter Milan.
        let partial = entries.filter {
            !reference.isFromProvider && !key.isEmpty && " \($0.keys[0])".contains(" \(key)")
        }.map(\.team)
        if partial.count == 1 { return partial }
        let name = TeamName(reference.name)
        let alike = best {
            guard !reference.isFromProvider || !TeamAliases.tellsApart(reference.name, from: $0.team.name) else {
                return nil
            }
            return [$0.team.name, $0.team.givenShortName].compactMap { $0.flatMap { name.distance(to: TeamName($0)) } }
                .min()
        }
        return alike.count == 1 ? alike : aliased().map { [$0] } ?? []
    }

    /// The id decides. `named` are the teams with the saved name, which tells apart two clubs that were given one id.
    private func teams(withID id: String, name: String, among named: [Team]) -> [Team] {
        let exact = named.filter { $0.id == id || $0.id == nil }
        guard exact.isEmpty else { return exact }
        let numbered = entries.filter { $0.team.id == id }.map(\.team)
        let renamed = numbered.filter { TeamName(name).distance(to: TeamName($0.name)) != nil }
        guard renamed.isEmpty else { return renamed }
        // The id has passed to a stranger while the name is still there, so the provider has renumbered its teams.
        return !numbered.isEmpty && named.count == 1 ? named : numbered
    }

    /// Those with this id or name; then the others with a word that starts with each of its words; then the others that
    /// hold it anywhere.
    private func fits(_ query: String) -> [[Team]] {
        let key = query.searchKey
        guard !key.isEmpty else { return [] }
        let spellings = [key.split(separator: " "), TeamName(query).words].map { $0.map(String.init) }.uniqued()
        let isLongEnoughForAnywhere = key.count > 2
        var groups: [[Team]] = [[], [], []]
        for entry in entries {
            func startsWord(_ word: String) -> Bool { entry.words.contains { $0.hasPrefix(word) } }
            if entry.team.id == query || entry.keys.contains(key) {
                groups[0].append(entry.team)
            } else if spellings.contains(where: { $0.allSatisfy(startsWord) }) {
                groups[1].append(entry.team)
            } else if isLongEnoughForAnywhere, entry.keys[0].contains(key) {
                groups[2].append(entry.team)
            }
        }
        return groups
    }

    private func best(by distance: (Entry) -> Int?) -> [Team] {
        let distances = entries.map(distance)
        guard let least = distances.compactMap({ $0 }).min() else { return [] }
        return zip(entries, distances).filter { $1 == least }.map(\.0.team)
    }
}
