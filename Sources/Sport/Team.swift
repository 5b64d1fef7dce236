import Core

package struct Team: Equatable, Codable, Sendable {
    package var id: String?
    package private(set) var name: String
    /// The address of the club's crest.
    package let crest: String?
    package var givenShortName: String?
    package var abbreviation: String?
    /// `0xRRGGBB`
    package var colour: UInt32?
    package var secondColour: UInt32?
    /// True for what stands in a fixture until its team is known, such as "Semifinal 1 Winner".
    package var isPlaceholder: Bool?
    /// The team's form according to the provider, which may count every competition.
    package var form: Form?
    /// True for a team of the club whose wall this is.
    package var isOwn: Bool?

    package init(id: String? = nil, name: String, crest: String? = nil) {
        self.id = id
        self.name = name
        self.crest = crest
    }
}

extension Team {
    /// Whether the two are one team. Two clubs can have one name, and a provider has given two clubs one id.
    package func isSame(as other: Team) -> Bool {
        name == other.name && (id == other.id || id == nil || other.id == nil)
    }

    /// Whether the names are so alike that they may be two spellings of one. `Fenmouth A` and `Fenmouth B` are not.
    package static func areAlike(_ first: String, _ second: String) -> Bool {
        let names = [TeamName(first), TeamName(second)]
        let marks = names.map { $0.words.filter { $0.count == 1 || $0.contains(where: \.isNumber) } }
        guard marks[0] == marks[1] || marks.contains([]) else { return false }
        let keys = names.map { $0.words.joined() }
        let allowed = min(2, keys[0].count / 5)
        return names[0].distance(to: names[1]) != nil
            || abs(keys[0].count - keys[1].count) <= allowed && keys[0].edits(to: keys[1]) <= allowed
    }

    /// A copy to show under another name. The provider's short name goes, as it shortens the old one.
    package func renamed(_ name: String) -> Team {
        var team = self
        team.name = name
        team.givenShortName = nil
        return team
    }
}

extension Team {
    static let legalForms: Set<String> = ["ac", "afc", "as", "calcio", "cf", "fc", "sc", "ss", "ssc", "us"]
    private static let commonWords: Set<String> = [
        "albion", "athletic", "atletico", "city", "county", "pro", "real", "rovers", "sporting", "town", "united",
        "virtus", "wanderers",
    ]
    private static let wordsWithoutInitial: Set<String> = legalForms.union(commonWords)

    /// The name without what never tells two clubs apart: "Sheffield United FC" is "Sheffield Utd".
    package var shortName: String {
        if let givenShortName, givenShortName.count < name.count { return givenShortName }
        guard name.utf8.contains(UInt8(ascii: " ")) else { return name }
        let words = words(without: Self.legalForms).map { $0 == "United" ? "Utd" : $0 }
        let endsInNickname = ["Albion", "Athletic", "Rovers", "Town", "Wanderers"].contains(words.last)
        return words.dropLast(endsInNickname && words.count > 1 ? 1 : 0).joined(separator: " ")
    }

    /// The short name with one word cut to an initial, for where there is little space: "R. Trastevere", "Harbour C."
    ///
    /// Dropping a word instead would make one name of a city's two clubs.
    package var compactName: String {
        var words = shortName.split(separator: " ").map(String.init)
        guard words.count > 1, words.allSatisfy({ $0.first?.isLetter == true }) else { return shortName }
        let ending = words[words.count - 1].lowercased()
        let isCommonEnding = ending == "utd" || Self.commonWords.contains(ending)
        let cut = isCommonEnding ? words.count - 1 : 0
        if words[cut].count > 2 { words[cut] = "\(words[cut].prefix(1))." }
        return words.joined(separator: " ")
    }

    /// Up to three capitals, for a badge where there is no crest.
    package var initials: String {
        if let abbreviation, abbreviation.count <= 3 { return abbreviation }
        let words = words(without: Self.wordsWithoutInitial).filter { $0.first?.isLetter == true }
        let letters = words.count >= 3 ? words.compactMap(\.first) : Array(words.joined().filter(\.isLetter))
        return String(String(letters.isEmpty ? Array(name) : letters).uppercased().prefix(3))
    }

    /// Its initials, unless another team has them too: then the two Sheffields are "SHU" and "SHW".
    package func initials(among others: some Sequence<Team>) -> String {
        let usual = initials
        guard abbreviation == nil else { return usual }
        let words = words(without: Self.legalForms)
        guard words.count > 1, others.contains(where: { $0.name != name && $0.initials == usual }) else { return usual }
        return (words[0].prefix(2) + words[words.count - 1].prefix(1)).uppercased()
    }

    private func words(without dropped: Set<String>) -> [String] {
        let all = name.unicodeScalars.split(separator: " ").map(String.init)
        let kept = all.filter { !dropped.contains($0.lowercased()) }
        return kept.isEmpty ? all : kept
    }
}
