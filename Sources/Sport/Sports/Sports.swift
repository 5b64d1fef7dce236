import Core

/// The one list of sports. A league's id says which it is of, so nothing that is stored or sent needs to.
///
///     Sports.sport(ofLeague: "hockey/nhl").id  // "ice_hockey"
package enum Sports {
    package static let football: any SportRules = Football()

    /// All but football.
    package static let others: [any SportRules] = [
        Basketball(),
        AmericanFootball(),
        IceHockey(),
        Baseball(),
        Rugby(),
        Tennis(),
    ]

    package static var otherLeagues: [League] { others.flatMap(\.leagues).map(\.league) }

    package static func sport(ofLeague id: String) -> any SportRules { otherSport(ofLeague: id) ?? football }

    /// Nil for a football league.
    package static func otherSport(ofLeague id: String) -> (any SportRules)? {
        guard let slash = id.utf8.firstIndex(of: UInt8(ascii: "/")) else { return nil }
        return others.first { $0.leaguePrefix.utf8.elementsEqual(id.utf8[..<slash]) }
    }

    /// The id of the league of another sport that a whole name or a path means: `NBA`, `six nations`, `basketball/fiba`.
    package static func otherLeagueID(chosenBy choice: String) -> String? {
        let path = choice.lowercased().split(separator: "/").map { $0.filter { !$0.isWhitespace } }
        if path.count == 2, path[1].allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "._-".contains($0)) }),
            path[1].contains(where: { $0 != "." })
        {
            return otherSport(ofLeague: path[0] + "/").map { _ in path.joined(separator: "/") }
        }
        let key = choice.searchKey
        return others.lazy.flatMap(\.leagues).first { $0.names.contains { $0.searchKey == key } }?.league.id
    }
}

/// A league that can be chosen by name.
package struct NamedLeague: Sendable {
    let league: League
    let names: [String]

    /// The first name is the one that is shown.
    init(_ id: String, _ name: String, _ otherNames: String...) {
        league = League(id: id, name: name)
        names = [name] + otherNames
    }
}

extension League {
    package var sport: any SportRules { Sports.sport(ofLeague: id) }
    package var isFootball: Bool { Sports.otherSport(ofLeague: id) == nil }

    /// What it is listed under: its country in football, and otherwise its sport's id.
    package var category: String { Sports.otherSport(ofLeague: id)?.id ?? country ?? "" }
}

extension Match {
    package var sport: any SportRules { league.sport }
}
