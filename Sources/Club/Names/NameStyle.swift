import Core

/// How much of a child's name the public sees.
package enum NameStyle: String, CaseIterable, Sendable {
    /// Marco R.
    case short
    /// Marco
    case first
    /// M. R.
    case initials
    case full

    /// `letters` is how much of the surname the `short` style gives. It never gives all of it.
    package func shorten(_ name: PersonName, letters: Int = 1) -> String {
        func start(of part: String, letters: Int = 1) -> String {
            let all = part.filter(\.isLetter)
            guard let initial = all.first else { return "" }
            return initial.uppercased() + all.dropLast().prefix(letters).dropFirst().lowercased() + "."
        }
        return switch self {
        case .short: "\(name.first) \(start(of: name.surname, letters: letters))".asOneLine
        case .first: name.first
        case .initials: "\(start(of: name.first)) \(start(of: name.surname))".asOneLine
        case .full: name.full
        }
    }
}
