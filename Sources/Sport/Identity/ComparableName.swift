import Core

/// A team's name without what providers add or leave out as they please: accents, FC and the like, a year of founding.
struct ComparableName {
    private static let spellings: [Substring: Substring] = [
        "utd": "united", "st": "saint", "munchen": "munich", "koln": "cologne", "praha": "prague",
    ]
    private static let fillers = Set(
        """
        ac acf afc and as bc bk bsc ca calcio cd cf cfc club clube cr da de do ec fbc fbpa fc fk fr fsv if kv of ogc osc \
        rc rcd sc sco sd se sfc sk ss ssc sv tsg tsv ud us vfb vfl
        """.split(separator: " "))
    private static let women = Set(
        """
        w women womens wfc ladies lfc frauen femminile femenino femenina feminino feminin feminine feminines femeni fem \
        vrouwen dames damen girls
        """.split(separator: " "))
    private static let secondSides = Set("b ii 2 res reserves amateure".split(separator: " "))
    private static let otherSides = Set(
        "c iii youth academy jong primavera juvenil jugend boys next futuro castilla atletic promesas olympic"
            .split(separator: " "))
    /// Many clubs have these, so they never name one.
    private static let commonWords = Set(
        """
        albion athletic atletico borussia city county deportivo dinamo dynamo eintracht fortuna hapoel lokomotiv maccabi \
        olympique pro racing real rovers saint san spartak sport sporting stade town union united virtus wanderers
        """.split(separator: " "))

    /// These make another team's name of one: New England, North Macedonia, Inter Milan.
    private static let distinguishingWords = Set(
        "inter new north northern south southern east west equatorial".split(separator: " "))

    /// In alphabetical order.
    let words: [Substring]
    /// Empty for the men's first team.
    let squad: Set<Substring>
    /// Whether it came with an FC or the like, which for some clubs is all that tells them from a neighbour.
    private let hadFiller: Bool

    init(_ name: String) {
        let all = name.searchKey.replacing("under ", with: "u").replacing("sub ", with: "u").split(separator: " ")
        var words: [Substring] = []
        var squad: Set<Substring> = []
        for (place, word) in all.enumerated() {
            // The 1 of "1. FC" and the B of "B 93" mark no squad.
            if let mark = Self.squad(markedBy: word), place > 0 || word.count > 2 {
                squad.insert(mark)
            } else if !Self.fillers.contains(word) {
                words.append(Self.spellings[word] ?? word)
            }
        }
        // The 1860 of "1860 Munich" is all that tells it from its neighbour.
        self.words = words.filter { $0 == "1860" || $0.contains(where: \.isLetter) }.sorted()
        self.squad = squad
        hadFiller = all.contains(where: Self.fillers.contains)
    }

    /// Those that few other clubs have or, with none of those, all of them.
    var distinctiveWords: [Substring] {
        let rare = words.filter { !Self.commonWords.contains($0) }
        return rare.isEmpty ? words : rare
    }

    func isPart(of other: ComparableName) -> Bool {
        let extra = Set(other.words).subtracting(words)
        guard Set(words).isSubset(of: other.words), extra.isDisjoint(with: Self.distinguishingWords),
            !hadFiller || other.hadFiller
        else { return false }
        return words.contains { $0.count > 2 && !Self.commonWords.contains($0) }
    }

    private static func squad(markedBy word: Substring) -> Substring? {
        if women.contains(word) { return "women" }
        if secondSides.contains(word) { return "second" }
        let age = word.first == "u" ? word.dropFirst().prefix(while: \.isNumber) : ""
        if !age.isEmpty { return age }
        return otherSides.contains(word) ? word : nil
    }
}
