import Core
import FoundationEssentials

/// What a page says about itself in JSON-LD.
struct LinkedData {
    /// A paragraph is looked for in the body by its first letters, and only near the one before it.
    private static let openingLength = 40
    private static let searchRadius = 20_000

    let headline: String?
    let isForSubscribers: Bool
    private let body: String?

    init(in page: MarkupElement) {
        let scripts = page.descendants {
            $0.name == "script" && $0.attributes["type"]?.lowercased().contains("ld+json") == true
        }
        var partsLeft = MarkupParser.mostParts
        let objects = scripts.flatMap { script -> [JSONObject] in
            // Pages often leave raw line breaks inside strings, which JSON forbids.
            let json = Data(script.rawText.utf8.map { $0 < 0x20 ? 0x20 : $0 })
            let shape = JSONShape(json)
            partsLeft -= shape.parts
            guard partsLeft >= 0, let top = JSONDocument(json, shape: shape).map(JSONObject.init) else { return [] }
            let tops = top.items ?? [top]
            return tops.flatMap { [$0] + $0.list("@graph") + [$0.object("mainEntity")].compactMap { $0 } }
        }
        let articles = objects.filter { $0["headline"] != nil || $0["articleBody"] != nil }
        headline = articles.lazy.compactMap { $0.prose("headline") }.first
        isForSubscribers = articles.contains {
            $0.boolean("isAccessibleForFree") == false || $0["isAccessibleForFree"]?.lowercased() == "false"
        }
        body = articles.lazy.compactMap { $0.string("articleBody") }.first
    }

    /// The body in paragraphs; nil when there is none, or it is only the start of what the page shows.
    ///
    /// Many sites run the body into one string. Where the page shows the same words, its paragraphs are used, and the
    /// body serves to tell which of them belong.
    func paragraphs(guidedBy shown: [String]) -> [String]? {
        guard let body, let markup = body.replacing("\n", with: "<br>").asHTML else { return nil }
        let own = PageText(of: markup).blocks.map(\.text)
        func letters(_ text: String) -> [UInt8] { text.utf8.filter { (0x61...0x7A).contains($0 | 0x20) } }
        let bodyLetters = letters(own.joined())
        let shownCount = letters(shown.joined()).count
        guard bodyLetters.count > 100, bodyLetters.count * 10 >= shownCount * 6 else { return nil }

        var position = 0
        let confirmed = shown.filter { paragraph in
            let opening = Array(letters(paragraph).prefix(Self.openingLength))
            let found =
                bodyLetters.offset(of: opening, in: position..<position + Self.searchRadius)
                ?? bodyLetters.offset(of: opening, in: position - Self.searchRadius..<position + opening.count)
            // A short paragraph may have been found in another's place.
            if let found, opening.count == Self.openingLength { position = found }
            return found != nil
        }
        if letters(confirmed.joined()).count * 10 >= bodyLetters.count * 8 { return confirmed }
        return own.flatMap(Self.brokenUp)
    }

    /// Breaks a wall of text at the end of a sentence every few lines.
    private static func brokenUp(_ text: String) -> [String] {
        guard text.count > 1000 else { return [text] }
        var paragraphs: [String] = []
        var current = ""
        for word in text.split(separator: " ") {
            if current.utf8.count > 400, current.hasSuffix("."), word.first?.isUppercase == true {
                paragraphs.append(exchange(&current, with: ""))
            }
            current += (current.isEmpty ? "" : " ") + word
        }
        return paragraphs + [current]
    }
}
