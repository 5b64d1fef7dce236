extension String {
    /// The small words that a surname can start with.
    package static let surnameParticles: Set<String> = [
        "al", "da", "de", "del", "della", "den", "der", "di", "dos", "el", "la", "le", "lo", "mac", "ter", "van", "von",
    ]

    /// What a commentator calls the player of this name: "Anna de Vries", "A. de Vries" and "de Vries A." agree.
    package var surname: String {
        let all = split(separator: " ")
        let words = all.filter { !$0.hasSuffix(".") }
        guard words.count == all.count else { return words.isEmpty ? self : words.joined(separator: " ") }
        let particle = words.firstIndex { Self.surnameParticles.contains($0.lowercased()) }
        return words[(particle ?? Swift.max(0, words.count - 1))...].joined(separator: " ")
    }
}
