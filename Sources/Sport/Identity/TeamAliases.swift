import Core

/// Decides, with caution, whether two providers' names mean one team.
///
///     TeamAliases().likeness(of: "Wolves", to: "Wolverhampton Wanderers FC")  // .same
///     TeamAliases().likeness(of: "Milan", to: "Inter Milan")  // .different
///
/// The owner's word comes first. Then the squad must be the same: men, women or one youth side. A name in the built-in
/// table is only ever what the table says. Of two other names, one may have words that the other lacks.
package struct TeamAliases: Equatable, Sendable {
    package enum Likeness: Comparable, Sendable {
        case different
        /// One name is part of the other, so it is the same team unless a third fits too.
        case alike
        case same
    }

    /// Two names that the owner says are one team's, written `Wolves = Wolverhampton`.
    package struct Pair: Hashable, CustomStringConvertible, Sendable {
        package let first: String
        package let second: String

        /// Leaves out of the names whatever would split a list of settings.
        package init(_ first: String, _ second: String) {
            func plain(_ name: String) -> String {
                name.split { $0.isWhitespace || ",;\"=#".contains($0) }.joined(separator: " ")
            }
            self.first = plain(first)
            self.second = plain(second)
        }

        package init?(text: String) {
            let names = text.split(separator: "=").map(String.init)
            guard names.count == 2, !names.contains(where: \.searchKey.isEmpty) else { return nil }
            self.init(names[0], names[1])
        }

        package var description: String { "\(first) = \(second)" }
    }

    /// By each of the owner's names, as a search key: the names that it is joined to.
    private var joined: [String: [String]] = [:]

    package init(joining pairs: [Pair] = []) {
        for pair in pairs {
            joined[pair.first.searchKey, default: []].append(pair.second)
            joined[pair.second.searchKey, default: []].append(pair.first)
        }
    }

    package func likeness(of first: String, to second: String) -> Likeness {
        names(for: first).flatMap { one in names(for: second).map { Self.likeness(of: one, to: $0) } }.max()
            ?? .different
    }

    private func names(for name: String) -> [String] { [name] + (joined.isEmpty ? [] : joined[name.searchKey] ?? []) }

    private static func likeness(of first: String, to second: String) -> Likeness {
        if first == second { return .same }
        let one = ComparableName(first)
        let other = ComparableName(second)
        guard one.squad == other.squad, !one.words.isEmpty else { return .different }
        if one.words == other.words { return .same }
        let rows = [Self.rows[one.words], Self.rows[other.words]]
        guard rows == [nil, nil] else { return rows[0] == rows[1] ? .same : .different }
        return one.isPart(of: other) || other.isPart(of: one) ? .alike : .different
    }

    /// The one of these teams that a name means; nil for none, or for several that fit equally well.
    package func team(named name: String, among teams: [Team]) -> Team? {
        teams.onlyBest { likeness(of: name, to: $0.name) }
    }

    /// Two names that are not different have at least one of these in common.
    func indexKeys(of name: String) -> [String] {
        names(for: name).flatMap { name -> [String] in
            let comparable = ComparableName(name)
            let keys = Self.rows[comparable.words].map { ["\($0)"] } ?? comparable.distinctiveWords.map(String.init)
            return keys.isEmpty ? [name] : keys
        }
    }

    /// Whether the table has both names, as two teams'.
    static func tellsApart(_ first: String, from second: String) -> Bool {
        Set([first, second].compactMap { rows[ComparableName($0).words] }).count == 2
    }

    /// For each spelling in the table, the number of its team.
    private static let rows: [[Substring]: Int] = {
        let teams = table.split { $0 == "\n" || $0 == ";" }.enumerated()
        let spellings = teams.flatMap { row, names in
            names.split(separator: ",").map { (ComparableName(String($0)).words, row) }
        }
        return Dictionary(spellings) { first, _ in first }
    }()
}

extension Array {
    /// The element that fits best; nil if none fits, or two fit equally well.
    package func onlyBest(by likeness: (Element) -> TeamAliases.Likeness) -> Element? {
        let likenesses = map(likeness)
        guard let best = likenesses.max(), best > .different, likenesses.count(where: { $0 == best }) == 1 else {
            return nil
        }
        return likenesses.firstIndex(of: best).map { self[$0] }
    }
}
