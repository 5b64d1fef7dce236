extension String {
    private static let plainLetters: [Character: String] = {
        let accented = [
            "a": "àáâãäåāăą", "c": "çćč", "d": "ďđð", "e": "èéêëēėęě", "g": "ğ", "i": "ìíîïīı", "l": "łľ", "n": "ñńň",
            "o": "òóôõöøő",
            "r": "ř", "s": "śšşș", "t": "ťţț", "u": "ùúûüūůű", "y": "ýÿ", "z": "źżž", "ss": "ß", "ae": "æ", "oe": "œ",
        ]
        return Dictionary(uniqueKeysWithValues: accented.flatMap { plain, letters in letters.map { ($0, plain) } })
    }()

    /// The words in lower case, without accents or punctuation, for comparing names as people type them.
    package var searchKey: String {
        // Unicode's tables are slow, and a large day has thousands of names that need none of them.
        if utf8.allSatisfy({ $0 < 0x80 }) { return asciiSearchKey }
        return replacing("İ", with: "i").lowercased().split { !$0.isLetter && !$0.isNumber }
            .map { word in word.map { Self.plainLetters[$0] ?? String($0) }.joined() }.joined(separator: " ")
    }

    private var asciiSearchKey: String {
        let space = UInt8(ascii: " ")
        var key: [UInt8] = []
        key.reserveCapacity(utf8.count)
        for byte in utf8 {
            switch Unicode.Scalar(byte) {
            case "a"..."z", "0"..."9": key.append(byte)
            case "A"..."Z": key.append(byte - UInt8(ascii: "A") + UInt8(ascii: "a"))
            default: if key.last ?? space != space { key.append(space) }
            }
        }
        if key.last == space { key.removeLast() }
        return String(decoding: key, as: UTF8.self)
    }

    /// Equal for two spellings of one name. One that has no letters or digits stands for itself.
    package var nameKey: String { searchKey.isEmpty ? self : searchKey }

    /// Levenshtein distance, keeping one row of the table.
    package func edits(to other: String) -> Int {
        var row = Array(0...other.count)
        for character in self {
            var next = [row[0] + 1]
            for (column, otherCharacter) in other.enumerated() {
                next.append(
                    Swift.min(
                        row[column + 1] + 1, next[column] + 1, row[column] + (character == otherCharacter ? 0 : 1)))
            }
            row = next
        }
        return row[other.count]
    }
}
