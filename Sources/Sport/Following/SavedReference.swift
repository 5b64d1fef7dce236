import Core
import FoundationEssentials

/// A team, a league or a match as it is saved in the settings: `Internazionale (espn:110)`.
///
/// The id outlasts a change of name, and the name outlasts a change of provider. Typed by hand, it may be either alone.
package struct SavedReference: Hashable, CustomStringConvertible, Sendable {
    package let name: String
    private let provider: String?
    private let id: String?

    /// Leaves out of the name whatever would split a list of settings, and an id that could not be read back.
    package init(name: String, id: String?, provider: String) {
        self.name = name.split { $0.isWhitespace || ",;\"".contains($0) }.joined(separator: " ")
        self.id = id.flatMap { Self.isPlain($0) ? $0 : nil }
        self.provider = self.id == nil ? nil : provider
    }

    package init(text: String) {
        let opening = text.hasSuffix(")") ? text.lastIndex(of: "(") : nil
        let parts = opening.map { text[$0...].dropFirst().dropLast().split(separator: ":") } ?? []
        guard let opening, parts.count == 2, parts.allSatisfy(Self.isPlain) else {
            name = text
            provider = nil
            id = nil
            return
        }
        name = text[..<opening].split(separator: " ").joined(separator: " ")
        provider = String(parts[0])
        id = String(parts[1])
    }

    package var description: String { id.map { "\(name) (\(provider ?? ""):\($0))" } ?? name }

    /// Nil when it was saved under another provider, or typed by hand.
    package func id(at provider: String) -> String? { provider == self.provider ? id : nil }

    /// Whether its name is a provider's whole name for the team, and not what somebody typed.
    var isFromProvider: Bool { provider != nil }

    private static func isPlain(_ word: some StringProtocol) -> Bool {
        !word.isEmpty && word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "._-/".contains($0)) }
    }
}

extension Team {
    package func reference(at provider: String) -> SavedReference {
        SavedReference(name: name, id: id, provider: provider)
    }
}

extension Match {
    package func reference(at provider: String) -> SavedReference {
        SavedReference(
            name: "\(Day(utc: kickoff)) \(teams.home.name) v \(teams.away.name)", id: id.rawValue, provider: provider)
    }
}

/// The parts of a match's name, as in `2026-03-14 Oakhollow v Fenmouth`.
extension SavedReference {
    var matchDay: Day? { Day(text: name.prefix(10)) }

    var matchTeams: Sides<String>? {
        let names = name.dropFirst(11).split(separator: " v ")
        return names.count == 2 ? Sides(home: String(names[0]), away: String(names[1])) : nil
    }
}

/// Lists of references, as the settings hold them.
extension [String] {
    /// Removes the `entries` that already refer to something or, if there are none, adds its reference.
    package func toggling(_ reference: SavedReference, existing entries: [String]) -> [String] {
        entries.isEmpty ? self + [reference.description] : filter { !entries.contains($0) }
    }

    /// Also drops the matches that are so long past that they can no longer be merely postponed. The clock
    /// alone does not decide that: the new match's kick-off must bear it out.
    package func togglingPoster(of match: Match, at provider: String, on now: Date) -> [String] {
        let recent = filter { entry in
            guard let day = Day(text: entry.prefix(10)) else { return true }
            return day.utcMidnight + 90 * .day > Swift.min(now, match.kickoff)
        }
        let existing = filter { match.isNamed(by: SavedReference(text: $0), at: provider) }
        return recent.toggling(match.reference(at: provider), existing: existing)
    }
}
