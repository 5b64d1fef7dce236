/// The leagues that a provider offers, and which of them the venue has chosen.
package struct LeagueCatalogue: Equatable, Sendable {
    /// A choice that names no league, or several.
    package struct Miss: Equatable, Codable, Sendable {
        package let choice: String
        package let suggestions: [League]
    }

    package let leagues: [League]
    /// Whether a league that is not listed is unavailable.
    package let isComplete: Bool
    /// The ids of the chosen leagues, in the owner's order.
    package private(set) var chosen: [String] = []
    package private(set) var misses: [Miss] = []

    /// Each choice is an id or a name. One that `isID` accepts is tried even if it is not listed.
    package init(
        leagues: [League] = [], isComplete: Bool = true, choices: [String] = [], isID: (String) -> Bool = { _ in false }
    ) {
        self.leagues = leagues
        self.isComplete = isComplete
        for choice in choices {
            let lowercased = choice.lowercased()
            if isID(choice) || leagues.contains(where: { $0.id == lowercased }) {
                if !chosen.contains(lowercased) { chosen.append(lowercased) }
                continue
            }
            let key = choice.searchKey
            let exact = leagues.filter { $0.names.contains(key) }
            let candidates = (exact.isEmpty ? search(choice) : exact).footballFirst
            let id: String
            if exact.count != 1, let listed = CommonLeague.id(chosenBy: choice).flatMap(listedID(ofCommon:)) {
                id = listed
            } else if let other = Sports.otherLeagueID(chosenBy: choice), leagues.contains(where: { !$0.isFootball }) {
                id = other
            } else if candidates.count == 1 {
                id = candidates[0].id
            } else if let common = CommonLeague.league(lowercased) {
                id = common.id
            } else {
                let suggestions = candidates.isEmpty ? closest(to: choice) : candidates
                misses.append(Miss(choice: choice, suggestions: Array(suggestions.prefix(4))))
                continue
            }
            if !chosen.contains(id) { chosen.append(id) }
        }
    }

    /// Whether a choice is shaped like some provider's id, `152` or `ita.1`, and not like a name.
    package static func looksLikeID(_ choice: String) -> Bool {
        choice.allSatisfy(\.isNumber) || choice.contains(".") && !choice.contains(" ")
    }

    /// The chosen leagues. With no choice a plan can hold hundreds, so it is the first eight, those that are playing
    /// first.
    package func followed(playing: some Sequence<String> = []) -> [String] {
        guard chosen.isEmpty, misses.isEmpty else { return chosen }
        return Array((Array(playing) + offered.map(\.id)).uniqued().prefix(8))
    }

    /// The leagues to list unasked: only football's, until one of another sport is chosen.
    package var offered: [League] {
        chosen.contains { Sports.otherSport(ofLeague: $0) != nil } ? leagues : leagues.filter(\.isFootball)
    }

    package subscript(id: String) -> League? { leagues.first { $0.id == id } }

    /// This provider's id for one of the leagues in `CommonLeague`, if it is listed.
    package func listedID(ofCommon id: String) -> String? {
        (self[id] ?? leagues.first { CommonLeague.id(of: $0) == id })?.id
    }

    /// Whether the provider can be asked for a league.
    package func carries(_ id: String) -> Bool { !isComplete || self[id] != nil }

    /// The leagues in which every word of the query starts a word of the name, the country or the id.
    package func search(_ query: String) -> [League] {
        let wanted = query.searchKey.split(separator: " ")
        return leagues.filter { league in
            let sport = league.isFootball ? "" : league.sport.name.english
            let words = "\(league.country ?? sport) \(league.name) \(league.id)".searchKey.split(separator: " ")
            return wanted.allSatisfy { word in words.contains { word.count < 3 ? $0 == word : $0.hasPrefix(word) } }
        }
    }

    /// The leagues that a misspelt query may have meant, likeliest first.
    package func closest(to query: String) -> [League] {
        let key = query.searchKey
        func distance(_ league: League) -> Int {
            let longWords = league.name.searchKey.split(separator: " ").filter { $0.count > 4 }.map(String.init)
            let spellings = league.names + [league.id.searchKey] + longWords
            return spellings.map(key.edits(to:)).min() ?? .max
        }
        return leagues.filter { distance($0) <= max(2, key.count / 3) }.sorted { distance($0) < distance($1) }
    }
}

extension League {
    fileprivate var names: [String] { [name.searchKey, "\(country ?? "") \(name)".searchKey] }
}

extension [League] {
    /// Only the football leagues, if there are any, so that a word which fitted those goes on meaning them.
    fileprivate var footballFirst: [League] { contains(where: \.isFootball) ? filter(\.isFootball) : self }
}

/// An older screen of a fleet takes every league for football's, so the others are under keys that it does not read.
extension LeagueCatalogue: Codable {
    private struct Stored: Codable {
        let leagues: [League]
        let isComplete: Bool
        let chosen: [String]
        let misses: [Miss]
        let otherLeagues: [League]?
        let allChosen: [String]?
    }

    package init(from decoder: any Decoder) throws {
        let stored = try Stored(from: decoder)
        leagues = stored.leagues + (stored.otherLeagues ?? [])
        isComplete = stored.isComplete
        chosen = stored.allChosen ?? stored.chosen
        misses = stored.misses
    }

    package func encode(to encoder: any Encoder) throws {
        let others = leagues.filter { !$0.isFootball }
        let football = chosen.filter { Sports.otherSport(ofLeague: $0) == nil }
        try Stored(
            leagues: leagues.filter(\.isFootball), isComplete: isComplete, chosen: football, misses: misses,
            otherLeagues: others.isEmpty ? nil : others, allChosen: football == chosen ? nil : chosen
        ).encode(to: encoder)
    }
}
