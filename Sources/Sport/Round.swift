import Core

/// A competition's round, under one name whatever the provider calls it.
///
///     Round(name: "1/8-finals")?.description  // "Round of 16"
package enum Round: Hashable, CustomStringConvertible, Sendable {
    case final, thirdPlace, semiFinal, quarterFinal
    /// A knockout round with so many teams.
    case last(Int)
    /// A league's matchday.
    case numbered(Int)
    /// Any other stage, in the provider's words.
    case other(String)

    /// A name with none of these is a season's or a division's, not a round's.
    private static let stageWords = ["round", "stage", "phase", "playoff", "final", "qualif"]

    /// Nil for a name that is not a round's, such as `2025-26-english-premier-league` or `Regular Season`.
    package init?(name: String) {
        let words = name.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
        let joined = words.joined()
        let numbers = words.compactMap { UInt8($0) }.map(Int.init)
        if ["final", "finals"].contains(joined) {
            self = .final
        } else if joined.contains("3rdplace") || joined.contains("thirdplace") {
            self = .thirdPlace
        } else if joined.contains("semifinal") {
            self = .semiFinal
        } else if joined.contains("quarterfinal") {
            self = .quarterFinal
        } else if joined.contains("roundof") || joined.contains("rdof"), let teams = numbers.last {
            self = .knockout(teams: teams)
        } else if words.last?.hasPrefix("final") == true, numbers.count == 2, numbers[0] == 1 {
            self = .knockout(teams: 2 * numbers[1])
        } else if let number = numbers.first, [joined, "round" + joined].contains("round\(number)") {
            self = .numbered(number)
        } else if Self.stageWords.contains(where: joined.contains) {
            let text = words.map { $0.count == 1 ? $0.uppercased() : $0 }.joined(separator: " ")
            self = .other(text.prefix(1).uppercased() + text.dropFirst())
        } else {
            return nil
        }
    }

    private static func knockout(teams: Int) -> Round {
        [2: .final, 4: .semiFinal, 8: .quarterFinal][teams] ?? .last(teams)
    }

    /// In English. `init(name:)` reads it back.
    package var description: String {
        switch self {
        case .final: "Final"
        case .thirdPlace: "Third-place match"
        case .semiFinal: "Semi-final"
        case .quarterFinal: "Quarter-final"
        case .last(let teams): "Round of \(teams)"
        case .numbered(let number): "Round \(number)"
        case .other(let name): name
        }
    }

    /// Whether its losers are known to go out.
    package var isKnockout: Bool {
        switch self {
        case .final, .thirdPlace, .semiFinal, .quarterFinal, .last: true
        case .numbered, .other: false
        }
    }

    /// Whether its matches earn points in a table.
    var isForPoints: Bool {
        guard case .other = self else { return !isKnockout }
        return !mentions(["playoff", "playin", "qualif", "final", "knockout"])
    }

    /// Whether its losers may go out, as in a cup's "Third round".
    var mayBeKnockout: Bool {
        guard case .other = self else { return isKnockout }
        return !mentions(["group", "league", "regular"])
    }

    private func mentions(_ words: [String]) -> Bool {
        words.contains(where: description.lowercased().filter(\.isLetter).contains)
    }
}

extension Round: Codable {
    package init(from decoder: any Decoder) throws {
        let name = try String(from: decoder)
        self = Round(name: name) ?? .other(name)
    }

    package func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
