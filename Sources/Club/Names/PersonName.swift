import Core
import Sport

/// A name in its two parts, of which the public may see only the first in full.
package struct PersonName: Hashable, Sendable {
    package enum Order: String, CaseIterable, Sendable {
        case firstNameFirst, surnameFirst
    }

    /// A double first name is one of these and then one of the next, as in Gian Luca or Maria Sole.
    private static let firstHalves: Set<String> = [
        "ana", "anna", "anne", "gian", "jean", "jose", "juan", "maria", "marie", "miguel", "pier",
    ]
    private static let secondHalves: Set<String> = [
        "angel", "antonio", "carlo", "carlos", "chiara", "claire", "grazia", "jose", "luca", "luigi", "luis", "manuel",
        "marco", "maria", "marie", "pablo", "paola", "paolo", "pierre", "sole", "sophie", "teresa", "vittoria",
    ]

    package let first: String
    package let surname: String

    package init(first: String, surname: String) {
        self.first = first
        self.surname = surname
    }

    /// Splits a name that was written in one piece. A comma or a surname in capitals outweighs `order`.
    ///
    /// A middle word is taken for part of the surname, which shows less, unless it makes a well-known double name.
    package init(_ text: String, order: Order = .firstNameFirst) {
        let parts = text.split(separator: ",", maxSplits: 1).map(\.asOneLine)
        guard parts.count < 2 else {
            self.init(first: parts[1], surname: parts[0])
            return
        }
        // A name with no spaces may be a username, such as marco.rossi.
        let line = parts.joined()
        let words = line.split(whereSeparator: (line.contains(" ") ? " " : "._").contains).map(String.init)
        let isSurnameFirst = (Self.order(shownBy: words) ?? order) == .surnameFirst
        let pair = (isSurnameFirst ? words.suffix(2) : words.prefix(2)).map(\.searchKey)
        let isDouble = words.count > 2 && Self.firstHalves.contains(pair[0]) && Self.secondHalves.contains(pair[1])
        let count = isDouble ? 2 : 1
        self.init(
            first: (isSurnameFirst ? words.suffix(count) : words.prefix(count)).joined(separator: " "),
            surname: (isSurnameFirst ? words.dropLast(count) : words.dropFirst(count)).joined(separator: " "))
    }

    package var full: String { "\(first) \(surname)".asOneLine }

    /// Whether it is short enough to be saved.
    package var fits: Bool { full.unicodeScalars.count <= RankedPlayer.longestName }

    /// Equal for one person, whatever the order of the words, their case or their accents.
    package var key: String { full.nameKey.split(separator: " ").sorted().joined(separator: " ") }

    private static func order(shownBy words: [String]) -> Order? {
        guard words.count > 1, let first = words.first, let last = words.last else { return nil }
        func isInCapitals(_ word: String) -> Bool {
            word.count > 2 && word == word.uppercased() && word != word.lowercased()
        }
        if isInCapitals(first) != isInCapitals(last) { return isInCapitals(first) ? .surnameFirst : .firstNameFirst }
        return words.count > 2 && String.surnameParticles.contains(first.lowercased()) ? .surnameFirst : nil
    }
}
