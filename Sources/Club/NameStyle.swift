/// How much of a child's name the public wall shows.
package enum NameStyle: String, CaseIterable, Sendable {
    /// Marco R.
    case short
    /// Marco
    case first
    /// M. R.
    case initials
    case full

    /// Takes a name as "Marco Rossi" or "Rossi, Marco".
    package func shorten(_ name: String) -> String {
        let parts = name.split(separator: ",", maxSplits: 1).map { $0.split { $0.isWhitespace || "._".contains($0) } }
        let words = parts.count == 2 ? parts[1].prefix(1) + parts[0] : parts.flatMap { $0 }
        let initials = words.prefix(2).compactMap { $0.first(where: \.isLetter) }.map { "\($0.uppercased())." }
        let firstName = words.prefix(1).map(String.init)
        switch self {
        case .short: return (firstName + initials.dropFirst()).joined(separator: " ")
        case .first: return firstName.joined()
        case .initials: return initials.joined(separator: " ")
        case .full: return name
        }
    }
}
